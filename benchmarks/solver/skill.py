"""Whether the skill figure ranks simulated players as their true times do."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from statistics import correlation, mean

from benchmarks.solver.figures import Figure, at_least
from benchmarks.solver.games import winnable_deals
from benchmarks.solver.players import CARELESS, attempt_at, pace_of_the_day
from scorpion_core.coach.performance import Performance
from scorpion_core.coach.skill import skills_after
from scorpion_core.rules.position import Position

_SHARE_OF_DEALS = 0.2
_PLAYERS, _GAMES = 400, 20
_CARES = (CARELESS, 1, 2, 4)
#: Half of the games are races, which an opponent ends after so many seconds if they are not won by then.
_RACE_S = (120, 600)


def _ranks(values: Sequence[float]) -> list[int]:
    order = sorted(values)
    return [order.index(value) for value in values]


def _career(deals: list[Position], care: int, move_s: float, chance: Random) -> list[Performance]:
    games: list[Performance] = []
    for deal in chance.sample(deals, min(_GAMES, len(deals))):
        until_s = chance.uniform(*_RACE_S) if chance.random() < 0.5 else inf
        if game := attempt_at(deal, care).performance(pace_of_the_day(move_s, chance), until_s):
            games.append(game)
    return games


def _agreement(deals: list[Position], fastest_s: float, slowest_s: float, games: int) -> float:
    chance, true_speeds, skills = Random(0), [], []
    actions = {care: mean(len(attempt_at(deal, care).actions) for deal in deals) for care in _CARES}
    for _ in range(_PLAYERS):
        care, move_s = chance.choice(_CARES), fastest_s * (slowest_s / fastest_s) ** chance.random()
        true_speeds.append(1 / (move_s * actions[care]))
        skills.append(skills_after(_career(deals, care, move_s, chance)[:games])[-1])
    return correlation(_ranks(true_speeds), _ranks(skills))


def ranking(scale: float) -> Iterator[Figure]:
    deals = winnable_deals("classic", scale * _SHARE_OF_DEALS)
    yield at_least(f"2 to 12 s a move, after {_GAMES} games", _agreement(deals, 2, 12, _GAMES), 0.9, "{:.3f}")
    yield Figure("  after 5 games", f"{_agreement(deals, 2, 12, 5):.3f}")
    yield Figure(f"4 to 6 s a move, after {_GAMES} games", f"{_agreement(deals, 4, 6, _GAMES):.3f}")
    pars = [attempt_at(deal, CARELESS).par for deal in deals]
    yield Figure(
        "mean par", f"{mean(p.time_ms for p in pars) / 1000:.0f} s, {mean(p.moves for p in pars):.1f} moves"
    )
    if len(deals) > 2:
        needed = [mean(len(attempt_at(deal, care).actions) for care in _CARES) for deal in deals]
        fit = correlation(_ranks([par.time_ms for par in pars]), _ranks(needed))
        yield Figure("par time, with the actions that a deal took", f"{fit:.2f}")
