import json
import socket
import sqlite3
from contextlib import closing

import pytest

from rig.programs import free_port
from rig.server import ServerProcess
from scorpion_server.store.startup import open_database
from tests.support.client import LINE, Site
from tests.support.commands import failure_of


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--database-url", "mysql://user:hunter2@host/name"], "must look like sqlite:///"),
        (["--database-url", "sqlite:///missing/scorpion.db"], "missing does not exist"),
        (["--database-url", "sqlite:////proc/scorpion.db"], "/proc"),
        (["--database-url", "postgresql://user:hunter2@127.0.0.1:{closed}/name"], "refused"),
        (["--redis-url", "redis://127.0.0.1:{closed}"], "PostgreSQL"),
        (["--public-url", "cards.example"], "--public-url"),
        (["--trusted-proxy", "everyone"], "--trusted-proxy"),
    ],
)
def test_a_bad_setting_gives_one_clear_line(tmp_path, flags, cause):
    line = failure_of(
        "serve", "--port", 0, *(flag.format(closed=free_port()) for flag in flags), cwd=tmp_path
    )
    assert cause in line
    assert "hunter2" not in line


def test_an_absent_redis_gives_one_clear_line(postgres):
    flags = (
        "--database-url",
        postgres.new_database(),
        "--redis-url",
        f"redis://:hunter2@127.0.0.1:{free_port()}",
    )
    line = failure_of("serve", "--port", 0, *flags)
    assert "Cannot reach Redis" in line
    assert "hunter2" not in line


def test_a_port_in_use_gives_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port}: Address already in use" in failure_of(
            "serve", cwd=tmp_path, env={"SCORPION_PORT": port}
        )


def test_a_second_server_on_one_database_is_refused(database_url):
    with open_database(database_url, "alone"):
        assert "Another server" in failure_of("serve", "--port", 0, "--database-url", database_url)


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "scorpion.db"
    with open_database(f"sqlite:///{path}"):
        pass
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    assert "newer version" in failure_of("serve", "--port", 0, cwd=tmp_path)
    assert path.read_bytes() == before


async def test_it_prints_its_address_logs_json_and_reports_metrics(tmp_path):
    # Few sockets, so that no machine's limit on open files adds a warning.
    flags = ("--no-bots", "--max-sockets", "100")
    with ServerProcess(tmp_path, *flags, env={"SCORPION_COUNTDOWN": "0"}) as server:
        async with Site(server.url) as site:
            race, host, _ = await site.race()
            await host.play(race, LINE[:3])
            assert (await host.refusal("create", opponent="bot"))["code"] == "not_allowed"
            names = ("sockets", "races", "actions_total", "solver_queue")
            assert [await site.metric(f"scorpion_{name}") for name in names] == [2, 1, 3, 0]
            assert await site.metric("scorpion_commit_seconds_count") > 0
            assert await site.metric("scorpion_loop_lag_seconds_sum") >= 0
    lines = server.log.read_text().splitlines()
    lines.remove(f"Scorpion Race is at {server.url}")
    assert [json.loads(line)["event"] for line in lines] == ["in service", "stopping"]
