"""The checks. Each gives what it found to be well, or raises what is wrong."""

import asyncio
import ssl
import time
from collections.abc import AsyncIterator, Awaitable, Callable

import aiohttp
from yarl import URL

from scorpion_server.checkup.visitor import PATIENCE_S, FaultError, Visitor

Finding = str | FaultError

#: A game on a chosen seed is on no board.
_SEED, _ACTIONS = "36", ("9D>1", "undo", "9D>1")
_WORKER_PATIENCE_S = 15
_CLOCK_TOLERANCE_S = 10


async def check_site(site: URL) -> AsyncIterator[Finding]:
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=ssl.create_default_context()),
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(PATIENCE_S),
    ) as http:
        visitor = Visitor(http, site)
        yield (arrival := await _try(_answers, visitor))
        if isinstance(arrival, FaultError):
            return
        for check in (_public_address, _clock, _metrics):
            yield await _try(check, visitor)
        try:
            yield (game := await _try(_game, visitor))
            if not isinstance(game, FaultError):
                yield await _try(_bots, visitor)
            # Last, since a guest's arrival is what shows the server a proxy that says nothing.
            yield await _try(_forwarded_headers, visitor)
        finally:
            leaving = await _try(_leave, visitor) if visitor.token else None
        if leaving:
            yield leaving


async def _try(check: Callable[[Visitor], Awaitable[str]], visitor: Visitor) -> Finding:
    try:
        return await check(visitor)
    except FaultError as fault:
        return fault


async def _answers(visitor: Visitor) -> str:
    await visitor.arrive()
    return f"{visitor.site} answers{', with a good certificate' if visitor.site.scheme == 'https' else ''}."


async def _public_address(visitor: Visitor) -> str:
    public = (await visitor.call("api/me"))["server"]["public_url"]
    if public and str(URL(public)) != str(visitor.site):
        raise FaultError(
            f"The public address is wrong: invite links lead to {URL(public)}.",
            f"Start the server with --public-url {visitor.site}. If the links are right, check that address.",
        )
    return "Invite links lead here."


async def _clock(visitor: Visitor) -> str:
    before = time.time()
    theirs = (await visitor.call("api/me"))["server"]["now"] / 1000
    ahead, behind = theirs - time.time(), before - theirs
    if max(ahead, behind) > _CLOCK_TOLERANCE_S:
        seconds, way = round(max(ahead, behind)), "ahead of" if ahead > 0 else "behind"
        raise FaultError(
            f"The server's clock is {seconds:,} s {way} this machine's.",
            "On whichever is wrong, turn on time synchronisation: timedatectl set-ntp true.",
        )
    return "The server's clock agrees with this machine's."


async def _metrics(visitor: Visitor) -> str:
    if "scorpion_sockets" in await visitor.read("metrics"):
        raise FaultError(
            "The metrics are open: anybody can read /metrics.",
            "Have the proxy refuse /metrics, and never add the --metrics-token to a request itself.",
        )
    return "The metrics are private."


async def _game(visitor: Visitor) -> str:
    visitor.token = (await visitor.call("api/session", {}))["token"]
    async with visitor.socket() as socket:
        await socket.send("create", opponent="none", seed=_SEED)
        race = (await socket.expect("race"))["race"]
        for n, move in enumerate(_ACTIONS, 1):
            await socket.send("act", race=race, n=n, move=move)
            await socket.expect("acted")
    return "A guest played a short game over a socket."


async def _bots(visitor: Visitor) -> str:
    """The race is called off before its start, so it counts for nobody."""
    if not (await visitor.call("api/me"))["server"]["bots"]:
        raise FaultError(
            "There are no bots: bot races are turned off.",
            "Start the server without --no-bots, or give it a --bot-token and run `scorpion bot` with that.",
        )
    async with visitor.socket() as socket:
        await socket.send("create", opponent="bot", level=1, listed=False, seed=_SEED)
        try:
            state = await socket.expect("race")
        except FaultError as fault:
            if fault.reason != "racing_needs_account":
                raise
            return "Bot races are on. None was tried, since guests may not race here."
        try:
            if not state["seats"][1]["ready"]:
                async with asyncio.timeout(_WORKER_PATIENCE_S):
                    await socket.expect("race", lambda state: state["seats"][1]["ready"])
        except TimeoutError:
            raise FaultError(
                "There are no bots: no worker came to a bot race.",
                "Run `scorpion bot` with the server's --bot-token, or start the server without --no-bots.",
            ) from None
    return "A bot came to race."


async def _forwarded_headers(visitor: Visitor) -> str:
    seen = await visitor.call("api/connection")
    if seen["forwarded"] == "ignored":
        raise FaultError(
            "The proxy's forwarded headers are not trusted, so all visitors share one address's limits.",
            f"Start the server with --trusted-proxy {seen['address']}, and likewise for any other proxy.",
        )
    if seen["forwarded"] == "missing" or (visitor.site.scheme == "https" and not seen["https"]):
        raise FaultError(
            "The proxy's forwarded headers do not tell the server who visits, or whether over HTTPS.",
            "Have it append the visitor's address to X-Forwarded-For, and set X-Forwarded-Proto. "
            "Then restart the server.",
        )
    return f"The server sees this machine as {seen['address']}."


async def _leave(visitor: Visitor) -> str:
    await visitor.call("api/me/delete", {})
    return "The guest and its game have been deleted."
