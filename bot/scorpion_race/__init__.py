"""Scorpion solitaire for bot authors and researchers: the rules, the solver, records and strategies.

The names in `__all__` are public, and the modules that hold them are not. docs/library.md is the tutorial.
"""

from scorpion_core.notation import NotationError
from scorpion_core.records.record import Record
from scorpion_core.records.verify import BadRecordError
from scorpion_core.rules.board import Board
from scorpion_core.rules.deals import BadDealError
from scorpion_core.rules.moves import IllegalMoveError
from scorpion_core.solver.solution import Solution
from scorpion_race.game import Game, solve
from scorpion_race.records import read_records, verify
from scorpion_race.strategy import Strategy
from scorpion_race.view import View

__all__ = [
    "BadDealError",
    "BadRecordError",
    "Board",
    "Game",
    "IllegalMoveError",
    "NotationError",
    "Record",
    "Solution",
    "Strategy",
    "View",
    "read_records",
    "solve",
    "verify",
]
