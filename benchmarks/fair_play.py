"""How often the signals flag simulated fair players, and how soon one who knows the hidden cards.

Judging a game is slow, so each kind of player has a pool of judged games, from which its players draw theirs.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, count, islice
from random import Random
from statistics import fmean, quantiles, stdev
from time import process_time
from typing import NamedTuple

from benchmarks.choosing import parse_with_names
from benchmarks.solver.figures import Figure, at_most
from benchmarks.solver.players import careless_actions
from rig.bot_games import play_out
from scorpion_bot.pacing import pause_before
from scorpion_core.levels import DEFAULT_LEVEL, Grade
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import Position, is_won, opening
from scorpion_core.solver.grading import is_fit
from scorpion_core.solver.solve import solve
from scorpion_server.screening.luck import THRESHOLD, evidence_of, luck_of
from scorpion_server.screening.signals import GIVEN_WINS, RATED_RACES
from scorpion_server.screening.timing import why_inhuman
from scorpion_server.store.moderation.screenings import LUCK_WINDOW

PLAYERS, GAMES = 1000, 30
#: The share of opponents who resign at once.
_WALKOUTS = 0.05


class Kind(NamedTuple):
    play: Callable[[Position, Random], Sequence[str]]
    pool: int
    #: The bot level whose pace it keeps.
    pace: int = DEFAULT_LEVEL
    grade: Grade | None = None


class Judged(NamedTuple):
    actions: Sequence[str]
    #: Kept moves, if it was won.
    moves: int | None
    luck: float
    cpu_s: float


def _bot(level: int, deal: Position, chance: Random) -> Sequence[str]:
    return play_out(deal, level, chance.getrandbits(32)).actions


def _cheat(deal: Position, _chance: Random) -> Sequence[str]:
    return solve(deal).moves


KINDS = {
    "careless": Kind(careless_actions, 300),
    "careless-easy": Kind(careless_actions, 120, grade="easy"),
    **{
        f"level-{level}": Kind(partial(_bot, level), pool, level)
        for level, pool in {1: 210, 2: 210, 3: 210, 4: 150, 5: 120}.items()
    },
    "cheat": Kind(_cheat, 120),
    "cheat-easy": Kind(_cheat, 90, grade="easy"),
}


def _judged_games(name: str, kind: Kind) -> Iterator[Judged]:
    chance = Random(name)
    for seed in (f"{name}-{n}" for n in count()):
        if is_fit("classic", seed, kind.grade):
            game = Game.start(opening("classic", deal_of(seed)))
            actions = kind.play(game.opening, chance)
            for action in actions:
                game.act(action)
            began = process_time()
            luck = luck_of(game.opening, actions, chance, proved=True, grade=kind.grade)
            yield Judged(
                actions, len(game.line) if is_won(game.position) else None, luck, process_time() - began
            )


def _games_until_flagged(games: Sequence[Judged]) -> int | None:
    lucks = [game.luck for game in games]
    return next((n for n in range(1, len(lucks) + 1) if evidence_of(lucks[:n]) >= THRESHOLD), None)


def _seems_inhuman(game: Judged, level: int, chance: Random) -> bool:
    pauses = (pause_before(action, after_news=False, level=level, chance=chance) for action in game.actions)
    return bool(game.moves and why_inhuman([round(1000 * at) for at in accumulate(pauses)], game.moves))


def _seems_to_farm(chance: Random) -> bool:
    given = [chance.random() < _WALKOUTS for _ in range(GAMES)]
    return any(sum(given[start : start + RATED_RACES]) >= GIVEN_WINS for start in range(GAMES))


def _of_the_fair(kind: Kind, pool: list[Judged], players: int, chance: Random) -> Iterator[Figure]:
    lucks = [game.luck for game in pool]
    error = stdev(lucks) / len(lucks) ** 0.5
    yield Figure("mean factor, which should be 1", f"{fmean(lucks):.2f} ± {error:.2f}")
    apart = [pool[start : start + GAMES] for start in range(0, len(pool) - GAMES + 1, GAMES)]
    caught = sum(_games_until_flagged(games) is not None for games in apart)
    yield Figure("flagged for luck, with no game shared", f"{caught} of {len(apart)}")
    signals = [
        (
            _games_until_flagged(games) is not None,
            any(_seems_inhuman(game, kind.pace, chance) for game in games),
            _seems_to_farm(chance),
        )
        for games in (chance.choices(pool, k=GAMES) for _ in range(players))
    ]
    counts = ", ".join(str(sum(signal)) for signal in zip(*signals, strict=True))
    yield Figure(f"of {players} players: luck, timing, farming", counts)
    yield at_most(f"flagged in {GAMES} games", sum(map(any, signals)) / players, 0.01, "{:.1%}")


def _of_a_cheat(pool: list[Judged], players: int, chance: Random) -> Iterator[Figure]:
    needed = [_games_until_flagged(chance.choices(pool, k=LUCK_WINDOW)) for _ in range(players)]
    tenths = quantiles([games or LUCK_WINDOW for games in needed], n=10)
    yield Figure("games until flagged: median, 9 in 10", f"{tenths[4]:.0f}, {tenths[8]:.0f}")
    yield Figure(f"of {players} players, not flagged in {LUCK_WINDOW}", str(needed.count(None)))


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.fair_play", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="too few games to judge; shows that it runs")
    options = parse_with_names(parser, "kind", KINDS)
    missed = False
    for name in options.names:
        kind, players, chance = KINDS[name], 3 if options.quick else PLAYERS, Random(0)
        pool = list(islice(_judged_games(name, kind), 2 if options.quick else kind.pool))
        costs = [game.cpu_s for game in pool]
        print(
            f"{name}: {len(pool)} games, judged in {fmean(costs):.2f} s each and {max(costs):.2f} s at most"
        )
        is_cheat = kind.play is _cheat
        for figure in (
            _of_a_cheat(pool, players, chance) if is_cheat else _of_the_fair(kind, pool, players, chance)
        ):
            print(figure._replace(target="") if options.quick else figure, flush=True)
            missed |= not figure.holds and not options.quick
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
