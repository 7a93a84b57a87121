"""A real `scorpion serve` process on a loopback port."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import urllib.request
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from rig.programs import free_port, wait_until_ready

SCORPION = str(Path(sys.executable).with_name("scorpion"))
METRICS_TOKEN = "for-the-rig"
QUICK = ("--countdown", "0.2", "--no-rate-limits")

http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def is_healthy(url: str) -> bool:
    with contextlib.suppress(OSError), http.open(url + "/healthz", timeout=5):
        return True
    return False


class ServerProcess:
    """`with ServerProcess(folder, *flags) as server:`. It can be killed, and started again on its port."""

    #: From the first launch on.
    process: subprocess.Popen[bytes]

    def __init__(
        self,
        folder: Path | str,
        *flags: str,
        database_url: str | None = None,
        env: Mapping[str, str] | None = None,
        command: str = SCORPION,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = Path(folder) / "scorpion.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.command = [command, "serve", "--port", str(self.port), "--database-url", self.database_url]
        self.command += flags
        self.env = {**os.environ, "SCORPION_METRICS_TOKEN": METRICS_TOKEN, **(env or {})}
        self.folder = folder
        self._was_launched = False

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=self.env, cwd=self.folder
            )
        self._was_launched = True

    def start(self) -> Self:
        self.launch()
        return self.wait_until_healthy()

    def wait_until_healthy(self) -> Self:
        wait_until_ready(self.process, self.healthy, self.log.read_text)
        return self

    def healthy(self) -> bool:
        return is_healthy(self.url)

    def metric(self, name: str) -> float:
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        with http.open(urllib.request.Request(self.url + "/metrics", headers=headers), timeout=30) as reply:
            lines = reply.read().decode().splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))

    def logged(self, event: str) -> list[dict[str, Any]]:
        """The entries of the log, over all launches, that report this event."""
        lines = self.log.read_text().splitlines(keepends=True)
        entries = (json.loads(line) for line in lines if line.startswith("{") and line.endswith("}\n"))
        return [entry for entry in entries if entry["event"] == event]

    def logged_errors(self) -> list[str]:
        lines = self.log.read_text().splitlines()
        return [line for line in lines if '"level": "error"' in line or "traceback" in line.lower()]

    @property
    def lease(self) -> str:
        """The id under which this node last went into service."""
        return str(self.logged("in service")[-1]["lease"])

    def freeze(self) -> None:
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> None:
        if self._was_launched and self.process.poll() is None:
            self.thaw()
            self.process.terminate()
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_: object) -> None:
        self.stop()
