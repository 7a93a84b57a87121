"""`floor_server.py` as a contender."""

import socket
import subprocess
import sys
import tempfile
from itertools import cycle

from benchmarks.speed.scorpion import PublicProtocol
from rig.programs import free_port, wait_until_ready


class Floor(PublicProtocol):
    def __init__(self, turn_s: float) -> None:
        super().__init__()
        self._turn_s = turn_s

    def start(self) -> None:
        folder, port = self.running.enter_context(tempfile.TemporaryDirectory()), free_port()
        arguments = (str(port), f"{folder}/floor.db", str(self._turn_s))
        self._process = subprocess.Popen([sys.executable, "-m", "benchmarks.speed.floor_server", *arguments])
        self.running.enter_context(self._process)
        self.running.callback(self._process.kill)
        self._urls = cycle([f"http://127.0.0.1:{port}"])
        wait_until_ready(self._process, lambda: _is_listening(port), lambda: "the floor")

    def process_ids(self) -> list[int]:
        return [self._process.pid]


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
