"""A careless player's game, for the coach to judge."""

from random import Random

from scorpion_bot.strategy.probes import forward_moves
from scorpion_core.rules.moves import RESERVE, play
from scorpion_core.rules.position import Position, is_won


def careless_game(position: Position, chance: Random) -> list[str]:
    """Moves at random until none is left, with the reserve last and no undo."""
    moves: list[str] = []
    while not is_won(position) and (options := forward_moves(position)):
        options = [move for move in options if move != RESERVE] or options
        moves.append(options[int(chance.random() * len(options))])
        position = play(position, moves[-1])
    return moves
