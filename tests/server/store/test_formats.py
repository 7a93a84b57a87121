import pytest
from sqlalchemy import MetaData

from scorpion_server.store.engines import open_engine, parse_url
from scorpion_server.store.startup import REVISIONS
from tests.support.client import PASSWORD
from tests.support.commands import scorpion
from tests.support.formats import ANSWERED_AFTER_S, migrate_to, notes_on, unpack
from tests.support.inside import serve_inside


def as_then(now, then):
    """An answer without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now[key], then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


def copy_unmigrated(source_url, target_url, revision):
    source, target = (open_engine(parse_url(url)) for url in (source_url, target_url))
    tables = MetaData()
    with source.connect() as reader, target.begin() as writer:
        migrate_to(revision, writer)
        tables.reflect(reader)
        for table in tables.sorted_tables:
            if table.name != "alembic_version" and (rows := reader.execute(table.select()).mappings().all()):
                writer.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


@pytest.fixture(params=["on_sqlite", "on_postgresql", "copied_to_postgresql"])
def filled_url(request, revision, tmp_path):
    stored = unpack(revision, tmp_path)
    if request.param == "on_sqlite":
        return stored
    url = request.getfixturevalue("postgres").new_database()
    if request.param == "on_postgresql":
        copy_unmigrated(stored, url, revision)
    else:
        assert scorpion("copy", url, "--database-url", stored).returncode == 0
    return url


@pytest.mark.parametrize("revision", REVISIONS)
async def test_every_released_format_opens_whole(revision, filled_url, clock):
    notes = notes_on(revision)
    clock.advance(ANSWERED_AFTER_S + 60)
    async with serve_inside(filled_url) as site:
        for path, answer in notes["answers"].items():
            assert as_then(await site.fetch(path), answer) == answer, path

        guest = await site.player(notes["guest"])
        assert guest.welcome["races"] == [notes["running"], notes["hinted"]]
        solo = await guest.ask("join", race=notes["hinted"])
        assert (solo["unranked"], solo["seats"][0]["n"]) == ("hint", 3)

        ann = await site.player((await site.post("/api/login", {"name": "änn", "password": PASSWORD})).body)
        await ann.play(notes["running"], notes["rest"], first=10)
        assert (await ann.result(notes["running"]))["winner"] == 0
