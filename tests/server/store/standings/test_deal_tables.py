import asyncio
from types import SimpleNamespace
from unittest import mock

import pytest

from scorpion_server.store.standings import deal_tables, tries


@pytest.mark.parametrize(("read_s", "rest_s"), [(0.25, 0.75), (5, deal_tables.LONGEST_REST_S)])
async def test_a_costly_table_is_left_alone_for_a_while_and_no_other_waits(monkeypatch, read_s, rest_s):
    clock = SimpleNamespace(now=100)

    def tables_of(_connection, deal, readers):
        clock.now += read_s
        return [deal] * len(readers)

    async def read_background(query, *args):
        return query(None, *args)

    monkeypatch.setattr(deal_tables, "monotonic", lambda: clock.now)
    monkeypatch.setattr(tries, "tables_of", tables_of)
    tables = deal_tables.DealTables(SimpleNamespace(read_background=read_background))
    with mock.patch.object(asyncio, "sleep") as sleep:
        assert [await tables.table(deal, None) for deal in "aab"] == ["a", "a", "b"]
    assert [max(0, call.args[0]) for call in sleep.call_args_list] == [0, rest_s, 0]
