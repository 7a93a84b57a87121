"""The operator's file of blocked words: a plain list, or a table with a column of words."""

import csv
import re
from pathlib import Path

from scorpion_core.parsing.files import UNREADABLE, decode_text
from scorpion_server.accounts.blocklist import has_word
from scorpion_server.settings import SetupError
from scorpion_server.store.people.name_keys import without_invisibles

_COMMENT = re.compile(r"(?:^|\s)#.*")
_SEPARATOR = re.compile("[,;\t\u060c\u3001\uff0c\uff1b]")
_AROUND = " \t\u00a0\u3000\"'\u2018\u2019\u201c\u201d\x1a"
_WORD_HEADING = re.compile(
    r"(?:(?:bad|banned|blocked|swear)[ _-]?)?(?:words?|terms?|phrases?|text|entry|profanity)", re.IGNORECASE
)
_OTHER_HEADING = re.compile(
    r"(?:id|category|severity|rating|level|language|locale|notes?)(?:_\w+)?", re.IGNORECASE
)
_TOTAL = re.compile(r"[,\d]*(?:grand )?(?:totals?|sum|count)(?: words)?[ ,:][\W\d]*", re.IGNORECASE)

#: A line's number, and its cells.
_Row = tuple[int, list[str]]


def read_words(path: Path) -> tuple[str, ...]:
    try:
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read the list of words {path}: {error.strerror}.") from None
    if UNREADABLE in text or "\0" in text:
        raise SetupError(f"The list of words {path} is not UTF-8 text. Save it as UTF-8.")
    lines = [_COMMENT.sub("", line) for line in without_invisibles(text).splitlines()]
    try:
        rows = _word_column(lines, path)
    except csv.Error as error:
        raise SetupError(f"Cannot read the table {path}: {error}.") from None
    if rows is None:
        rows = _filled(list(enumerate(map(_SEPARATOR.split, lines), 1)))
        _check_not_a_table(rows, path)
    entries = [(number, cell) for number, cells in rows for cell in cells if cell]
    for number, entry in entries:
        if not has_word(entry):
            raise SetupError(f"Line {number} of {path} has {entry!r}, which is no word. Remove it.")
    return tuple(entry for _, entry in entries)


def _filled(rows: list[_Row]) -> list[_Row]:
    trimmed = [(number, [cell.strip(_AROUND) for cell in cells]) for number, cells in rows]
    return [(number, cells) for number, cells in trimmed if any(cells)]


def _word_column(lines: list[str], path: Path) -> list[_Row] | None:
    """None unless a row of headings names it. Only titles, of one cell each, may stand above that row."""
    for delimiter in ",;\t":
        reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
        rows = _filled([(reader.line_num, cells) for cells in reader])
        start = next((index for index, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), None)
        if start is None:
            continue
        (number, headings), *body = rows[start:]
        columns = [index for index, cell in enumerate(headings) if _WORD_HEADING.fullmatch(cell)]
        has_columns = 2 * sum(len(cells) > 1 for _, cells in body) > len(body)
        if not columns or not (has_columns or any(map(_OTHER_HEADING.fullmatch, headings))):
            continue
        if len(columns) > 1:
            named = " and ".join(repr(headings[index]) for index in columns)
            raise SetupError(f"Line {number} of {path} has the columns {named}. Keep the one with the words.")
        column = slice(columns[0], columns[0] + 1)
        return _filled(
            [(number, "".join(cells[column]).splitlines()) for number, cells in _without_total(body)]
        )
    if _is_spreadsheet(path) and lines and _WORD_HEADING.fullmatch(lines[0].strip(f"{_AROUND},;")):
        return _without_total(_filled(list(enumerate(map(_SEPARATOR.split, lines), 1)))[1:])
    return None


def _without_total(rows: list[_Row]) -> list[_Row]:
    """A spreadsheet may end with a row that has only that label and figures."""
    return rows[:-1] if rows and _TOTAL.fullmatch(",".join(rows[-1][1])) else rows


def _check_not_a_table(rows: list[_Row], path: Path) -> None:
    """A list has no reason to repeat itself down a column, or to have a column of numbers."""
    wide = [(number, cells) for number, cells in rows if sum(map(bool, cells)) > 1]
    if len(wide) < 2 or 2 * len(wide) <= len(rows):
        return
    columns = [list(filter(None, column)) for column in zip(*(cells for _, cells in wide), strict=False)]
    if (
        _is_spreadsheet(path)
        or any(map(_OTHER_HEADING.fullmatch, wide[0][1]))
        or any(4 * len(set(column)) < 3 * len(column) for column in columns)
        or any("".join(column[1:]).isdigit() for column in columns)
    ):
        raise SetupError(
            f"From line {wide[0][0]}, {path} looks like a table, but no column is headed 'word'. "
            "Give the column of words that heading, or write one word a line."
        )


def _is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in (".csv", ".tsv")
