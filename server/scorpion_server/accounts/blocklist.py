"""Names that nobody may take: the site's own, and those with a word on the operator's list.

A word matches whole words of a name, however they are disguised. So `admin` refuses "TheAdm1n", but not
"Badminton".
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, product

import regex
import unicodedata2

from scorpion_core.wire.errors import RefusalError
from scorpion_server.settings import DEFAULT_SITE_NAME
from scorpion_server.store.people.name_keys import skeletons_of, unstyled, without_invisibles
from scorpion_server.store.people.players import DELETED_NAME

_RESERVED_WORDS = ("admin", "admins", "administrator", "moderator", "moderators", "sysop")
#: These are ordinary among other words, as in "Smooth Operator".
_RESERVED_NAMES = (
    DELETED_NAME,
    DEFAULT_SITE_NAME,
    "Mod",
    "Official",
    "Operator",
    "Staff",
    "Support",
    "System",
)
#: Neighbouring words spell a shorter one by chance, as in "Ana L".
_SHORTEST_SPLIT_WORD = 6
#: Unicode's forms can make a name many times longer than it was typed.
_MOST_WORDS = 30

#: A shorter word with rn for m, or l for I, is often another word, as Burn is.
_SHORTEST_REDRAWN_WORD = 5
#: Two letters are a person's initials.
_FEWEST_SPELLED_LETTERS = 3

_ACCENTS = regex.compile("[\u0300-\u036f]")
_STAND_INS = (
    regex.compile(r"[013457@$!|]+(?=\p{L})"),
    # One digit after a short name, as in "Ana1", is only a number.
    regex.compile(r"[013457@$!|]+(?=\p{L})|(?<=\p{L})(?!(?<=(?<![\p{L}\d@$])\p{L}{1,3})\d\b)[013457@$]+"),
)
#: A run of letters, a run of digits, or one picture.
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{N}+|\p{So}")
#: Or a sign that does more than part words: `s&m` is not "S. M.", and `a$$` is not "A".
_WORD_OR_SIGN = regex.compile(_WORD.pattern + r"|[&$@!|*+#%]")
_PUNCTUATION = regex.compile(r"[^\p{L}\p{M}\p{N}\p{So} ]")
#: As in "Ana-L" and "S.M. Jones".
_BEFORE_AN_INITIAL = regex.compile(r"(?<=\p{Ll}|\b\p{Lu})[._-](?=\p{Lu}\b)")
_LETTERS = [str.maketrans("013457@$!|", f"o{one}eastas{one}{one}") for one in "il"]


class WordList:
    """Words and phrases. A `*` at either end of one lets the name's word go on there."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._whole: set[str] = set()
        self._parts: set[str] = set()
        for entry in entries:
            before, after = ("" if end == "*" else " " for end in (entry[0], entry[-1]))
            for key in _entry_keys(entry.strip("*")):
                (self._whole if before and after else self._parts).add(before + key + after)

    def is_in(self, name: str) -> bool:
        for words in _readings(name) if self._whole or self._parts else ():
            for keys in zip(*map(_keys, words), strict=True):
                text = _spaced(keys)
                if any(part in text for part in self._parts) or self._whole.intersection(_runs(words, keys)):
                    return True
        return False

    def is_all_of(self, name: str) -> bool:
        """Whether an entry is the whole name, but for numbers and signs."""
        letters = ("".join(word for word in words if word[0].isalpha()) for words in _readings(name))
        return any(f" {key} " in self._whole for each in letters for key in _keys(each))


class Blocklist:
    def __init__(self, words: Iterable[str] = (), site_name: str = DEFAULT_SITE_NAME) -> None:
        self._reserved_words = WordList(_RESERVED_WORDS)
        self._reserved_names = WordList((*_RESERVED_NAMES, site_name.replace("*", " ")))
        self._listed = WordList(words)

    def allows(self, name: str) -> bool:
        return not (self._is_reserved(name) or self.is_listed(name))

    def is_listed(self, name: str) -> bool:
        """Whether the operator's own list forbids it."""
        return self._listed.is_in(name)

    def check(self, name: str) -> None:
        if self._is_reserved(name):
            raise RefusalError("name_reserved")
        if self.is_listed(name):
            raise RefusalError("name_blocked")

    def _is_reserved(self, name: str) -> bool:
        return self._reserved_words.is_in(name) or self._reserved_names.is_all_of(name)


def has_word(entry: str) -> bool:
    return _WORD.search(_plain(entry)) is not None


def _plain(text: str) -> str:
    return unstyled(unicodedata2.normalize("NFKC", without_invisibles(text)))


def _entry_keys(entry: str) -> set[str]:
    words = _WORD_OR_SIGN.findall(_plain(entry).rstrip("!"))
    keys = {glue.join(each) for each in zip(*map(_keys, words), strict=True) for glue in (" ", "")}
    if sum(map(len, words)) >= _SHORTEST_REDRAWN_WORD:
        keys |= {key.replace("m", "rn") for key in keys}
        keys |= {key.replace("i", "l") for key in keys}
    return keys


def _keys(word: str) -> tuple[str, ...]:
    """Its skeletons, made letter by letter. Among capitals, an I does not pass for an L."""
    letters = word.replace("I", "i") if word.isupper() else word
    return tuple(map("".join, zip(*map(_letter_keys, letters), strict=True)))


@lru_cache(maxsize=4096)
def _letter_keys(letter: str) -> tuple[str, ...]:
    if letter in "0123456789":
        return letter, letter
    return tuple(each.replace("rn", "m") for each in skeletons_of(letter))


def _readings(name: str) -> set[tuple[str, ...]]:
    """Each way to take a name as words: with or without its accents, capitals, digits and punctuation."""
    plain = _plain(name)
    texts = {plain, _plain(_ACCENTS.sub("", unicodedata2.normalize("NFD", plain)))}
    texts |= {_with_letters(*each) for each in product(texts, _STAND_INS, _LETTERS)}
    texts |= {_split_at_capitals(text) for text in texts}
    texts |= {_PUNCTUATION.sub("", _BEFORE_AN_INITIAL.sub(" ", text)) for text in texts}
    readings = {tuple(word.findall(text)[:_MOST_WORDS]) for text in texts for word in (_WORD, _WORD_OR_SIGN)}
    return readings | {_with_initials_joined(words) for words in readings}


def _with_letters(text: str, stand_ins: regex.Pattern[str], letters: dict[int, int]) -> str:
    return stand_ins.sub(lambda match: match[0].translate(letters), text)


def _split_at_capitals(text: str) -> str:
    pairs = zip(f" {text}", text, strict=False)
    return "".join(f" {this}" if last.islower() and this.isupper() else this for last, this in pairs)


def _with_initials_joined(words: tuple[str, ...]) -> tuple[str, ...]:
    joined: list[str] = []
    for are_initials, group in groupby(words, lambda word: len(word) == 1 and word.isalpha()):
        run = list(group)
        joined += ["".join(run)] if are_initials and len(run) >= _FEWEST_SPELLED_LETTERS else run
    return tuple(joined)


def _runs(words: tuple[str, ...], keys: tuple[str, ...]) -> Iterator[str]:
    for start in range(len(keys)):
        for end in range(start + 1, len(keys) + 1):
            yield _spaced(keys[start:end])
            if sum(map(len, words[start:end])) >= _SHORTEST_SPLIT_WORD:
                yield f" {''.join(keys[start:end])} "


def _spaced(keys: Iterable[str]) -> str:
    return f" {' '.join(keys)} "
