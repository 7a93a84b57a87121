"""The cards of each pile, and which of them are marked as face down."""

from itertools import pairwise
from typing import NamedTuple

from scorpion_core.parsing.lines import Line, NotationError, Word
from scorpion_core.rules.cards import Card

_USE_BRACKETS = "Put face-down cards in brackets, as <9S>"


class TypedPile(NamedTuple):
    line: Line
    words: list[Word]


class Pile(NamedTuple):
    #: For messages: "line 3" or, on a board, "column 3".
    place: str
    cards: tuple[Card, ...]
    face_down: int


def cards_of(words: list[Word]) -> tuple[Card, ...]:
    if len(words) == 1 and words[0].means_nothing:
        return ()
    return tuple(map(_card_of, words))


def read_columns(columns: list[TypedPile]) -> list[Pile]:
    """A text marks face-down cards in one way: by brackets, failing that by a bar, failing that by case."""
    cards = [cards_of(column.words) for column in columns]
    columns = [
        TypedPile(line, words if held else []) for (line, words), held in zip(columns, cards, strict=True)
    ]
    face_down = [_in_brackets(column.words) for column in columns]
    if not any(face_down):
        face_down = _before_bar(columns) or _in_lower_case(columns) or face_down
    return list(map(Pile, (f"line {column.line.number}" for column in columns), cards, face_down))


def _card_of(word: Word) -> Card:
    if card := word.card:
        return card
    text = (f"<{word.text}>" if word.is_bracketed else word.text).upper()[:12]
    shown = text if text.isprintable() else ascii(text)
    raise NotationError(f"Line {word.line}: {shown} is not a card such as 9S, 10h or, face down, <9S>.")


def _in_brackets(words: list[Word]) -> int:
    for under, word in pairwise(words):
        if word.is_bracketed and not under.is_bracketed:
            raise NotationError(
                f"Line {word.line}: face-down {word.card} lies on a face-up card. List buried cards first."
            )
    return sum(word.is_bracketed for word in words)


def _before_bar(columns: list[TypedPile]) -> list[int] | None:
    """A sign that parts no column twice is a divider. One that does only stands between cards."""
    for sign in "|;":
        places = [
            [
                depth
                for depth, (under, word) in enumerate(pairwise(words), 1)
                if under.line == word.line and sign in line.text[under.start : word.start]
            ]
            for line, words in columns
        ]
        if max(map(len, places), default=0) == 1:
            if sign == "|":
                return [sum(each) for each in places]
            line = next(column.line for column, each in zip(columns, places, strict=True) if each)
            raise NotationError(
                f"Line {line.number}: the ; may mark face-down cards, or not. {_USE_BRACKETS}."
            )
    return None


def _in_lower_case(columns: list[TypedPile]) -> list[int] | None:
    """Lower case is a mark only if every column's free card is in capitals."""

    def is_lower(word: Word) -> bool:
        return word.text != word.text.upper()

    lower = [word for column in columns for word in column.words if is_lower(word)]
    if not lower or any(is_lower(word) for column in columns for word in column.words[-1:]):
        return None
    strays = [
        word
        for column in columns
        for under, word in pairwise(column.words)
        if is_lower(word) > is_lower(under)
    ]
    if len(lower) == len(strays) == 1:
        return None  # A slip of the shift key: this card lies on a face-up one.
    if strays or len(lower) == 1:
        word = (strays or lower)[0]
        raise NotationError(
            f"Line {word.line}: lower case, as in {word.text}, may mark face-down cards, or not. "
            f"{_USE_BRACKETS}, or write all cards in one case."
        )
    return [sum(map(is_lower, column.words)) for column in columns]
