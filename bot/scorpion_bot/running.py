"""The bot as a program: how it starts, and what stops it."""

import asyncio
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from typing import Any, TypeVar
from urllib.parse import urlsplit

from scorpion_bot.client.link import Link
from scorpion_bot.client.thinkers import Thinkers
from scorpion_bot.client.worker import Worker
from scorpion_bot.errors import BotError

T = TypeVar("T")


def server_address(url: str) -> str:
    """The address without a final slash; `http://` is assumed if it has no scheme."""
    try:
        parts = urlsplit(url.strip() if "://" in url else f"http://{url.strip()}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BotError(f"{url!r} is not a server's address, such as http://127.0.0.1:8080.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


async def serve_races(url: str, token: str, pace: float) -> None:
    if not (token.isascii() and token.isprintable()):
        raise BotError("The token may hold only printable ASCII characters.")
    with contextlib.closing(Thinkers()) as thinkers:
        await Worker(Link(url, token), thinkers.think, pace).serve()


def run_until_stopped(work: Coroutine[Any, Any, T], *, exit_with_stdin: bool) -> T | None:
    """None if a signal, or the end of standard input, stopped the work."""

    async def run() -> T | None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
        with contextlib.suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, task.cancel)
        if exit_with_stdin:
            threading.Thread(target=_cancel_at_end_of_input, args=(task,), daemon=True).start()
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    return asyncio.run(run())


def _cancel_at_end_of_input(task: asyncio.Task[Any]) -> None:
    # Unbuffered, because a thread that waits in `sys.stdin` holds a lock that Python needs in order to exit.
    with contextlib.suppress(OSError):
        while os.read(sys.stdin.fileno(), 4096):
            pass
    with contextlib.suppress(RuntimeError):  # The loop has already closed.
        task.get_loop().call_soon_threadsafe(task.cancel)
