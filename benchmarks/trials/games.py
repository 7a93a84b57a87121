"""Winnable deals, and legal ways to play them."""

from itertools import count, islice
from random import Random
from typing import NamedTuple

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import RESTART, UNDO, Game
from scorpion_core.rules.moves import legal_moves
from scorpion_core.rules.position import Position, RuleSet, is_won, opening
from scorpion_core.solver.solve import solve


class Winnable(NamedTuple):
    seed: str
    start: Position
    line: tuple[str, ...]


def winnable_deals(how_many: int) -> list[Winnable]:
    def solved(number: int) -> Winnable:
        rules: RuleSet = "classic" if number % 2 else "clearing"
        start = opening(rules, deal_of(str(number)))
        return Winnable(str(number), start, tuple(solve(start).moves or ()))

    return list(islice((deal for deal in map(solved, count(1)) if deal.line), how_many))


def roundabout_win(deal: Winnable, detour: int, random: Random) -> list[str]:
    """Random moves and undos, then a restart and the winning line."""
    game, actions = Game.start(deal.start), []
    for _ in range(detour):
        actions.append(random.choice(legal_moves(game.position) + [UNDO] * bool(game.line)))
        game.act(actions[-1])
        if is_won(game.position):
            return actions
    return [*actions, RESTART, *deal.line]
