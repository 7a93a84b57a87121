"""The sparring bot's pace: an estimate of the pace at which a player wins half of their races."""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

from scorpion_core.levels import LEVELS

FIRST_PACE_S = 12.0
FASTEST_PACE_S, SLOWEST_PACE_S = 0.5, 40.0

#: An even race moves the pace by this factor: far at first, to find the player, and then enough to follow.
_FIRST_STEP, _LAST_STEP = 1.6, 1.1
_STEP_DECAY = 0.8
#: The odds of a race go with this power of the ratio of the paces.
_STEEPNESS = 4


class BotResult(NamedTuple):
    #: None for the sparring bot.
    level: int | None
    won: bool


def pace_ms_after(results: Iterable[BotResult]) -> int:
    """The mean time an action. Results come oldest first, and each counts as far as it was a surprise."""
    pace, even_races = FIRST_PACE_S, 0.0
    for level, won in results:
        chance = 1 / (1 + (pace / LEVELS[level].seconds) ** _STEEPNESS) if level else 0.5
        step = _LAST_STEP * (_FIRST_STEP / _LAST_STEP) ** (_STEP_DECAY**even_races)
        pace = min(max(pace * step ** (2 * (chance - won)), FASTEST_PACE_S), SLOWEST_PACE_S)
        even_races += 4 * chance * (1 - chance)
    return round(1000 * pace)


def level_for(pace_ms: int) -> int:
    """The level nearest in pace. The sparring bot judges as well as that one."""
    return min(LEVELS.values(), key=lambda level: abs(log(1000 * level.seconds / pace_ms))).level
