"""What a run of games says of a player. The games come oldest first."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from scorpion_core.coach.performance import Cost, Performance

#: The skill of one who plays at par. Twice as much is twice as fast.
PAR_SKILL = 100
#: A game weighs so much of the one after it.
_FADING = 0.9
_RECENT_GAMES = 10
_LEAST_COST_MS = 5000


class Trend(Struct, frozen=True):
    """How your time against par has changed.

    - `games`: So many of the latest games are held against as many before them.
    - `percent`: The change in their time against par. Below 0 is faster.
    """

    games: int
    percent: int


class ChiefCost(Struct, frozen=True):
    """What has cost you most time over your last ten games.

    - `cause`: `mistakes` counts from a mistake until the game can be won again, and `dead_ends` does the same
      after any other losing move. `undoing` is moves that kept the win and were taken back. `pauses` is
      whatever a move took beyond 20 s, and `pace` is the rest of what moves took beyond par's 5 s each.
    """

    cause: Cost
    ms_per_game: int


def skills_after(games: Sequence[Performance]) -> list[float]:
    """The deals that were solved, for each par time that was spent. A part of a deal counts as that part."""
    skills, solved, spent = [], 0.0, 0.0
    for game in games:
        solved = _FADING * solved + game.share
        spent = _FADING * spent + game.time_ms / game.par.time_ms
        skills.append(PAR_SKILL * solved / spent)
    return skills


def trend_of(games: Sequence[Performance]) -> Trend | None:
    if (count := min(len(games) // 2, _RECENT_GAMES)) < 2:
        return None
    earlier, later = (
        fmean([game.against_par for game in run], [game.share for game in run])
        for run in (games[-2 * count : -count], games[-count:])
    )
    return Trend(count, round(100 * (later / earlier - 1)))


def chief_cost(games: Sequence[Performance]) -> ChiefCost | None:
    """Of the latest games. None if nothing costs more than a few seconds."""
    recent, totals = games[-_RECENT_GAMES:], Counter[Cost]()
    for game in recent:
        totals.update(game.costs_ms)
    for cause, total_ms in totals.most_common(1):
        if total_ms >= _LEAST_COST_MS * len(recent):
            return ChiefCost(cause, total_ms // len(recent))
    return None
