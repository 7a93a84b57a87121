"""A bot that takes the free seat of one race, as any invited player would."""

import asyncio
import json
import urllib.request
from contextlib import aclosing
from http.client import HTTPException
from urllib.error import HTTPError

from scorpion_bot.client.link import Link
from scorpion_bot.client.racer import Racer
from scorpion_bot.errors import BotError
from scorpion_bot.strategy.knowledge import Knowledge
from scorpion_bot.strategy.planner import plan
from scorpion_core.levels import LEVELS
from scorpion_core.wire.server_messages import PartyState, RaceState, Welcome


async def play_invited(url: str, race: str, invite: str, level: int, pace: float) -> RaceState:
    """Returns the finished race, or raises BotError."""
    link = await link_as_new_bot(url, level)
    racer = Racer(race, level, pace, link.send, think_in_thread, invite)
    playing = asyncio.create_task(racer.play())
    listening = asyncio.create_task(_listen(link, race, racer))
    try:
        await asyncio.wait((playing, listening), return_when=asyncio.FIRST_COMPLETED)
        if listening.done():
            listening.result()
        return playing.result()
    finally:
        playing.cancel()
        listening.cancel()
        await asyncio.gather(playing, listening, return_exceptions=True)


async def _listen(link: Link, race: str, racer: Racer) -> None:
    async with aclosing(link.messages()) as messages:
        async for message in messages:
            if isinstance(message, PartyState):
                continue
            # An error that names no race is about this one too: there is no other.
            if isinstance(message, Welcome) or message.race in (race, None):
                racer.hear(message)


async def link_as_new_bot(url: str, level: int) -> Link:
    return Link(url, await asyncio.to_thread(_open_session, url, LEVELS[level].name))


async def think_in_thread(known: Knowledge, level: int, seed: int) -> tuple[str, ...]:
    return await asyncio.to_thread(plan, known, level, seed)


def _open_session(url: str, name: str) -> str:
    body = json.dumps({"name": name, "kind": "bot"}).encode()
    request = urllib.request.Request(f"{url}/api/session", body, {"Content-Type": "application/json"})
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with without_proxy.open(request, timeout=10) as reply:
            return str(json.load(reply)["token"])
    except HTTPError as error:
        raise BotError(f"{url} gave the bot no session: {_reason(error)}") from None
    except OSError as error:
        raise BotError(f"Cannot reach {url}: {getattr(error, 'reason', error)}.") from None
    except (HTTPException, ValueError, KeyError, TypeError):
        raise BotError(f"{url} does not answer like a Scorpion Race server.") from None


def _reason(error: HTTPError) -> str:
    try:
        return str(json.load(error)["message"])
    except (OSError, ValueError, KeyError, TypeError):
        return f"status {error.code}."
