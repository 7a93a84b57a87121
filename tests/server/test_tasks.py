import asyncio

from scorpion_server import tasks


async def test_a_long_walk_lets_the_loop_run_and_is_not_upset_by_what_it_changes(monkeypatch):
    items, seen = {"a": 1, "b": 2}, []
    monkeypatch.setattr(tasks, "perf_counter", lambda: len(seen))
    asyncio.get_running_loop().call_soon(lambda: (items.clear(), seen.append("other work")))
    async for item in tasks.in_turns(items):
        seen.append(item)
    assert seen == ["a", "other work", "b"]
