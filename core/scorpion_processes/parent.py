"""Ending with the parent process, however that ends."""

import contextlib
import os
from collections.abc import Callable
from threading import Thread

_STDIN = 0


def take_input() -> int:
    """The descriptor of standard input, for a thread to wait on."""
    # On Windows, a new Python hangs if its standard input is a pipe that is being read (CPython 78961).
    # So this is a copy that no child inherits, and they are left the null device.
    private = os.dup(_STDIN)
    with open(os.devnull, "rb") as null:
        os.dup2(null.fileno(), _STDIN)
    return private


def on_end_of_input(callback: Callable[[], None]) -> None:
    """Takes standard input over, and calls back on another thread."""
    private = take_input()

    def wait() -> None:
        with contextlib.suppress(OSError):
            while os.read(private, 4096):
                pass
        callback()

    Thread(target=wait, daemon=True).start()
