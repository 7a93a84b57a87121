"""The worker: one socket, on which it plays every bot race that the server assigns to it."""

import asyncio
import logging
from contextlib import aclosing

from scorpion_bot.client.link import Link
from scorpion_bot.client.racer import Racer, Think
from scorpion_bot.errors import BotError
from scorpion_core.levels import DEFAULT_LEVEL, LEVELS
from scorpion_core.wire.client_messages import Leave
from scorpion_core.wire.server_messages import Assign, Welcome

log = logging.getLogger("scorpion.bot")


class Worker:
    def __init__(self, link: Link, think: Think, pace: float) -> None:
        self._link, self._think, self._pace = link, think, pace
        self._racers: dict[str, Racer] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        """Until it is cancelled, or raises BotError."""
        try:
            async with aclosing(self._link.messages()) as messages:
                async for message in messages:
                    if isinstance(message, Welcome):
                        self._welcome(message)
                    elif message.race in self._racers:
                        self._racers[message.race].hear(message)
                    elif isinstance(message, Assign):
                        self._take_up(message)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    def _welcome(self, welcome: Welcome) -> None:
        if welcome.player:
            raise BotError("That token is a player's. A worker needs the server's --bot-token.")
        for racer in self._racers.values():
            racer.hear(welcome)

    def _take_up(self, assign: Assign) -> None:
        level = assign.level if assign.level in LEVELS else DEFAULT_LEVEL
        factor = assign.pace_ms / (1000 * LEVELS[level].seconds) if assign.pace_ms else 1
        self._racers[assign.race] = Racer(
            assign.race, level, factor * self._pace, self._link.send, self._think
        )
        task = asyncio.create_task(self._play(assign.race))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _play(self, race: str) -> None:
        try:
            await self._racers[race].play()
        except BotError as error:
            log.debug("Dropped a race: %s", error)  # Usually another worker was quicker.
        except Exception:
            # One race's fault must not end the others. Once it is left, the server assigns it afresh.
            log.exception("The bot failed in a race.")
            await self._link.send(Leave(race))
        finally:
            del self._racers[race]
