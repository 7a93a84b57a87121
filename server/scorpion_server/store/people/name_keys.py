"""The forms in which names are compared.

Keys and skeletons are stored, so all Unicode data here comes from pinned libraries, and none from Python's
own tables. A change to either form, or to a library's data, needs a migration that makes them again.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import regex
import unicodedata2
from confusable_homoglyphs.utils import load

# Nothing invisible may tell two names apart. The last four are blanks that Unicode does not call ignorable.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\ufffc\U00016fe4\U0001d159]")
_UNFOLDED = regex.compile(r"\p{Changes_When_Casefolded}")
#: Only the first two planes have letters with case.
_FOLDED = _UNFOLDED.sub("", "".join(regex.findall(r"\p{Cased}", "".join(map(chr, range(0x20000))))))
#: Turkish pairs I with a dotless i, and a dotted capital with i.
_ANY_I = regex.compile("[i\u0131]\u0307*")
#: Styles of the Latin alphabet that neither normalisation nor UTS 39 leads back to it.
_STYLED_LETTER = regex.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL LETTER|LATIN LETTER SMALL CAPITAL) ([A-Z])")

#: What keyboards and their "smart punctuation" type for an apostrophe, a quotation mark and a hyphen.
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u05f3\u2018\u2019\u201b\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)


class Skeletons(NamedTuple):
    """Two names look alike if they share either skeleton.

    One would not do: I looks like l, and is the capital of i, yet Kai does not look like Kal.
    """

    as_written: str
    lower_case: str


def without_invisibles(text: str) -> str:
    return _INVISIBLE.sub("", text)


def unstyled(text: str) -> str:
    return "".join(map(_unstyled, text))


def name_key(name: str) -> str:
    """The same whatever the name's case or Unicode form."""
    folded = _fold(unicodedata2.normalize("NFKD", without_invisibles(name)))
    return " ".join(unicodedata2.normalize("NFKC", folded).split())


def typed_key(name: str) -> str:
    """The same whichever keyboard typed the name, too."""
    letters = unicodedata2.normalize("NFD", name_key(name.translate(_PLAIN_PUNCTUATION)))
    return name_key(_ANY_I.sub("i", letters))


@lru_cache(maxsize=256)  # Taking a name asks several times.
def skeletons_of(name: str) -> Skeletons:
    # The palochka is drawn as l. The library pairs it with i, which the second skeleton keeps.
    as_written = name.translate(_PLAIN_PUNCTUATION).replace("\u04cf", "l")
    return Skeletons(_skeleton(as_written), _skeleton(unstyled(typed_key(name))))


def _skeleton(text: str) -> str:
    """That of UTS 39, without case. Each step brings new letters with lookalikes, such as m for rn."""
    for form in ("NFD", "NFKD"):
        text = unicodedata2.normalize(form, text).translate(_PROTOTYPES)
    return _fold(unicodedata2.normalize("NFD", name_key(text)).translate(_PROTOTYPES))


def _unstyled(character: str) -> str:
    match = _STYLED_LETTER.fullmatch(unicodedata2.name(character, ""))
    return match[1].lower() if match else character


def _fold(text: str) -> str:
    """What `str.casefold` does to decomposed text, but the same in every Python."""
    return _UNFOLDED.sub(lambda match: _fold_letter(match[0]), text)


@cache
def _fold_letter(letter: str) -> str:
    if letter in "\u00df\u1e9e":
        return "ss"
    match = regex.search(letter, _FOLDED, regex.IGNORECASE)
    return match[0] if match else letter


def _read_prototypes() -> dict[int, str]:
    """The library lists each of Unicode's pairs both ways round, so a prototype is what has most partners."""
    partners = {
        # It keeps the direction marks that Unicode's file puts around right-to-left letters.
        text.strip("\u200e"): [each["c"].strip("\u200e") for each in entries]
        for text, entries in load("confusables.json").items()
    }
    return {
        ord(text): min(text, *others, key=lambda each: (-len(partners[each]), -len(each), each))
        for text, others in partners.items()
        if len(text) == 1
    }


_PROTOTYPES = _read_prototypes()
