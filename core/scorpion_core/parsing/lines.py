"""Lines of typed text, and the words on them."""

import re
import unicodedata
from typing import NamedTuple

from scorpion_core.rules.cards import Card

_SUIT = "[♠♤♥♡♦♢♣♧]"
_SPACED_SUIT = re.compile(rf"(?<!\w)(?<!{_SUIT})(10|[2-9ATJQK]) ({_SUIT})(?!\w)", re.IGNORECASE)
_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧\u2010\u2013\u2014\u2212[]()", "SSHHDDCC----<><>")
#: Variation selectors (which make a suit an emoji), zero-width marks, DOS's end of file, terminal colours.
_INVISIBLE = re.compile(
    "[\ufe0e\ufe0f\ufeff\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\x1a]|\x1b\\[[0-9;]*m"
)
_QUOTES = re.compile("[\"'\u2018\u2019\u201c\u201d]")
_WORD = re.compile(r"<([^<>]*)>|<?[^\s,;|<]+|<")
_PLAIN_WORD = re.compile(r"[^\s,;|]+")
_CARD = re.compile(r"(10|[2-9ATJQK])([SHDC])|([SHDC])(10|[2-9ATJQK])")
_NOTHING = ("-", "--", "EMPTY", "NONE", "SPENT")
_HASH_LABEL = re.compile(r"^([\s,;|]*(?:(?:COL(?:UMN)?|PILE) *)?)#([1-7])\b[:.]?", re.IGNORECASE)


class NotationError(ValueError):
    """Its text names the cause and, where there is one, the line."""


class Line(NamedTuple):
    number: int
    #: With letters for suits, angle brackets for any, and no quotation mark or comment.
    text: str
    has_comment: bool


class Word(NamedTuple):
    line: int
    start: int
    text: str
    is_bracketed: bool

    @property
    def card(self) -> Card | None:
        match = _CARD.fullmatch(self.text.upper())
        return match and (match[1] or match[4]).replace("10", "T") + (match[2] or match[3])

    @property
    def means_nothing(self) -> bool:
        return self.text.upper() in _NOTHING


def lines_of(text: str) -> list[Line]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    # The space goes behind the card, so that a board's columns stay in line.
    text = _SPACED_SUIT.sub(r"\1\2 ", text)
    lines = re.split(r"\r\n|\r|\n", _QUOTES.sub(" ", text).translate(_SYMBOLS))
    if not lines[-1]:
        lines.pop()
    # "#1" labels a column if the other six are labelled so too. Otherwise it begins a comment.
    if len({label[2] for line in lines if (label := _HASH_LABEL.match(line))}) == 7:
        lines = [_HASH_LABEL.sub(r"\1\2:", line) for line in lines]
    return [Line(number, line.partition("#")[0], "#" in line) for number, line in enumerate(lines, 1)]


def words_of(line: Line, start: int = 0) -> list[Word]:
    """One pair of brackets may hold several cards."""
    words = []
    for match in _WORD.finditer(line.text, start):
        if match[1] is None:
            words.append(Word(line.number, match.start(), match[0], is_bracketed=False))
        elif _CARD.fullmatch(joined := match[1].replace(" ", "").upper()) or not joined:
            words.append(Word(line.number, match.start(1), joined, is_bracketed=True))
        else:
            inside = _PLAIN_WORD.finditer(line.text, *match.span(1))
            words += [Word(line.number, each.start(), each[0], is_bracketed=True) for each in inside]
    return words


def is_prose(words: list[Word]) -> bool:
    """A title or a note, as against a line of cards with a slip in it."""
    if len(words) == 1 and words[0].means_nothing:
        return False
    # A board's row may be mostly gaps, but a rule under a title is nothing else.
    filled = [word for word in words if not word.means_nothing] or words
    return 2 * sum(bool(_CARD.fullmatch(word.text.strip("<>*").upper())) for word in filled) < len(filled)
