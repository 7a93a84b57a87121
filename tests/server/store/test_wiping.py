import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing
from random import Random

import pytest

from scorpion_server import server
from scorpion_server.store.backups.snapshots import back_up
from scorpion_server.store.database import Database
from scorpion_server.store.engines import writing
from scorpion_server.store.moderation.flags import add_name_report, flags_on, reports_by
from scorpion_server.store.moderation.moderation_log import add_entry
from scorpion_server.store.people import places, players
from scorpion_server.store.startup import open_database
from scorpion_server.store.wiping import Wiper
from tests.support.client import LINE, PASSWORD, until
from tests.support.commands import scorpion
from tests.support.formats import unpack


def names_in(folder, pattern="scorpion.db*"):
    # Closing one of these files in this process would drop SQLite's locks on it.
    content = subprocess.check_output(["cat", *folder.glob(pattern)])
    return {name.decode() for name in re.findall(rb"zq[.][0-9]{6}", content.lower())}


def add_crowd(engine):
    """So many, and so changed, that rows move between pages. Returns the names that each has had."""
    fresh = (f"zq.{number:06}" for number in Random(1).sample(range(10**6), 2000))
    with writing(engine) as connection:
        crowd = [players.add_player(connection, next(fresh), "guest") for _ in range(600)]
        names = {each.id: {each.name} for each in crowd}
        for each in crowd[::2]:
            add_name_report(connection, each, None, "reporter")
            add_entry(connection, None, "rename", f"Was {each.name}", player=each.id, old_name=each.name)
            names[each.id].add(players.rename(connection, each.id, next(fresh)).name)
        for each in crowd[::3]:
            players.change(connection, each.id, password_hash="h" * 97)
    return names


def delete_some(engine, names):
    with writing(engine) as connection:
        for player in list(names)[::3]:
            places.erase(connection, player)
            del names[player]
    return set().union(*names.values())


async def test_a_members_names_leave_every_file_while_a_race_goes_on(serve, tmp_path, monkeypatch, caplog):
    async def are_gone():
        return not names_in(tmp_path)

    monkeypatch.setattr(server, "WIPE_EVERY_S", 0.05)
    caplog.set_level("INFO", "scorpion")
    async with serve() as site:
        race, host, _ = await site.race()
        token = (await site.member("zq.222222"))["token"]
        assert (await site.post("/api/me/name", {"name": "zq.333333"}, token)).status == 200
        await host.play(race, LINE[:5])
        assert "zq.333333" in names_in(tmp_path)
        assert (await site.post("/api/me/delete", {"password": PASSWORD}, token)).status == 200
        await until(are_gone)
        await host.play(race, LINE[5:], first=6)
        assert (await host.result(race))["winner"] == 0
    assert not re.search("zq[.][0-9]{6}", str([vars(record) for record in caplog.records]))


@pytest.mark.parametrize("has_wiped_before", [True, False], ids=["running", "after a kill"])
async def test_a_server_wipes_what_another_process_deleted(sqlite_url, tmp_path, has_wiped_before):
    with open_database(sqlite_url, "alone") as engine:
        names, database = add_crowd(engine), Database(engine)
        wiper = Wiper(database)
        if has_wiped_before:
            await wiper.wipe()
        with open_database(sqlite_url) as command:
            living = delete_some(command, names)
        back_up(tmp_path / "scorpion.db", tmp_path / "backup.db")
        assert names_in(tmp_path, "backup.db*") == living
        await wiper.wipe()
        assert names_in(tmp_path) == living
        await database.close()


@pytest.mark.parametrize("use", ["beside", "alone"])
def test_the_last_to_close_the_database_wipes_it(sqlite_url, tmp_path, use):
    with open_database(sqlite_url, use) as engine:
        living = delete_some(engine, add_crowd(engine))
    assert names_in(tmp_path) == living


async def test_a_long_read_delays_the_wipe_but_no_write(sqlite_url, tmp_path):
    with open_database(sqlite_url, "alone") as engine:
        names, database = add_crowd(engine), Database(engine)
        with closing(sqlite3.connect(tmp_path / "scorpion.db")) as reader:
            reader.execute("BEGIN").execute("SELECT count(*) FROM players").fetchall()
            living = delete_some(engine, names)
            wiping = asyncio.create_task(Wiper(database).wipe())
            for seq in range(1, 20):
                await database.append_events(["race", seq, b""])
            assert not wiping.done()
        await wiping
        assert names_in(tmp_path) == living
        await database.close()


def test_an_upgrade_wipes_what_an_earlier_version_left_in_free_pages(tmp_path):
    url = unpack("0005", tmp_path)
    with closing(sqlite3.connect(tmp_path / "scorpion.db", isolation_level=None)) as old:
        old.execute("PRAGMA secure_delete=OFF")
        old.execute("INSERT INTO salts VALUES ('day', ?)", ("zq.222222" * 100_000,))
        old.execute("DELETE FROM salts WHERE day = 'day'")
    assert names_in(tmp_path) == {"zq.222222"}
    with open_database(url):
        pass
    assert not names_in(tmp_path)


def test_names_from_before_an_upgrade_are_kept_and_can_be_wiped_by_command(tmp_path):
    url, names = unpack("0005", tmp_path), [f"zq.{number:06}" for number in range(300)]
    with closing(sqlite3.connect(tmp_path / "scorpion.db")) as old, old:
        for statement in (
            "players (id, name, name_key, skeleton, lower_skeleton, kind, created_at) "
            "VALUES (substr(:a, 4), :a, :a, :a, :a, 'guest', 0)",
            "flags VALUES (substr(:a, 4), '', 'report of the name ' || :a, substr(:a, 4), "
            "'Reported for the name “' || :a || '”', 0, NULL)",
        ):
            old.executemany(f"INSERT INTO {statement}", [{"a": name} for name in names])
    assert scorpion("delete-player", "zq.000007", "--database-url", url).returncode == 0
    assert names_in(tmp_path) == set(names) - {"zq.000007"}
    with open_database(url) as engine, engine.connect() as connection:
        assert flags_on(connection, "000008")[0]["kind"] == "report of the name zq.000008"
        assert reports_by(connection, "000008")[0]["reason"] == "Reported for the name “zq.000008”"
