"""The sparring bot's pace: an estimate of the pace at which a player wins half of their races."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from scorpion_core.coach.par import USUAL_PAR_MS
from scorpion_core.coach.skill import PAR_SKILL
from scorpion_core.levels import LEVELS

FIRST_PACE_S = 12.0
FASTEST_PACE_S, SLOWEST_PACE_S = 0.5, 40.0

#: An even race moves the pace by this factor: far at first, to find the player, and then enough to follow.
_FIRST_STEP, _LAST_STEP = 1.6, 1.1
_STEP_DECAY = 0.8
#: The odds of a race go with this power of the ratio of the paces.
_STEEPNESS = 4
#: Where a player's own pace is known, each race against the bot corrects it by this factor, which then fades.
_CORRECTION, _FADING = 1.08, 0.97
_ACTIONS_IN_A_WIN = 68


class BotResult(NamedTuple):
    #: None for the sparring bot.
    level: int | None
    won: bool


def win_ms_at(skill: float) -> float:
    return USUAL_PAR_MS * PAR_SKILL / skill


def pace_ms_to_win_in(win_ms: float) -> float:
    return win_ms / _ACTIONS_IN_A_WIN


def pace_ms_after(results: Sequence[BotResult], own_pace_ms: float | None = None) -> int:
    """The mean time an action. Results come oldest first."""
    if own_pace_ms is None:
        return _pace_ms_by_results(results)
    newest_first = [won for level, won in reversed(results) if level is None]
    lead: float = sum((1 if won else -1) * _FADING**age for age, won in enumerate(newest_first))
    return round(min(max(own_pace_ms / _CORRECTION**lead, 1000 * FASTEST_PACE_S), 1000 * SLOWEST_PACE_S))


def _pace_ms_by_results(results: Iterable[BotResult]) -> int:
    """Each counts as far as it was a surprise."""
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
