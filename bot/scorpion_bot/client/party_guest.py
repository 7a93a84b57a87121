"""A bot that enters a party by its code, and races in every round."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing

from scorpion_bot.client.guest import link_as_new_bot, think_in_thread
from scorpion_bot.client.link import Link
from scorpion_bot.client.racer import RETRY_WAIT_S, Racer
from scorpion_bot.errors import BotError
from scorpion_core.wire.client_messages import Enter
from scorpion_core.wire.server_messages import Error, PartyState, RaceState, Welcome


async def play_party(url: str, code: str, level: int, pace: float) -> tuple[PartyState, str]:
    """Returns the finished party and the bot's player id, or raises BotError."""
    link = await link_as_new_bot(url, level)
    racers: dict[str, Racer] = {}
    tasks: list[asyncio.Task[RaceState]] = []

    def racer_for(state: RaceState) -> None:
        if state.race not in racers and state.you is not None:
            racers[state.race] = racer = Racer(state.race, level, pace, link.send, think_in_thread)
            tasks.append(asyncio.create_task(racer.play()))

    try:
        return await _follow(link, code, racers, racer_for)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _follow(
    link: Link, code: str, racers: dict[str, Racer], on_race: Callable[[RaceState], None]
) -> tuple[PartyState, str]:
    entry, player = Enter(code=code), ""
    async with aclosing(link.messages()) as messages:
        async for message in messages:
            match message:
                case Welcome():
                    player = message.player.id if message.player else ""
                    await link.send(entry)
                    for racer in racers.values():
                        racer.hear(message)
                case PartyState(status="finished"):
                    return message, player
                case PartyState():
                    entry = Enter(party=message.party)
                case Error(race=None, code="unavailable" | "server_full"):
                    await asyncio.sleep(RETRY_WAIT_S)
                    await link.send(entry)
                case Error(race=None):
                    raise BotError(f"{message.message} ({message.code})")
                case _:
                    if isinstance(message, RaceState):
                        on_race(message)
                    if message.race in racers:
                        racers[message.race].hear(message)
    raise AssertionError("A link's messages have no end.")
