"""Programs that some tests need and a contributor's machine may lack."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest

from rig.programs import wait_until_ready


def missing(reason):
    """Skip the test; but CI installs everything, so there the lack is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI must skip nothing")
    pytest.skip(reason)


def need_program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    return missing(f"{names[0]} is not installed")


@contextmanager
def listening(port, folder, *command, env=None, is_ready=None):
    def answers():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    log = folder / f"{port}.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=env) as process,
    ):
        try:
            wait_until_ready(process, is_ready or answers, log.read_text)
            yield
        finally:
            process.kill()
