"""Which moves are legal, and what they do. A move is text: `9S>3` or `reserve`."""

from msgspec import Struct

from scorpion_core.rules.cards import DECK, FULL_SUITS, NEXT_HIGHER, SUITS, Card
from scorpion_core.rules.position import COLUMNS, Column, Position, is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.wire.errors import RefusalError

RESERVE = "reserve"

#: Every card move, with its card and the index of its column.
CARD_MOVES: dict[str, tuple[Card, int]] = {
    f"{card}>{column + 1}": (card, column) for card in DECK for column in range(COLUMNS)
}


class IllegalMoveError(RefusalError, ValueError):
    """It tells nothing about a face-down card."""


class Outcome(Struct, frozen=True, gc=False):
    position: Position
    #: The face-down column cards or reserve cards that came into view.
    turned: tuple[Card, ...]
    #: The index of the column that the cards left; None for the reserve.
    source: int | None


def play(position: Position, move: str) -> Position:
    return outcome_of(position, move).position


def outcome_of(position: Position, move: str) -> Outcome:
    """Judge a move and make it, or raise IllegalMoveError."""
    columns = list(position.columns)
    if move == RESERVE:
        if not position.reserve:
            raise IllegalMoveError("reserve_spent")
        for index, card in enumerate(position.reserve):
            columns[index] += (card,)
        return _settle(position, columns, (0, 1, 2), position.reserve, None)

    if move not in CARD_MOVES:
        raise IllegalMoveError("not_a_move")
    card, target = CARD_MOVES[move]
    source, row = _find_face_up(position, card)
    if source == target:
        raise IllegalMoveError("already_in_column", card=card, column=target + 1)
    if not _takes(position, columns[target], card):
        raise _why_not(columns[target], card)
    columns[target] += columns[source][row:]
    columns[source] = columns[source][:row]
    return _settle(position, columns, (source, target), (), source)


def legal_moves(position: Position) -> list[str]:
    moves = [
        f"{card}>{target + 1}"
        for source, column in enumerate(position.columns)
        for card in column[position.hidden[source] :]
        for target, landing in enumerate(position.columns)
        if target != source and _takes(position, landing, card)
    ]
    return [*moves, RESERVE] if position.reserve else moves


def is_shift(position: Position, move: str) -> bool:
    """Whether a legal move only carries a whole column into an empty one."""
    if move == RESERVE:
        return False
    card, target = CARD_MOVES[move]
    return not position.columns[target] and _find_face_up(position, card)[1] == 0


def is_dead_end(position: Position) -> bool:
    return not is_won(position) and all(is_shift(position, move) for move in legal_moves(position))


def _find_face_up(position: Position, card: Card) -> tuple[int, int]:
    for index, column in enumerate(position.columns):
        if card in column and (row := column.index(card)) >= position.hidden[index]:
            return index, row
    # One wording for a card that is face down, in the reserve or gone, so a guess learns nothing.
    raise IllegalMoveError("card_not_face_up", card=card)


def _takes(position: Position, column: Column, card: Card) -> bool:
    if column:
        return NEXT_HIGHER.get(card) == column[-1]
    return card[0] == "K" or RULE_SETS[position.rules].any_card_fills


def _why_not(column: Column, card: Card) -> IllegalMoveError:
    if not column:
        return IllegalMoveError("empty_column_needs_king")
    if card not in NEXT_HIGHER:
        return IllegalMoveError("king_needs_empty_column")
    return IllegalMoveError("wrong_target", card=card, target=NEXT_HIGHER[card], found=column[-1])


def _settle(
    before: Position,
    columns: list[Column],
    touched: tuple[int, ...],
    turned: tuple[Card, ...],
    source: int | None,
) -> Outcome:
    """Let finished suits leave the touched columns, and turn up what is uncovered."""
    hidden, cleared = before.hidden, before.cleared
    for index in touched:
        column, down = columns[index], hidden[index]
        if len(column) >= 13 and RULE_SETS[before.rules].suits_leave:
            while len(column) - down >= 13 and column[-13:] == FULL_SUITS[column[-1][1]]:
                cleared = "".join(suit for suit in SUITS if suit in cleared + column[-1][1])
                column = columns[index] = column[:-13]
        if down and len(column) == down:
            hidden = (*hidden[:index], down - 1, *hidden[index + 1 :])
            turned += (column[-1],)
    reserve = () if source is None else before.reserve
    return Outcome(Position(before.rules, tuple(columns), hidden, reserve, cleared), turned, source)
