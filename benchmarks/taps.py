"""`python -m benchmarks.taps`: counts the taps of a win with one dead end."""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import mean
from typing import NamedTuple

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import RESERVE, is_dead_end, is_shift, legal_moves, play
from scorpion_core.rules.position import Position, opening
from scorpion_core.solver.solve import solve

#: Restart Deal, and the answer to its question.
RESTART_TAPS = 2


class Win(NamedTuple):
    #: The moves before the losing one, those from it to the dead end, and those that win instead.
    kept: list[str]
    lost: list[str]
    rest: list[str]


def taps_of(win: Win, *, rewind: bool, one_tap: bool) -> int:
    def taps(moves: list[str]) -> int:
        return sum(1 if one_tap or move == RESERVE else 2 for move in moves)

    way_back = 1 if rewind else min(len(win.lost), RESTART_TAPS + taps(win.kept))
    return taps(win.kept + win.lost + win.rest) + way_back


def win_with_a_dead_end(position: Position, chance: Random) -> Win | None:
    """Random moves, the reserve last, until none is left; then back to the last position that can be won."""
    positions, moves = [position], list[str]()
    while not is_dead_end(position):
        useful = [move for move in legal_moves(position) if not is_shift(position, move)]
        if not useful:
            return None  # It won with no dead end.
        moves.append(chance.choice([move for move in useful if move != RESERVE] or useful))
        positions.append(position := play(position, moves[-1]))
    for kept in reversed(range(len(moves))):
        if (solution := solve(positions[kept])).verdict == "winnable":
            return Win(moves[:kept], moves[kept:], list(solution.moves))
    return None


def wins() -> Iterator[Win]:
    for seed in count(1):
        start = opening("classic", deal_of(str(seed)))
        if solve(start).verdict == "winnable" and (win := win_with_a_dead_end(start, Random(seed))):
            yield win


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.taps", description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    games = list(islice(wins(), parser.parse_args().deals))
    kept, lost = mean(len(win.kept + win.rest) for win in games), mean(len(win.lost) for win in games)
    print(f"{len(games)} wins, with a mean of {kept:.1f} moves kept and {lost:.1f} taken back")
    ways = {"Undo": (False, False), "Rewind": (True, False), "Rewind and one-tap moves": (True, True)}
    for name, (rewind, one_tap) in ways.items():
        total = mean(taps_of(win, rewind=rewind, one_tap=one_tap) for win in games)
        print(f"{name:26}{total:6.1f} taps")


if __name__ == "__main__":
    main()
