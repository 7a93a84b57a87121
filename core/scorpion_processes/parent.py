"""Ending with the parent process, however that ends."""

import contextlib
import multiprocessing
import os
from collections.abc import Callable
from threading import Thread

_STDIN = 0


def exit_with_parent() -> None:
    """For a child of `multiprocessing`."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    Thread(target=wait, daemon=True).start()


def on_end_of_input(callback: Callable[[], None]) -> None:
    """For a child of any program. Takes standard input over, and calls back on another thread."""
    # On Windows, a new Python hangs if its standard input is a pipe that is being read (CPython 78961).
    # So this reads a copy that no child inherits, and leaves them the null device.
    private = os.dup(_STDIN)
    with open(os.devnull, "rb") as null:
        os.dup2(null.fileno(), _STDIN)

    def wait() -> None:
        with contextlib.suppress(OSError):
            while os.read(private, 4096):
                pass
        callback()

    Thread(target=wait, daemon=True).start()
