import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from rig.server import METRICS_TOKEN
from scorpion_server import server
from scorpion_server.clock import now_ms
from scorpion_server.settings import SetupError
from scorpion_server.store.backups import folder as folders
from scorpion_server.store.backups.folder import BackupFolder
from scorpion_server.store.backups.schedule import BackupSchedule
from scorpion_server.store.backups.snapshots import back_up
from scorpion_server.store.startup import REVISIONS, open_database
from tests.support.client import PASSWORD
from tests.support.formats import unpack
from tests.support.inside import serve_inside

DAY_S = 86_400


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scorpion.db"


def kinds(path):
    return [each.kind for each in BackupFolder(path).backups()]


def revision_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT * FROM alembic_version").fetchone()[0]


def leave_free(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free()))


async def test_a_server_backs_up_daily_and_a_deleted_name_lasts_only_as_long_as_it_says(
    sqlite_url, path, clock, monkeypatch
):
    async def backed_up():
        async with asyncio.timeout(20):
            while True:
                lines = (await site.get("/metrics", METRICS_TOKEN)).body.splitlines()
                at = next(float(line.split()[1]) for line in lines if line.startswith("scorpion_backup_t"))
                if at > now_ms() / 1000 - 3600:
                    return [b"zq.222222" in each.path.read_bytes() for each in BackupFolder(path).backups()]
                await asyncio.sleep(0.01)

    monkeypatch.setattr(server, "BACKUP_ROUND_S", 0.01)
    async with serve_inside(sqlite_url, backup_days=2) as site:
        assert await backed_up() == [False]
        token = (await site.member("zq.222222"))["token"]
        clock.advance(DAY_S)
        assert await backed_up() == [False, True]
        await site.post("/api/me/delete", {"password": PASSWORD}, token)
        for expected in ([True, False], [False, False]):
            clock.advance(DAY_S)
            assert await backed_up() == expected
        assert (await site.fetch("/api/site"))["backup_days"] == 2
    folder = BackupFolder(path).path
    assert [each.stat().st_mode & 0o777 for each in (folder, *folder.iterdir())] == [0o700, 0o600, 0o600]


@pytest.mark.parametrize(("days", "left"), [(7, ["daily"]), (0, [])])
async def test_a_start_after_a_long_stop_clears_out_all_but_the_operators_own_files(
    sqlite_url, path, clock, days, left
):
    folder = BackupFolder(path)
    for kind in ("daily", "upgrade", "replaced"):
        folder.take(kind)
    for name in ("mine.db", "killed.db.12.partial", "../scorpion.db-restored.12.partial"):
        (folder.path / name).touch()
    clock.advance(8 * DAY_S)
    await BackupSchedule(path, days).hold_round()
    assert kinds(path) == left
    assert len(list(folder.path.iterdir())) == len(left) + 1
    assert (folder.path / "mine.db").exists()
    assert not list(path.parent.glob("*.partial"))


async def test_old_backups_give_way_on_a_full_disk_but_the_newest_stays(
    sqlite_url, path, clock, monkeypatch, caplog
):
    folder, size = BackupFolder(path), path.stat().st_size
    for _ in range(3):
        folder.take("daily")
        clock.advance(DAY_S)
    leave_free(monkeypatch, lambda: folders.SPARE_BYTES + size * (4 - len(kinds(path))))
    schedule = BackupSchedule(path, 7)
    await schedule.hold_round()
    assert len(kinds(path)) == 3
    newest = folder.backups()[-1]
    assert newest.taken_at > now_ms() - 60_000
    leave_free(monkeypatch, lambda: 0)
    clock.advance(DAY_S)
    await schedule.hold_round()
    assert (folder.backups(), schedule.newest_at) == ([newest], newest.taken_at)
    assert "more of free space" in caplog.records[-1].fields["cause"]


@pytest.mark.parametrize("revision", ["0005", "0006"])
def test_a_migration_waits_for_its_backup(tmp_path, path, monkeypatch, revision):
    url = unpack(revision, tmp_path)
    with monkeypatch.context() as patch:
        leave_free(patch, lambda: 0)
        with pytest.raises(SetupError, match="was not upgraded"), open_database(url, "alone"):
            pass
    for _ in range(2):
        with open_database(url, "alone"):
            pass
    (backup,) = BackupFolder(path).backups()
    assert (backup.kind, revision_of(backup.path), revision_of(path)) == ("upgrade", revision, REVISIONS[-1])


def test_a_copy_that_is_stopped_or_unsound_leaves_no_file(sqlite_url, path, tmp_path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("CREATE TABLE many (n)")
        connection.execute(
            "WITH c(n) AS (SELECT 1 UNION SELECT n + 1 FROM c LIMIT 50000) INSERT INTO many SELECT n FROM c"
        )
        connection.execute("INSERT INTO many VALUES (NULL)")
        connection.execute("PRAGMA writable_schema=ON")
        connection.execute(
            "UPDATE sqlite_master SET sql = 'CREATE TABLE many (n NOT NULL)' WHERE name = 'many'"
        )
    for should_stop, cause in ((lambda: True, "interrupted"), (bool, "integrity check")):
        with pytest.raises(SetupError, match=cause):
            back_up(path, tmp_path / "copy.db", should_stop)
        assert not list(tmp_path.glob("copy*"))
