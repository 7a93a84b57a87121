import gc
import weakref

import pytest

from scorpion_server.store.database import Database
from scorpion_server.store.startup import open_database


class Held:
    pass


async def test_a_failed_query_is_freed_without_the_collector(database_url):
    def fail(_connection):
        held = Held()
        references.append(weakref.ref(held))
        raise LookupError

    references = []
    with open_database(database_url) as engine:
        database = Database(engine)
        gc.disable()
        try:
            with pytest.raises(LookupError):
                await database.write_first([], fail)
            # One thread runs both, so it is then done with the first.
            await database.write_first([], lambda _connection: None)
            assert references[0]() is None
        finally:
            gc.enable()
            await database.close()
