"""The forms in which names are compared.

Keys and skeletons are stored. A change to either, or to the library's data, needs a migration that makes
them again.
"""

import re
import unicodedata
from typing import NamedTuple

from confusable_homoglyphs.utils import load

# Nothing invisible may tell two names apart.
_INVISIBLE = re.compile(
    "[\u200c\u200d\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)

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


def name_key(name: str) -> str:
    """The same whatever the name's case or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", without_invisibles(name)).casefold())
    return " ".join(folded.split())


def typed_key(name: str) -> str:
    """The same whichever keyboard typed the name, too."""
    return name_key(name.translate(_PLAIN_PUNCTUATION))


def skeletons_of(name: str) -> Skeletons:
    return Skeletons(_skeleton(name.translate(_PLAIN_PUNCTUATION)), _skeleton(typed_key(name)))


def _skeleton(text: str) -> str:
    """That of UTS 39, without case. Folding brings new letters with lookalikes, such as m for rn."""
    folded = name_key(unicodedata.normalize("NFD", text).translate(_PROTOTYPES))
    return unicodedata.normalize("NFD", folded).translate(_PROTOTYPES).casefold()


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
