import asyncio

from sqlalchemy import select

from scorpion_server.clock import now_ms
from scorpion_server.store.agenda import RETRY_MS, Agenda, cancel, schedule, unprepared
from scorpion_server.store.database import Database
from scorpion_server.store.schema import agenda
from scorpion_server.store.startup import open_database


async def test_work_is_done_once_when_due_however_many_nodes_try(database_url, clock):
    done = []
    kinds = {"chime": unprepared(lambda _, subject: done.append(subject))}
    with open_database(database_url) as engine:
        nodes = [Database(engine) for _ in range(3)]
        for subject in "abcd":
            await nodes[0].write(schedule, "chime", subject, now_ms() + 60_000)
        await nodes[0].write(schedule, "chime", "c", now_ms() + 600_000)
        await nodes[0].write(schedule, "of the next version", "a", 0)
        await nodes[0].write(cancel, "d")
        for expected in ([], ["a", "b"]):
            await asyncio.gather(*(Agenda(node, kinds).catch_up() for node in nodes))
            assert sorted(done) == expected
            clock.advance(60)
        left = await nodes[0].read(lambda each: each.scalars(select(agenda.c.subject)).all())
        assert sorted(left) == ["a", "c"]
        for node in nodes:
            await node.close()


async def test_work_that_fails_is_undone_and_tried_again_and_holds_up_no_other(sqlite_url, clock):
    tried = []

    def work(connection, subject):
        tried.append(subject)
        if tried == ["bad"]:
            schedule(connection, "chime", "half done", 0)
            raise ValueError

    with open_database(sqlite_url) as engine:
        database = Database(engine)
        for at, subject in enumerate(["bad", "good"]):
            await database.write(schedule, "chime", subject, at)
        for expected in (["bad", "good"], ["bad", "good", "bad"], ["bad", "good", "bad"]):
            await Agenda(database, {"chime": unprepared(work)}).catch_up()
            assert tried == expected
            clock.advance(RETRY_MS / 1000)
        await database.close()
