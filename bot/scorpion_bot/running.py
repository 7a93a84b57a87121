"""The bot as a program: how it starts, and what stops it."""

import asyncio
import contextlib
import signal
from collections.abc import Coroutine
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qs, unquote, urlsplit

from scorpion_bot.client.link import Link
from scorpion_bot.client.thinkers import Thinkers
from scorpion_bot.client.worker import Worker
from scorpion_bot.errors import BotError
from scorpion_processes.parent import on_end_of_input

T = TypeVar("T")

_AROUND_A_LINK = "<>\"'().,"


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


class Invitation(NamedTuple):
    url: str
    race: str
    invite: str | None


def read_invite_link(text: str) -> Invitation:
    """A race's link as it is pasted, with whatever a chat or a sentence has put around it."""
    link = text.strip().strip(_AROUND_A_LINK)
    server, _, rest = link.partition("/race/")
    parts = urlsplit(f"/{rest.lstrip('/')}")
    if not (race := parts.path.strip("/")) or "/" in race:
        raise BotError(f"{text!r} is not an invite link, such as http://127.0.0.1:8080/race/ID?invite=KEY.")
    return Invitation(server_address(server), race, next(iter(parse_qs(parts.query).get("invite", ())), None))


def read_join_link(text: str) -> tuple[str, str]:
    """The server's address and the code."""
    server, _, rest = text.strip().strip(_AROUND_A_LINK).partition("/join/")
    if not (code := unquote(urlsplit(f"/{rest.lstrip('/')}").path.strip("/"))) or "/" in code:
        raise BotError(f"{text!r} is not a party's join link, such as http://127.0.0.1:8080/join/CODE.")
    return server_address(server), code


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
            on_end_of_input(lambda: _cancel_from_thread(task))
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    return asyncio.run(run())


def _cancel_from_thread(task: asyncio.Task[Any]) -> None:
    with contextlib.suppress(RuntimeError):  # The loop has already closed.
        task.get_loop().call_soon_threadsafe(task.cancel)
