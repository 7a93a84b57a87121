import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from scorpion_server.settings import SetupError
from scorpion_server.store.backups import restoring
from scorpion_server.store.backups.folder import BackupFolder
from scorpion_server.store.backups.restoring import restore
from scorpion_server.store.backups.snapshots import back_up, verify
from scorpion_server.store.startup import open_database
from tests.support.client import LINE
from tests.support.inside import serve_inside

ADD = "INSERT INTO salts VALUES ('later', '')"


def run(path, statement="SELECT day FROM salts"):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def backup(sqlite_url, tmp_path):
    back_up(tmp_path / "scorpion.db", tmp_path / "backup.db")
    return tmp_path / "backup.db"


@pytest.fixture
def killed(backup, tmp_path):
    """A database whose last commit is only in its log."""
    (tmp_path / "site").mkdir()
    with closing(sqlite3.connect(tmp_path / "scorpion.db", isolation_level=None)) as live:
        live.execute(ADD)
        for name in ("scorpion.db", "scorpion.db-wal"):
            shutil.copy(tmp_path / name, tmp_path / "site")
    return tmp_path / "site" / "scorpion.db"


async def test_races_resume_from_a_backup_that_was_taken_amid_their_moves(sqlite_url, tmp_path):
    path, acknowledged, is_over = tmp_path / "scorpion.db", {}, asyncio.Event()

    async def keep_playing(race, host):
        while not is_over.is_set():
            await host.play(race, [LINE[0], "undo"], first=acknowledged[race] + 1)
            acknowledged[race] += 2

    async with serve_inside(sqlite_url) as site:
        hosts = dict([(await site.race())[:2] for _ in range(6)])
        acknowledged.update(dict.fromkeys(hosts, 0))
        load = asyncio.gather(*(keep_playing(*each) for each in hosts.items()))
        while min(acknowledged.values()) < 4:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        before = dict(acknowledged)
        backup = await asyncio.to_thread(BackupFolder(path).take, "daily")
        is_over.set()
        await load
        late = await site.member()
    restore(backup, path)
    async with serve_inside(sqlite_url) as site:
        assert (await site.get("/api/me", late["token"])).status == 401
        for race, host in hosts.items():
            player = await site.player(host.credentials)
            made = (await player.ask("join", race=race))["seats"][0]["n"]
            assert before[race] <= made <= acknowledged[race]
            await player.play(race, ["undo"] * (made % 2) + list(LINE), first=made + 1)
            assert (await player.result(race))["winner"] == 0


def test_a_copy_that_was_swept_away_is_not_taken_for_sound(tmp_path):
    with pytest.raises(sqlite3.OperationalError):
        verify(tmp_path / "copy.db.1.partial")


def test_a_stale_log_goes_with_the_database_that_is_kept(backup, killed):
    kept = restore(backup, killed)
    assert (run(killed), run(kept)) == ([], [("later",)])
    assert {each.stat().st_mode & 0o777 for each in (killed, kept)} == {0o600}
    restore(kept, killed)
    assert run(killed) == [("later",)]


def test_a_copy_made_by_hand_is_restored_with_its_log(killed, tmp_path):
    assert restore(killed, tmp_path / "new.db") is None
    assert run(tmp_path / "new.db") == [("later",)]


def test_a_damaged_database_is_kept_as_it_is(backup, tmp_path):
    path = tmp_path / "scorpion.db"
    path.write_bytes(b"ruined" * 1000)
    assert restore(backup, path).read_bytes() == b"ruined" * 1000
    assert run(path) == []


@pytest.mark.parametrize("step", ["verify", "sync_folder", "put_in_place"])
def test_an_interrupted_restore_loses_nothing(backup, killed, monkeypatch, step):
    monkeypatch.setattr(restoring, step, lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        restore(backup, killed)
    assert run(killed) == [("later",)]


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:20_000] + b"\xff" * (len(data) - 20_000))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda path: path.write_bytes(b""), "not a SQLite database"),
        (lambda path: path.write_text("-- PostgreSQL database dump"), "not a SQLite database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1]), "cut short"),
        (scribble, "damaged"),
        (lambda path: run(path, "DROP TABLE races"), "another program"),
        (lambda path: run(path, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(backup, killed, spoil, cause):
    spoil(backup)
    with pytest.raises(SetupError, match=cause):
        restore(backup, killed)
    assert run(killed) == [("later",)]
    assert not list(killed.parent.rglob("*.partial"))


def test_a_database_in_use_is_not_replaced(backup, sqlite_url, tmp_path):
    path = tmp_path / "scorpion.db"
    run(path, ADD)
    for use, cause in (("alone", "Stop it first"), ("beside", "locked")):
        with open_database(sqlite_url, use), pytest.raises(SetupError, match=cause):
            restore(backup, path)
    with pytest.raises(SetupError, match="itself"):
        restore(path, path)
    assert run(path) == [("later",)]


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_root_leaves_every_file_to_the_owner_of_the_database(backup, killed):
    for path in killed.parent.iterdir():
        os.chown(path, 4321, 4322)
    restore(backup, killed)
    assert {(each.stat().st_uid, each.stat().st_gid) for each in killed.parent.rglob("*")} == {(4321, 4322)}
