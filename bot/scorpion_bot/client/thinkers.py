"""Where a strategy thinks, so that a hard position holds up neither the socket nor another race."""

import asyncio
import logging
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from functools import lru_cache
from itertools import count
from typing import Protocol, TypeAlias

from scorpion_bot.errors import StrategyFaultError
from scorpion_bot.hosting.faults import MOST_ACTIONS, illegal
from scorpion_bot.hosting.loading import NewStrategy
from scorpion_bot.hosting.process import Hosted, StrategyProcess
from scorpion_bot.strategy.levels import LevelStrategy, choose_and_return
from scorpion_processes.pool import ProcessPool
from scorpion_race import IllegalMoveError, Strategy, View
from scorpion_race.strategy import RESIGN

log = logging.getLogger("scorpion.bot")

#: `Strategy.choose` for one game. Its answer is legal.
Choose: TypeAlias = Callable[[View], Awaitable[str]]

#: They start as they are needed, so an idle worker has none.
_MOST_PROCESSES = 4
_RESTART_WAIT_S = 0.5
#: With more plans than this waiting, races would fall behind their pace, so each gets less thought.
_LONGEST_CALM_QUEUE = 8
#: More games than one bot plays at once.
_INSTANCES_KEPT = 256


class Thinker(Protocol):
    def new_game(self, level: int) -> Choose: ...

    def close(self) -> None: ...


class LevelThinker:
    """A level's strategy is small, so it travels to whichever process is free when it needs a new plan."""

    def __init__(self) -> None:
        self._pool = ProcessPool(min(_MOST_PROCESSES, os.cpu_count() or 1))
        self._queued = 0

    def new_game(self, level: int) -> Choose:
        strategy = LevelStrategy(level)

        async def choose(view: View) -> str:
            nonlocal strategy
            if strategy.has_plan(view):
                return strategy.choose(view)
            action, strategy = await self._think(strategy, view)
            return action

        return choose

    def close(self) -> None:
        self._pool.close()

    async def _think(self, strategy: LevelStrategy, view: View) -> tuple[str, LevelStrategy]:
        while True:
            strategy.hurried = self._queued >= _LONGEST_CALM_QUEUE
            self._queued += 1
            try:
                return await self._pool.run(choose_and_return, strategy, view)
            except BrokenExecutor:
                await asyncio.sleep(_RESTART_WAIT_S)
            finally:
                self._queued -= 1


class AuthorsThinker:
    """An author's instances stay in one process. A fault is logged, and costs only that game."""

    def __init__(self, name: str, timeout_s: float) -> None:
        """Raises BadStrategyError."""
        self._process = StrategyProcess(name, timeout_s)
        self._games = count()
        self._process.start()

    def new_game(self, level: int) -> Choose:
        game = next(self._games)

        async def choose(view: View) -> str:
            try:
                if len(view.history) >= MOST_ACTIONS:
                    raise StrategyFaultError(f"has not won in {MOST_ACTIONS} actions.")
                return await asyncio.to_thread(self._process.run, _choose_legally, game, view)
            except StrategyFaultError as fault:
                log.warning("Resigning this game, since %s %s", self._process.name, fault)
                return RESIGN

        return choose

    def close(self) -> None:
        self._process.close()


def _choose_legally(hosted: Hosted, game: int, view: View) -> str:
    action = _instance(hosted.new_strategy, game).choose(view)
    if action != RESIGN:
        try:
            view.sample(0).play(action)  # What is legal does not depend on the unseen cards.
        except IllegalMoveError as why:
            raise illegal(action, why) from None
    return str(action)


@lru_cache(_INSTANCES_KEPT)
def _instance(new_strategy: NewStrategy, _game: int) -> Strategy:
    return new_strategy()
