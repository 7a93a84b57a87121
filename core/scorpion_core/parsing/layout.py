"""Which words belong to which pile: a line for each column, or a board whose columns run down the page."""

import re
from typing import NamedTuple

from scorpion_core.parsing.lines import Line, NotationError, Word, is_prose, lines_of, words_of
from scorpion_core.parsing.piles import Pile, TypedPile, cards_of, read_columns
from scorpion_core.rules.position import COLUMNS

IF_ROWS = "If the columns run down the page, put a line with 1 2 3 4 5 6 7 above them."

_RESERVE = 0
_MARGIN = r"[\s,;|]*"
_RESERVE_LABEL = re.compile(rf"{_MARGIN}(?:RESERVE|STOCK|TALON)\b\s*([:=])?", re.IGNORECASE)
_COLUMN_LABEL = re.compile(
    rf"{_MARGIN}(?:(?:COL(?:UMN)?|PILE)\s*([1-7])\b\s*[:.>]?|<?([1-7])(?:\s*[:.>]|(?=[\s,;|])))",
    re.IGNORECASE,
)
#: A line of the solution that `scorpion solve` prints below its board.
_MOVE = re.compile(r"\s*\d+\.\s+(?:\w\w>[1-7]|reserve\s+deal)\s")
_HEADINGS = [str(number) for number in range(1, COLUMNS + 1)]
#: Three rows of a deal, each with four cards face down, were they taken for columns.
_DEAL_ON_ITS_SIDE = [4, 4, 4, 0, 0, 0, 0]


class _Entry(NamedTuple):
    """A line of cards, labelled with a column's number, with `_RESERVE`, or not at all."""

    label: int | None
    pile: TypedPile


def read_piles(text: str) -> tuple[list[Pile], Pile | None]:
    """The columns, however many there are, and the reserve if it is given."""
    lines = lines_of(text)
    heading = next((line for line in lines if _headings(line)), None)
    entries = [entry for line in lines if line is not heading and (entry := _entry_of(line))]
    is_board = heading is not None and not any(entry.label for entry in entries)
    entries = _join_bare_labels(entries, is_board)
    reserve = _reserve_in([entry.pile for entry in entries if entry.label == _RESERVE])
    entries = [entry for entry in entries if entry.label != _RESERVE]
    if heading and is_board:
        columns = read_columns(_columns_under(heading, [entry.pile for entry in entries]))
        return [each._replace(place=f"column {n}") for n, each in enumerate(columns, 1)], reserve

    if 0 < len(entries) < COLUMNS and not any(entry.label for entry in entries):
        entries = _with_empty_lines(entries, lines)
    for due, (label, pile) in enumerate(entries, 1):
        if label not in (None, due):
            raise NotationError(f"Line {pile.line.number} is column {label}, but column {due} is due.")
    columns = read_columns([entry.pile for entry in entries])
    if [each.face_down for each in columns] == _DEAL_ON_ITS_SIDE and not entries[0].label:
        raise NotationError(
            f"{columns[0].place.capitalize()} looks like a row of the board, not a column. {IF_ROWS} "
            'If not, begin it with "1:".'
        )
    return columns, reserve


def _entry_of(line: Line) -> _Entry | None:
    if _MOVE.match(line.text):
        return None
    if label := _RESERVE_LABEL.match(line.text):
        words = words_of(line, label.end())
        if label[1] or not is_prose(words):
            return _Entry(_RESERVE, TypedPile(line, words))
    if (label := _COLUMN_LABEL.match(line.text)) and not is_prose(words := words_of(line, label.end())):
        return _Entry(int(label[1] or label[2]), TypedPile(line, words))
    words = words_of(line)
    return _Entry(None, TypedPile(line, words)) if words and not is_prose(words) else None


def _join_bare_labels(entries: list[_Entry], is_board: bool) -> list[_Entry]:
    """A label by itself takes the next line's cards, if there are lines to spare. Otherwise it is empty."""
    spare = sum(entry.label != _RESERVE for entry in entries) - COLUMNS
    joined: list[_Entry] = []
    for entry in entries:
        if (is_board or spare > 0) and entry.label is None and joined and not joined[-1].pile.words:
            joined[-1] = _Entry(joined[-1].label, entry.pile)
            spare -= 1
        else:
            joined.append(entry)
    return joined


def _with_empty_lines(entries: list[_Entry], lines: list[Line]) -> list[_Entry]:
    """PySolFC prints an empty column as an empty line. They count if just one run of lines makes seven."""
    filled = {entry.pile.line.number: entry for entry in entries}
    empty = {
        line.number: _Entry(None, TypedPile(line, []))
        for line in lines
        if not line.has_comment and not words_of(line)
    }
    usable = empty | filled
    runs = [range(start, start + COLUMNS) for start in range(max(filled) - COLUMNS + 1, min(filled) + 1)]
    whole = [run for run in runs if all(number in usable for number in run)]
    return [usable[number] for number in whole[0]] if len(whole) == 1 else entries


def _reserve_in(piles: list[TypedPile]) -> Pile | None:
    if len(piles) > 1:
        raise NotationError(
            f"Line {piles[1].line.number}: the reserve was already given on line {piles[0].line.number}."
        )
    # It is face down whether or not its cards are written so.
    return Pile(f"line {piles[0].line.number}", cards_of(piles[0].words), 0) if piles else None


def _headings(line: Line) -> list[Word]:
    words = [word for word in words_of(line) if word.text.upper() not in ("COL", "COLUMN", "PILE")]
    return words if [word.text.rstrip(":.") for word in words] == _HEADINGS else []


def _columns_under(heading: Line, rows: list[TypedPile]) -> list[TypedPile]:
    columns: list[list[Word]] = [[] for _ in range(COLUMNS)]
    for depth, (line, words) in enumerate(rows):
        for index, word in enumerate(words):
            if word.means_nothing:
                continue
            column = index if len(words) == COLUMNS else _column_of(word, line, heading)
            if column is None or len(columns[column]) != depth:
                raise NotationError(
                    f"Line {line.number}: {word.text[:12]!r} is not in line with a column's cards. "
                    "Put each card under its column's number, or write - in each gap."
                )
            columns[column].append(word)
    return [TypedPile(heading, words) for words in columns]


def _column_of(word: Word, row: Line, heading: Line) -> int | None:
    """By its cell if the board has cells, and otherwise by the number that stands above it."""
    headings = _headings(heading)
    for sign in "\t,;|":
        cells = [heading.text.count(sign, 0, each.start) for each in headings]
        if len(set(cells)) == COLUMNS:
            cell = row.text.count(sign, 0, word.start)
            return cells.index(cell) if cell in cells else None
    above = [index for index, each in enumerate(headings) if abs(each.start - word.start) <= 1]
    has_room = headings[1].start - headings[0].start > len(word.text)
    return above[0] if len(above) == 1 and has_room else None
