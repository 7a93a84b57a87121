"""Real PostgreSQL and Redis servers on free loopback ports, each stopped by whoever started it."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests.support.programs import missing, need_program
from tests.support.server import free_port


def _wait_for(process, probe, failure):
    deadline = time.monotonic() + 60
    while True:
        with contextlib.suppress(failure):
            return probe()
        assert process.poll() is None, f"{process.args[0]} exited"
        assert time.monotonic() < deadline, f"{process.args[0]} did not start"
        time.sleep(0.05)


class Postgres:
    def __init__(self):
        # Debian keeps the server's programs off the PATH.
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
        if not found[-1]:
            missing("PostgreSQL is not installed")
        self._programs = Path(found[-1]).parent
        self._names = count(1)
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self._folder = tempfile.mkdtemp(prefix="scorpion-postgres-")
        self._as_user = {"cwd": self._folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(self._folder, "nobody")
            self._as_user["user"] = "nobody"
        options = ["--auth=trust", "--username=scorpion", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run([self._programs / "initdb", *options, "data"], check=True, **self._as_user)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = ["-p", str(self.port), "-h", "127.0.0.1", "-k", "", "-c", "max_connections=200"]
        self.process = subprocess.Popen(
            [self._programs / "postgres", "-D", "data", *options], **self._as_user
        )
        _wait_for(
            self.process, lambda: psycopg.connect(self.url("postgres")).close(), psycopg.OperationalError
        )

    def stop(self):
        """An immediate shutdown, which is a crash as far as the data is concerned."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, name):
        return f"postgresql://scorpion@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"test{next(self._names)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis:
    def __init__(self):
        self._program = need_program("redis-server", "valkey-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([self._program, *options], stdout=subprocess.DEVNULL)
        _wait_for(self.process, lambda: self.run("PING"), redis.ConnectionError)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def run(self, *command):
        with redis.Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*command)
