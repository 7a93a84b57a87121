"""A whole game, face-down cards included, and the solver."""

from collections.abc import Mapping
from copy import copy
from secrets import token_hex

from msgspec.structs import replace

from scorpion_core.knowledge import Knowledge
from scorpion_core.notation import read_position, write_position
from scorpion_core.records.record import Record
from scorpion_core.rules import game as core
from scorpion_core.rules.board import Board, board_of
from scorpion_core.rules.cards import SUITS
from scorpion_core.rules.deals import check_deal, deal_of
from scorpion_core.rules.moves import IllegalMoveError, legal_moves
from scorpion_core.rules.position import Position, RuleSet, opening
from scorpion_core.rules.rule_sets import RULE_SETS, STANDARD_RULES
from scorpion_core.rules.scoring import progress
from scorpion_core.solver import solve as solver
from scorpion_core.solver.budget import DEFAULT_BUDGET
from scorpion_core.solver.solution import Solution
from scorpion_race.drawing import as_svg, as_text
from scorpion_race.records import as_record
from scorpion_race.view import View, view_after, view_of


class Game:
    """The deal of a seed, as every server deals it. With no seed it is a random deal, which may be lost."""

    #: None for a game that came from text, from a chosen list of cards, or from `View.sample`.
    seed: str | None
    _game: core.Game
    _view: View

    def __init__(self, seed: str | int | None = None, rules: RuleSet = STANDARD_RULES) -> None:
        seed = token_hex(8) if seed is None else str(seed)
        self._begin(opening(_checked(rules), deal_of(seed)), seed)

    @staticmethod
    def from_text(text: str, rules: RuleSet = STANDARD_RULES) -> "Game":
        """Start from a position as `to_text` writes it, or as people type it. Raises NotationError."""
        return game_at(read_position(text, _checked(rules)))

    @staticmethod
    def from_record(
        record: Record | Mapping[str, object], seat: int = 0, actions: int | None = None
    ) -> "Game":
        """A seat's game after so many of its actions, by default all. The record may be decoded JSON."""
        record = as_record(record)
        if not 0 <= seat < len(record.seats):
            raise ValueError(f"The record has seats 0 to {len(record.seats) - 1}, and no seat {seat}.")
        game = game_at(opening(record.rules, check_deal(record.deal)), record.seed)
        for action in record.seats[seat].actions[:actions]:
            game.play(action.move)
        return game

    @property
    def rules(self) -> RuleSet:
        return self._game.opening.rules

    @property
    def view(self) -> View:
        """What a strategy would be given now."""
        return self._view

    @property
    def board(self) -> Board:
        """The table, with "??" for each face-down card."""
        return self._view.board

    @property
    def history(self) -> tuple[str, ...]:
        """Every action so far, with each undo and restart."""
        return self._view.history

    @property
    def is_won(self) -> bool:
        return len(self._view.board.finished) == len(SUITS)

    @property
    def progress(self) -> int:
        """From 0 to 100, as a race counts it."""
        return progress(self._game.position)

    def legal_moves(self) -> list[str]:
        """Such as "9S>3", which carries the 9 of spades to column 3, and "reserve"."""
        return legal_moves(self._game.position)

    def play(self, move: str) -> None:
        """Play a move, "undo" or "restart". If it is illegal, raise IllegalMoveError and change nothing."""
        if not isinstance(move, str):
            raise IllegalMoveError("not_a_move")
        self._game.act(move)
        self._view = view_after(self._view, move, board_of(self._game.position))

    def undo(self) -> None:
        self.play(core.UNDO)

    def copy(self) -> "Game":
        return copy(self)

    def to_text(self) -> str:
        """The position with its face-down cards, which `from_text` and `scorpion solve` read."""
        return write_position(self._game.position)

    def __copy__(self) -> "Game":
        other = Game.__new__(Game)
        other.seed, other._view = self.seed, self._view
        other._game = replace(self._game, line=list(self._game.line))
        return other

    def __repr__(self) -> str:
        return as_text(self.board)

    def _repr_svg_(self) -> str:
        return as_svg(self.board)

    def _begin(self, start: Position, seed: str | None) -> None:
        self.seed, self._game = seed, core.Game.start(start)
        self._view = view_of(Knowledge.at_opening(start.rules, board_of(start)))


def solve(game: Game, budget: int = DEFAULT_BUDGET) -> Solution:
    """Whether the game can be won from here with no undo, and how. The solver sees the face-down cards.

    The verdict is "winnable", "unwinnable" or, after looking at `budget` positions, "unknown".
    """
    if not isinstance(game, Game):
        raise TypeError(f"solve takes a Game, not a {type(game).__name__}. A view's `sample` gives one.")
    return solver.solve(game._game.position, budget)


def game_at(start: Position, seed: str | None = None) -> Game:
    game = Game.__new__(Game)
    game._begin(start, seed)
    return game


def game_behind(view: View, start: Position) -> Game:
    """The game that has this view, if it began at `start`."""
    game = Game.__new__(Game)
    game.seed, game._game, game._view = None, core.Game.start(start), view
    for move in view.kept_moves:
        game._game.act(move)
    return game


def _checked(rules: RuleSet) -> RuleSet:
    if rules not in RULE_SETS:
        raise ValueError(f"The rules are one of {', '.join(RULE_SETS)}, not {rules!r}.")
    return rules
