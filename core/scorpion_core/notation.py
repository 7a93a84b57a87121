"""A position as text: written one way, and read in the many ways that people type and save it."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from scorpion_core.rules.cards import DECK, FULL_SUITS, SUITS, Card
from scorpion_core.rules.position import COLUMNS, Position, RuleSet

RESERVE_CARDS = 3

# The UTF-32 marks come first, because the little-endian one begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧\u2010\u2013\u2014\u2212", "SSHHDDCC----")
#: Variation selectors (which make a suit an emoji), zero-width marks, DOS's end of file, terminal colours.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\x1a]|\x1b\\[[0-9;]*m")
_SEPARATORS = re.compile("[\\s,;|\"'\u2018\u2019\u201c\u201d]+")
_WORD = re.compile(r"<[^<>]*>|[^ <]+|<[^ <]*")
_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC])|([SHDC])(10|[2-9ATJQK])")
_RESERVE_LABEL = re.compile(r"(?:RESERVE|STOCK)\b ?[:=]?")
_COLUMN_LABEL = re.compile(r"(?:COL(?:UMN)? ?)?([1-7]) ?[:.)]|COL(?:UMN)? ?([1-7])\b")
_NOTHING = (["-"], ["--"], ["EMPTY"], ["NONE"], ["SPENT"])


class NotationError(ValueError):
    """Its text names the cause and, where there is one, the line."""


class _Line(NamedTuple):
    number: int
    cards: tuple[Card, ...]
    face_down: int


def write_position(position: Position) -> str:
    lines = [
        " ".join(f"<{card}>" if row < down else card for row, card in enumerate(column)) or "-"
        for column, down in zip(position.columns, position.hidden, strict=True)
    ]
    if position.reserve:
        lines.append(f"Reserve: {' '.join(position.reserve)}")
    return "\n".join(lines) + "\n"


def decode_text(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if 5 * data.count(0) > len(data):  # UTF-16 with no mark: the zeros are the high bytes of ASCII.
        big_endian = data[0::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_position(text: str, rules: RuleSet) -> Position:
    """Seven lines of cards, and the reserve unless it is spent; or raise NotationError."""
    columns, reserve = _read_lines(text)
    if len(columns) != COLUMNS:
        raise NotationError(_wrong_count(columns))
    for line in columns:
        if line.cards and line.face_down == len(line.cards):
            raise NotationError(f"Line {line.number}: the last card of a column is never face down.")
        if rules != "classic" and line.cards[line.face_down :][-13:] in FULL_SUITS.values():
            raise NotationError(
                f"Line {line.number} ends in a finished suit, which in {rules} has left. Leave its cards out."
            )
    if reserve and len(reserve.cards) not in (0, RESERVE_CARDS):
        raise NotationError(
            f"Line {reserve.number}: the reserve holds three cards or none, not {len(reserve.cards)}."
        )
    cleared = _check_deck([*columns, reserve] if reserve else columns, rules)
    cards, hidden = tuple(line.cards for line in columns), tuple(line.face_down for line in columns)
    return Position(rules, cards, hidden, reserve.cards if reserve else (), cleared)


def _read_lines(text: str) -> tuple[list[_Line], _Line | None]:
    columns: list[_Line] = []
    reserve = None
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = _tidy(raw)
        if label := _RESERVE_LABEL.match(line):
            if reserve:
                raise NotationError(f"Line {number}: the reserve was already given on line {reserve.number}.")
            # The reserve is face down whether or not its cards are written so.
            reserve = _read_cards(number, _words(re.sub("[<>]", " ", line[label.end() :])))
        elif (label := _COLUMN_LABEL.match(line)) and not _is_prose(_words(line[label.end() :])):
            if (given := int(label[1] or label[2])) != len(columns) + 1:
                raise NotationError(f"Line {number} is column {given}, but column {len(columns) + 1} is due.")
            columns.append(_read_cards(number, _words(line[label.end() :])))
        elif line and not _is_prose(_words(line)):
            columns.append(_read_cards(number, _words(line)))
    return columns, reserve


def _tidy(line: str) -> str:
    """In capitals, with letters for suits, one space for any separator, and no comment."""
    line = _INVISIBLE.sub("", unicodedata.normalize("NFKC", line)).translate(_SYMBOLS)
    return _SEPARATORS.sub(" ", line.partition("#")[0]).strip().upper()


def _words(line: str) -> list[str]:
    return [word.replace(" ", "") for word in _WORD.findall(line)]


def _is_prose(words: list[str]) -> bool:
    """A title or a note, as against a line of cards with a slip in it."""
    if words in _NOTHING:
        return False
    return 2 * sum(bool(_CARD.fullmatch(word.strip("<>"))) for word in words) < len(words)


def _read_cards(number: int, words: list[str]) -> _Line:
    cards: list[Card] = []
    face_down = 0
    for word in [] if words in _NOTHING else words:
        is_down = word.startswith("<") and word.endswith(">")
        if not (match := _CARD.fullmatch(word[1:-1] if is_down else word)):
            shown = ascii(word[:12]) if not word.isprintable() else word[:12]
            raise NotationError(f"Line {number}: {shown} is not a card such as 9S, 10h or, face down, <9S>.")
        card = (match[1] or match[4]).replace("10", "T") + (match[2] or match[3])
        if is_down and face_down < len(cards):
            raise NotationError(
                f"Line {number}: face-down {card} lies on a face-up card. List buried cards first."
            )
        face_down += is_down
        cards.append(card)
    return _Line(number, tuple(cards), face_down)


def _wrong_count(columns: list[_Line]) -> str:
    if not columns:
        return "There are no cards here. A position is seven lines of cards, such as: <9S> <2D> KH 10c"
    found = f"A position has {COLUMNS} columns, but this has {len(columns)}"
    if len(columns) > COLUMNS:
        return f'{found}. If line {columns[COLUMNS].number} is the reserve, begin it with "Reserve:".'
    numbers = ", ".join(str(line.number) for line in columns)
    return f"{found} (lines read as columns: {numbers}). Write - for an empty column."


def _check_deck(lines: list[_Line], rules: RuleSet) -> str:
    """Every card once, but for whole suits that have left the table, whose letters are returned."""
    places = {card: [line.number for line in lines for other in line.cards if other == card] for card in DECK}
    absent = [suit for suit in SUITS if not any(places[card] for card in FULL_SUITS[suit])]
    cleared = "" if rules == "classic" else "".join(absent)
    faults = [
        f"{card} is doubled, on line {' and line '.join(map(str, dict.fromkeys(numbers)))}."
        for card, numbers in places.items()
        if len(numbers) > 1
    ]
    if missing := [card for card in DECK if not places[card] and card[1] not in cleared]:
        faults.append(f"{' '.join(missing)} {'is' if len(missing) == 1 else 'are'} missing.")
        if absent and not cleared:
            faults.append("A finished suit leaves the table only in clearing and wasp.")
        elif len(faults) == 1:
            faults += _short_lines(lines, len(missing))
    if faults:
        raise NotationError(" ".join(faults))
    return cleared


def _short_lines(lines: list[_Line], missing: int) -> list[str]:
    """If this looks like a deal, with seven cards to a column, the lines where cards are lacking."""
    short = [line for line in lines[:COLUMNS] if len(line.cards) < COLUMNS]
    if sum(COLUMNS - len(line.cards) for line in short) == missing:
        return [f"Line {line.number} has only {len(line.cards)} cards." for line in short]
    if missing == RESERVE_CARDS and len(lines) == COLUMNS:
        return ['If they are the reserve, add a line that begins with "Reserve:".']
    return []
