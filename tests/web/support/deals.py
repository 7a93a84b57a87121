"""Deals and lines that lead to the positions that the tests need."""

import itertools
import random

from scorpion_core.rules.board import board_of
from scorpion_core.rules.cards import DECK
from scorpion_core.rules.deals import check_deal, deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve


def arranged(text):
    """The deal with these columns and reserve, between slashes. Each dot is one of the other cards."""
    places = text.replace("/", " ").split()
    others = (card for card in DECK if card not in places)
    return list(check_deal([next(others) if place == "." else place for place in places]))


#: Three suits gather on columns 5 to 7 and the clubs on column 2. The reserve holds the missing Aces.
TIDY = arranged(
    "2S 3S 4S 5S 6S KC QC / 2H 3H 4H 5H 6H TC JC / 2D 3D 4D 5D 6D 8C 9C / AC 2C 3C 4C 5C 6C 7C /"
    "KS QS JS TS 9S 8S 7S / KH QH JH TH 9H 8H 7H / KD QD JD TD 9D 8D 7D / AS AH AD"
)
TIDY_GATHERING = [
    *(f"{rank}C>1" for rank in "JT98"),
    *(f"{rank}H>6" for rank in "65432"),
    *(f"{rank}D>7" for rank in "65432"),
    "KC>2",
    *(f"{rank}C>2" for rank in "765432A"),
    *(f"{rank}S>5" for rank in "65432"),
]
TIDY_WIN = [*TIDY_GATHERING, "KC>4", "reserve", "AS>5", "AH>6", "AD>7"]
TIDY_WIN_BY_RESERVE = [*TIDY_GATHERING, "KC>4", "KS>1", "KH>2", "KD>3", "reserve"]

#: Each column's first face-up card goes on the free card of the one before, so all pile up on column 5.
CHAIN = arranged(
    ". . . 8D . . 9C / . . . 8C . . 5S / . . . 4S . . 5H / . . . 4H . JD QD /"
    ". . . . . . 9S / 8S . . . . . 9H / 8H . . . . . 9D / . . ."
)
CHAIN_LINE = ["8S>5", "8H>5", "8D>5", "8C>5", "4S>5", "4H>5"]


def position_after(deal, actions, rules="classic"):
    game = Game.start(opening(rules, tuple(deal)))
    for action in actions:
        game.act(action)
    return game.position


def columns_after(deal, actions, rules="classic"):
    return [list(column) for column in board_of(position_after(deal, actions, rules)).columns]


def winning_line(deal, rules="classic"):
    return list(solve(opening(rules, tuple(deal))).moves)


def seeded_deals():
    return (list(deal_of(str(seed))) for seed in itertools.count(1))


def first_win(suits=lambda deal, line: True, rules="classic"):
    """The first seeded deal with a winning line that suits the test, and that line."""
    wins = ((deal, winning_line(deal, rules)) for deal in seeded_deals())
    return next((deal, line) for deal, line in wins if line and suits(deal, line))


def wander_until(reached, deals=None):
    """A deal, and random moves that lead to a position of the wanted kind."""
    chance = random.Random(1)
    for deal in deals or seeded_deals():
        position, line = opening("classic", tuple(deal)), []
        while len(line) < 60 and (moves := legal_moves(position)):
            line.append(chance.choice([move for move in moves if move != "reserve"] or moves))
            position = play(position, line[-1])
            if reached(position):
                return deal, line
    raise AssertionError("No deal leads to such a position.")
