"""A real PostgreSQL server on a free loopback port, with its data in a temporary folder."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from rig.programs import MissingProgramError, StartError, free_port, wait_until_ready


class Postgres:
    process: subprocess.Popen[bytes]
    settings: tuple[str, ...] = ("max_connections=200",)

    def __init__(self) -> None:
        # Debian keeps the server's programs off the PATH.
        initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
        if not initdb:
            raise MissingProgramError("PostgreSQL is not installed")
        self._programs = Path(initdb).parent
        self._names = count(1)
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        self.port = free_port()

    def __enter__(self) -> Self:
        self._folder = tempfile.mkdtemp(prefix="scorpion-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        options = ["--auth=trust", "--username=scorpion", "--encoding=UTF8", "--no-locale", "--no-sync"]
        if status := self._run("initdb", *options, "data").wait():
            raise StartError(f"Exited with status {status}: initdb")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = [
            "-p",
            str(self.port),
            "-h",
            "127.0.0.1",
            "-k",
            "",
            *(f"--{each}" for each in self.settings),
        ]
        self.process = self._run("postgres", "-D", "data", *options)
        wait_until_ready(self.process, self._answers, lambda: "PostgreSQL")

    def stop(self) -> None:
        """An immediate shutdown, which is a crash as far as the data is concerned."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, name: str) -> str:
        return f"postgresql://scorpion@127.0.0.1:{self.port}/{name}"

    def new_database(self, template: str = "template1") -> str:
        name = f"test{next(self._names)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def _answers(self) -> bool:
        with contextlib.suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True
        return False

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
