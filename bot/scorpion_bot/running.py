"""The bot as a program: how it starts, and what stops it."""

import asyncio
import contextlib
import signal
from collections.abc import Coroutine
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

from scorpion_bot.client.link import Link
from scorpion_bot.client.thinkers import Thinker
from scorpion_bot.client.worker import Worker
from scorpion_bot.errors import BotError
from scorpion_core.parsing.pasted import bare, find_link
from scorpion_processes.parent import on_end_of_input

T = TypeVar("T")


def server_address(url: str) -> str:
    """The address without a final slash; `http://` is assumed if it has no scheme."""
    address = bare(url)
    try:
        parts = urlsplit(address if "://" in address else f"http://{address}")
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable:
        raise BotError(f"{url!r} is not a server's address, such as http://127.0.0.1:8080.")
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


class Invitation(NamedTuple):
    url: str
    race: str
    invite: str | None


def read_invite_link(text: str) -> Invitation:
    if (link := find_link(text, "race")) is None:
        raise BotError(f"{text!r} is not an invite link, such as http://127.0.0.1:8080/race/ID?invite=KEY.")
    return Invitation(server_address(link.site), link.id, link.invite)


def read_join_link(text: str) -> tuple[str, str]:
    """The server's address and the code."""
    if (link := find_link(text, "join")) is None:
        raise BotError(f"{text!r} is not a party's join link, such as http://127.0.0.1:8080/join/CODE.")
    return server_address(link.site), link.id


async def serve_races(url: str, token: str, pace: float, thinker: Thinker) -> None:
    with contextlib.closing(thinker):
        await Worker(Link(url, token), thinker, pace).serve()


def run_until_stopped(work: Coroutine[Any, Any, T], *, exit_with_stdin: bool) -> T | None:
    """None if a signal, or the end of standard input, stopped the work."""

    async def run() -> T | None:
        loop, task = asyncio.get_running_loop(), asyncio.create_task(work)
        with contextlib.suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            for number in (signal.SIGINT, signal.SIGTERM):
                loop.add_signal_handler(number, task.cancel)
        if exit_with_stdin:
            on_end_of_input(lambda: _cancel_from_thread(task))
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    return asyncio.run(run())


def _cancel_from_thread(task: asyncio.Task[Any]) -> None:
    with contextlib.suppress(RuntimeError):  # The loop has already closed.
        task.get_loop().call_soon_threadsafe(task.cancel)
