"""Finding a program, giving it a port, and waiting for it to start."""

import contextlib
import resource
import secrets
import shutil
import socket
import subprocess
import time
from collections.abc import Callable

START_PATIENCE_S = 60
#: Below the ports of outgoing connections, one of which could take a server's port while it is down.
_PORTS = range(12_000, 32_000)


class MissingProgramError(Exception):
    pass


class StartError(Exception):
    pass


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise MissingProgramError(f"{names[0]} is not installed")


def allow_many_sockets() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))


def free_port() -> int:
    while True:
        with contextlib.suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port := secrets.choice(_PORTS)))
            return port


def wait_until_ready(
    process: subprocess.Popen[bytes], is_ready: Callable[[], bool], describe: Callable[[], str]
) -> None:
    deadline = time.monotonic() + START_PATIENCE_S
    while not is_ready():
        if process.poll() is not None:
            raise StartError(f"Exited with status {process.returncode}: {describe()}")
        if time.monotonic() > deadline:
            raise StartError(f"Not ready after {START_PATIENCE_S} s: {describe()}")
        time.sleep(0.05)
