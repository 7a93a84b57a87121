"""A real `scorpion serve` process on a loopback port."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

SCORPION = str(Path(sys.executable).with_name("scorpion"))
QUICK = ("--countdown", "0.2", "--no-rate-limits")

http = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class ServerProcess:
    """`with ServerProcess(folder, *flags) as server:`. It can be killed, and started again on its port."""

    def __init__(self, folder, *flags, database_url=None, env=None, command=SCORPION):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = Path(folder) / "scorpion.db"
        self.database_url = database_url or f"sqlite:///{self.database}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.command = [
            command,
            "serve",
            "--port",
            str(self.port),
            "--database-url",
            self.database_url,
            *flags,
        ]
        self.env = {**os.environ, **(env or {})}
        self.folder = folder
        self.process = None

    def launch(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, env=self.env, cwd=self.folder
            )

    def start(self):
        self.launch()
        return self.wait_until_healthy()

    def wait_until_healthy(self):
        deadline = time.monotonic() + 60
        while not self.healthy():
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)
        return self

    def healthy(self):
        with contextlib.suppress(OSError), http.open(self.url + "/healthz", timeout=5):
            return True
        return False

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_):
        self.stop()
