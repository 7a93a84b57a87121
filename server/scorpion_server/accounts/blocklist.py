"""Names that nobody may take: the site's own, and those with a word on the operator's list.

A word matches whole words of a name, however they are disguised. So `admin` refuses "TheAdm1n", but not
"Badminton".
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby, product
from pathlib import Path

from scorpion_core.wire.errors import RefusalError
from scorpion_server.settings import SetupError
from scorpion_server.store.people.name_keys import skeletons_of, without_invisibles
from scorpion_server.store.people.players import DELETED_NAME

_RESERVED_WORDS = ("admin", "admins", "administrator", "moderator", "moderators", "sysop")
#: These are ordinary among other words, as in "Smooth Operator".
_RESERVED_NAMES = (DELETED_NAME, "Scorpion Race", "Mod", "Official", "Operator", "Staff", "Support", "System")
#: Neighbouring words spell a shorter one by chance, as in "Ana L".
_SHORTEST_SPLIT_WORD = 6
#: Unicode's forms can make a name many times longer than it was typed.
_MOST_WORDS = 30

_ACCENTS = re.compile("[\u0300-\u036f]")
_STAND_INS = (
    re.compile(r"[013457@$!|]+(?=[^\W\d_])"),
    re.compile(r"[013457@$!|]+(?=[^\W\d_])|(?<=[^\W\d_])[013457@$]+"),
)
_LETTERS = [str.maketrans("013457@$!|", f"o{one}eastas{one}{one}") for one in "il"]


class WordList:
    """Words and phrases. A `*` at either end of one lets the name's word go on there."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._whole: set[str] = set()
        self._parts: set[str] = set()
        for entry in entries:
            words = _words(_plain(entry))
            before, after = ("" if end == "*" else " " for end in (entry[0], entry[-1]))
            for key in {key for glue in (" ", "") for key in skeletons_of(glue.join(words))}:
                (self._whole if before and after else self._parts).add(before + key + after)

    def is_in(self, name: str) -> bool:
        for words in _readings(name):
            for keys in zip(*map(skeletons_of, words), strict=True):
                text = _spaced(keys)
                if any(part in text for part in self._parts) or self._whole.intersection(_runs(words, keys)):
                    return True
        return False

    def is_all_of(self, name: str) -> bool:
        """Whether an entry is the whole name, but for numbers and signs."""
        letters = ("".join(word for word in words if word[0].isalpha()) for words in _readings(name))
        return any(f" {key} " in self._whole for each in letters for key in skeletons_of(each))


class Blocklist:
    def __init__(self, words: Iterable[str] = ()) -> None:
        self._reserved_words = WordList(_RESERVED_WORDS)
        self._reserved_names = WordList(_RESERVED_NAMES)
        self._listed = WordList(words)

    def allows(self, name: str) -> bool:
        return not (self._is_reserved(name) or self._listed.is_in(name))

    def check(self, name: str) -> None:
        if self._is_reserved(name):
            raise RefusalError("name_taken", "That name is reserved.")
        if self._listed.is_in(name):
            raise RefusalError("name_taken", "That name has a word that this site does not allow.")

    def _is_reserved(self, name: str) -> bool:
        return self._reserved_words.is_in(name) or self._reserved_names.is_all_of(name)


def read_words(path: Path) -> tuple[str, ...]:
    """The entries of a file that has one a line, or several between commas, semicolons or tabs."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SetupError(f"Cannot read the list of words {path}: {error.strerror}.") from None
    except UnicodeError:
        text = None
    # UTF-16 without its mark decodes, into letters with NULs between them.
    if text is None or "\0" in text:
        raise SetupError(f"The list of words {path} is not UTF-8 text. Save it as UTF-8.")
    entries = []
    for number, line in enumerate(text.splitlines(), 1):
        for cell in re.split("[,;\t\u060c\u3001\uff0c]", line.partition("#")[0]):
            if entry := _plain(cell).strip().strip("\"'\u2018\u2019\u201c\u201d\ufeff\x1a").strip():
                if not _words(entry):
                    raise SetupError(f"Line {number} of {path} has {entry!r}, which is no word. Remove it.")
                entries.append(entry)
    return tuple(entries)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", without_invisibles(text))


def _readings(name: str) -> set[tuple[str, ...]]:
    """Each way to take a name as words: with or without its accents, capitals, digits and punctuation."""
    plain = _plain(name)
    texts = {plain, _plain(_ACCENTS.sub("", unicodedata.normalize("NFD", plain)))}
    texts |= {_with_letters(*each) for each in product(texts, _STAND_INS, _LETTERS)}
    texts |= {_split_at_capitals(text) for text in texts}
    texts |= {"".join(each for each in text if each == " " or _kind(each)) for text in texts}
    readings = {_words(text)[:_MOST_WORDS] for text in texts}
    return readings | {_with_initials_joined(words) for words in readings}


def _with_letters(text: str, stand_ins: re.Pattern[str], letters: dict[int, int]) -> str:
    return stand_ins.sub(lambda match: match[0].translate(letters), text)


def _split_at_capitals(text: str) -> str:
    pairs = zip(f" {text}", text, strict=False)
    return "".join(f" {this}" if last.islower() and this.isupper() else this for last, this in pairs)


def _with_initials_joined(words: tuple[str, ...]) -> tuple[str, ...]:
    joined: list[str] = []
    for are_initials, group in groupby(words, lambda word: len(word) == 1 and word.isalpha()):
        run = list(group)
        joined += ["".join(run)] if are_initials else run
    return tuple(joined)


def _words(text: str) -> tuple[str, ...]:
    return tuple("".join(group) for kind, group in groupby(text, _kind) if kind)


def _kind(character: str) -> str | None:
    """A word is a run of letters, of digits, or of one picture."""
    category = unicodedata.category(character)
    return character if category == "So" else {"L": "letter", "M": "letter", "N": "digit"}.get(category[0])


def _runs(words: tuple[str, ...], keys: tuple[str, ...]) -> Iterator[str]:
    for start in range(len(keys)):
        for end in range(start + 1, len(keys) + 1):
            yield _spaced(keys[start:end])
            if sum(map(len, words[start:end])) >= _SHORTEST_SPLIT_WORD:
                yield f" {''.join(keys[start:end])} "


def _spaced(keys: Iterable[str]) -> str:
    return f" {' '.join(keys)} "
