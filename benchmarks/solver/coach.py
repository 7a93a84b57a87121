"""The coach, on games that a careless player lost."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.solver.deals import deals
from benchmarks.solver.figures import Figure, at_least, at_most
from rig.careless import careless_game
from scorpion_core.coach.practice import last_mistake
from scorpion_core.coach.review import LosingMove, review
from scorpion_core.coach.why import MOST_CARDS
from scorpion_core.rules.position import Position, RuleSet
from scorpion_core.solver.analysis import analyse
from scorpion_core.solver.solve import solve

_REVIEWS: dict[RuleSet, int] = {"classic": 60, "wasp": 12}
_EXPLAINED_GAMES = 500
_PRACTICE_GAMES = 20


def _lost_games(rules: RuleSet, count: float) -> list[tuple[Position, list[str], int]]:
    """Each with the index of its losing move."""
    chance = Random(0)
    winnable = (deal for deal in deals(rules, 10**9) if solve(deal).verdict == "winnable")
    games = ((deal, careless_game(deal, chance)) for deal in winnable)
    lost = (
        (deal, moves, index)
        for deal, moves in games
        for index, action in enumerate(analyse(deal, [moves]).seats[0].actions)
        if action.lost
    )
    return list(islice(lost, max(1, round(count))))


def reviews(scale: float) -> Iterator[Figure]:
    for rules, count in _REVIEWS.items():
        seconds: list[float] = []
        blames: Counter[str] = Counter()
        explained = 0
        for deal, moves, index in _lost_games(rules, scale * count):
            began = process_time()
            loss = review(deal, [moves]).seats[0].actions[index]
            seconds.append(process_time() - began)
            assert isinstance(loss, LosingMove)
            blames[loss.blame or "left out"] += 1
            explained += loss.why is not None
        name = f"{len(seconds)} lost {rules} games: median CPU"
        typical = at_most(name, median(seconds), 2, "{:.2f} s")
        yield typical if rules == "classic" else Figure(name, typical.value)
        yield Figure("  mean, most", f"{mean(seconds):.2f} s, {max(seconds):.2f} s")
        kinds = ("mistake", "risk", "luck", "left out")
        yield Figure(f"  {', '.join(kinds)}", ", ".join(str(blames[kind]) for kind in kinds))
        yield Figure("  with a reason", str(explained))


def explanations(scale: float) -> Iterator[Figure]:
    games = _lost_games("classic", max(10, scale * _EXPLAINED_GAMES))
    mistakes = [found for deal, moves, index in games if (found := last_mistake(deal, moves[: index + 1]))]
    reasons = [mistake.why for mistake in mistakes if mistake.why and len(mistake.why.cards) <= MOST_CARDS]
    total = max(1, len(mistakes))
    yield Figure(f"{len(games)} lost classic games: mistakes", str(len(mistakes)))
    yield at_least("explained, naming at most six cards", len(reasons) / total, 0.8, "{:.0%}")
    spelled_out = sum(why.reason in ("lock", "reserve_blocks") for why in reasons)
    yield Figure("  with the whole proof in those cards", f"{spelled_out / total:.0%}")


def practice(scale: float) -> Iterator[Figure]:
    seconds, false_alarms = [], 0
    for deal, moves, losing in _lost_games("classic", scale * _PRACTICE_GAMES):
        for index in range(len(moves)):
            began = process_time()
            spoke = last_mistake(deal, moves[: index + 1]) is not None
            seconds.append(process_time() - began)
            false_alarms += spoke and index < losing
    yield Figure(f"{len(seconds)} classic moves: median CPU", f"{1000 * median(seconds):.0f} ms")
    yield Figure("  mean, most", f"{1000 * mean(seconds):.0f} ms, {1000 * max(seconds):.0f} ms")
    yield Figure("  called a mistake, yet kept the win", str(false_alarms))
