"""The five levels, as strategies like any author's."""

import random
from collections import deque

from scorpion_bot.strategy.planner import plan
from scorpion_race.strategy import RESIGN, Strategy
from scorpion_race.view import View, knowledge_of


class LevelStrategy(Strategy):
    def __init__(self, level: int, chance: random.Random | None = None) -> None:
        #: Whether to weigh fewer guesses, for lack of CPU.
        self.hurried = False
        self._level = level
        # From the shared generator, which the bench seeds.
        self._chance = chance or random.Random(random.getrandbits(64))
        self._plan: deque[str] = deque()
        self._expected: tuple[str, ...] = ()

    def has_plan(self, view: View) -> bool:
        """Whether `choose` would answer at once."""
        return bool(self._plan) and view.history == self._expected

    def choose(self, view: View) -> str:
        if not self.has_plan(view):
            seed = self._chance.getrandbits(64)
            self._plan = deque(plan(knowledge_of(view), self._level, seed, self.hurried) or [RESIGN])
        action = self._plan.popleft()
        self._expected = (*view.history, action)
        return action


def choose_and_return(strategy: LevelStrategy, view: View) -> tuple[str, LevelStrategy]:
    """For another process, which has only a copy of the strategy."""
    return strategy.choose(view), strategy
