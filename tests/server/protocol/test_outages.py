"""A real server, whose database or process fails under it."""

import resource
import sqlite3
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

from rig.server import QUICK, ServerProcess
from tests.support.backends import Postgres
from tests.support.client import LINE, Site, until

#: So that the server has a solver process among its children.
WITH_STOCK = {"SCORPION_NO_STOCK": "0"}


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.database, isolation_level=None, timeout=30)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server):
    """No file of the server's may grow, which is what a full disk means to SQLite."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (server.log.stat().st_size + 4000, before[1]))
    yield
    process.rlimit(resource.RLIMIT_FSIZE, before)


async def check_outage(server, outage):
    async with Site(server.url) as site:
        race, host, guest = await site.race()
        await host.play(race, LINE[:2])
        await guest.expect("acted", n=2)
        with outage:
            await host.send("act", race=race, n=3, move=LINE[2])
            for socket in (host, guest):
                await socket.expect("error", code="unavailable", race=race)
            assert (await site.get("/healthz")).status == 503
            assert (await site.post("/api/session")).body["code"] == "unavailable"
            await guest.send("create", opponent="none", ref="during")
            await guest.expect("error", code="unavailable", ref="during")
        back = await guest.expect("race", race=race)
        assert (back["status"], back["seats"][0]["n"]) == ("running", 2)
        await host.expect("race", race=race, despite=["unavailable"])
        assert [m["n"] for m in host.seen + guest.seen if m["type"] == "acted"] == [1, 2, 1, 2]
        assert (await site.get("/healthz")).status == 200
        await host.play(race, LINE[2:], first=3)
        assert (await guest.result(race))["winner"] == 0
    assert '"traceback"' not in server.log.read_text()


@pytest.mark.parametrize("trouble", [locked, full])
async def test_play_stops_while_sqlite_cannot_store_and_resumes_by_itself(tmp_path, trouble):
    if trouble is full and sys.platform != "linux":
        pytest.skip("only Linux can change another process's limits")
    with ServerProcess(tmp_path, *QUICK, "--no-bots") as server:
        await check_outage(server, trouble(server))


async def test_play_stops_while_postgresql_is_away_and_resumes_by_itself(tmp_path):
    @contextmanager
    def away():
        postgres.stop()
        yield
        postgres.start()

    with (
        Postgres() as postgres,
        ServerProcess(tmp_path, *QUICK, "--no-bots", database_url=postgres.new_database()) as server,
    ):
        await check_outage(server, away())


async def test_a_race_outlives_sigkill_and_no_child_does(tmp_path):
    with ServerProcess(tmp_path, *QUICK, env=WITH_STOCK) as server:
        async with Site(server.url) as site:
            race, host, _ = await site.race()
            await host.play(race, LINE[:7])
            children = psutil.Process(server.process.pid).children(recursive=True)
            assert any("scorpion_bot.bundled_worker" in child.cmdline() for child in children)
            server.kill()
            await until(lambda: have_ended(children))
            server.start()
            host = await site.player(host.credentials)
            assert (await host.ask("join", race=race))["seats"][0]["n"] == 7
            assert (await host.play(race, LINE[7:], first=8))["progress"] == 100


async def test_sigterm_closes_sockets_with_1012_and_ends_no_race(tmp_path):
    with ServerProcess(tmp_path, *QUICK, env=WITH_STOCK) as server:
        async with Site(server.url) as site:
            race, host, deaf = await site.race()
            deaf.websocket.transport.pause_reading()
            children = psutil.Process(server.process.pid).children(recursive=True)
            server.process.terminate()
            assert await host.close_code() == 1012
            assert server.process.wait(30) == 0
            assert not (tmp_path / "scorpion.db-wal").exists()
            await until(lambda: have_ended(children))
            server.start()
            assert (await (await site.socket()).ask("watch", race=race))["status"] == "running"
    assert "Traceback" not in server.log.read_text()


async def test_a_bot_worker_that_dies_is_replaced(tmp_path):
    with ServerProcess(tmp_path, *QUICK, "--bot-pace", "0") as server:
        async with Site(server.url) as site:
            player = await site.player()
            race = (await player.create("bot", level=5))["race"]
            await player.expect("race", lambda state: state["seats"][1]["ready"])
            (worker,) = [
                child
                for child in psutil.Process(server.process.pid).children()
                if "scorpion_bot.bundled_worker" in child.cmdline()
            ]
            worker.kill()
            await player.send("ready", race=race)
            assert (await player.result(race))["winner"] == 1


async def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(has_ended, processes))
