"""A real Redis or Valkey server on a free loopback port, which keeps nothing on disk."""

import contextlib
import subprocess
from typing import Any, Self

import redis

from rig.programs import find_program, free_port, wait_until_ready


class Redis:
    process: subprocess.Popen[bytes]

    def __init__(self) -> None:
        self._program = find_program("redis-server", "valkey-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([self._program, *options], stdout=subprocess.DEVNULL)
        wait_until_ready(self.process, self._answers, lambda: "Redis")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def run(self, *command: str | int) -> Any:
        with redis.Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*command)

    def _answers(self) -> bool:
        with contextlib.suppress(redis.ConnectionError):
            return bool(self.run("PING"))
        return False
