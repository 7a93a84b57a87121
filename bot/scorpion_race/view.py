"""A game as its player sees it. A view is built from boards alone, so it has no hidden card to give away."""

from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct

from scorpion_core.knowledge import Knowledge, kept_after
from scorpion_core.rules.board import Board, board_of
from scorpion_core.rules.cards import FACE_DOWN
from scorpion_core.rules.moves import RESERVE, legal_moves
from scorpion_core.rules.position import Position, RuleSet
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.unseen import relabel
from scorpion_race.drawing import as_svg, as_text

if TYPE_CHECKING:
    from scorpion_race.game import Game


class View(Struct, frozen=True, dict=True):
    """What a player with a perfect memory knows."""

    board: Board
    #: Every action so far, with each undo and restart.
    history: tuple[str, ...]
    #: The moves that have not been taken back.
    kept_moves: tuple[str, ...]
    #: The cards that have never been face up, in the order of a new deck.
    unseen: tuple[str, ...]
    #: As `Knowledge` has it: the unseen cards stand in for one another.
    _opening: Position
    _hidden: tuple[int, ...]

    @property
    def rules(self) -> RuleSet:
        return self._opening.rules

    @cached_property
    def legal_moves(self) -> list[str]:
        """Such as "9S>3" and "reserve". Undo and restart are not listed."""
        reserve = (FACE_DOWN,) * self.board.reserve
        return legal_moves(Position(self._opening.rules, self.board.columns, self._hidden, reserve))

    def sample(self, seed: int | str) -> "Game":
        """A whole game that looks just like this one, with the unseen cards shuffled by the seed.

        A card that was seen, and is face down again after an undo, is in its true place.
        """
        from scorpion_race.game import game_behind  # A game has a view, so that module imports this one.

        order = Random(seed).sample(self.unseen, len(self.unseen))
        return game_behind(self, relabel(self._opening, dict(zip(self.unseen, order, strict=True))))

    def __repr__(self) -> str:
        return as_text(self.board)

    def _repr_svg_(self) -> str:
        return as_svg(self.board)


def view_of(known: Knowledge, history: tuple[str, ...] = ()) -> View:
    position = known.position
    return View(board_of(position), history, known.kept, known.unseen, known.opening, position.hidden)


def view_after(view: View, action: str, board: Board) -> View:
    """Take in an action, and the board that it led to."""
    hidden = tuple([column.count(FACE_DOWN) for column in board.columns])
    opening, unseen = view._opening, view.unseen
    if unseen and (action == RESERVE or hidden < view._hidden):
        known = knowledge_of(view).learning(action, board)
        opening, unseen = known.opening, known.unseen
    return View(board, (*view.history, action), kept_after(view.kept_moves, action), unseen, opening, hidden)


def knowledge_of(view: View) -> Knowledge:
    """A face-down card never moves, so the opening says what lies under the board."""
    opening, board = view._opening, view.board
    columns = [
        dealt[:down] + column[down:]
        for dealt, column, down in zip(opening.columns, board.columns, view._hidden, strict=True)
    ]
    cleared = "".join(board.finished) if RULE_SETS[opening.rules].suits_leave else ""
    reserve = opening.reserve if board.reserve else ()
    position = Position(opening.rules, tuple(columns), view._hidden, reserve, cleared)
    return Knowledge(opening, view.unseen, view.kept_moves, position)
