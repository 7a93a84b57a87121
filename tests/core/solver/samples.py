"""Deals and games for tests of the solver and the bot."""

from functools import cache
from itertools import count, islice

from scorpion_core.notation import read_position
from scorpion_core.rules.cards import DECK
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import CARD_MOVES, RESERVE, legal_moves, play
from scorpion_core.rules.position import opening
from scorpion_core.solver.search.table import Table
from scorpion_core.solver.solve import solve
from scorpion_core.solver.steps import DEAL_RESERVE, NUMBER, ONTO_TARGET


def dealt(rules, seed):
    return opening(rules, deal_of(str(seed)))


@cache
def winnable_deals(rules, how_many):
    deals = (dealt(rules, seed) for seed in count(1))
    return tuple(islice((deal for deal in deals if solve(deal).verdict == "winnable"), how_many))


def typed(rules, *lines):
    """A position from its lines, in which `KS..9S` stands for that run."""

    def spelled(word):
        if ".." not in word:
            return word
        high, low = word.split("..")
        return " ".join(reversed(DECK[NUMBER[low] : NUMBER[high] + 1]))

    return read_position("\n".join(" ".join(map(spelled, line.split())) for line in lines), rules)


def random_moves(position, chance, length):
    """Legal moves, each with the position after it."""
    for _ in range(length):
        if not (moves := legal_moves(position)):
            return
        # Left to chance, `wasp` would do little but fill spaces.
        builds = [move for move in moves if move == RESERVE or position.columns[CARD_MOVES[move][1]]]
        move = chance.choice(builds if builds and chance.random() < 0.7 else moves)
        position = play(position, move)
        yield move, position


def random_tables(position, chance, length):
    return tables_along(position, [move for move, _ in random_moves(position, chance, length)])


def tables_along(position, moves):
    """A game, as the rules and the solver's tables each play it."""
    table = Table.of(position)
    yield position, table
    for move in moves:
        if move == RESERVE:
            table = table.after(DEAL_RESERVE)
        else:
            card, column = CARD_MOVES[move]
            table = table.after((NUMBER[card], ONTO_TARGET if position.columns[column] else column))
        position = play(position, move)
        yield position, table
