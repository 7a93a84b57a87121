"""Players' names: in any script, with nothing invisible, and none reserved."""

import random
from collections.abc import Iterator

import unicodedata2

from scorpion_core.wire.errors import RefusalError
from scorpion_server.accounts.blocklist import Blocklist
from scorpion_server.house_bots import is_house_name
from scorpion_server.store.people.name_keys import name_key, without_invisibles

MAX_LENGTH = 30

# Persian, the Indic scripts and emoji need the joiners.
_JOINERS = "\u200c\u200d"

_MOODS = (
    "Amber", "Bold", "Brisk", "Calm", "Clever", "Dapper", "Eager", "Gentle", "Golden", "Jolly", "Keen",
    "Lively", "Lucky", "Mellow", "Merry", "Nimble", "Patient", "Plucky", "Quiet", "Sandy", "Steady",
    "Sunny", "Swift", "Witty",
)  # fmt: skip
_ANIMALS = (
    "Addax", "Beetle", "Camel", "Caracal", "Coyote", "Cricket", "Falcon", "Fennec", "Gazelle", "Gecko",
    "Hare", "Ibex", "Iguana", "Jackal", "Jerboa", "Lark", "Lizard", "Meerkat", "Oryx", "Owl", "Quail",
    "Raven", "Skink", "Tortoise",
)  # fmt: skip


def clean_name(text: str, blocklist: Blocklist) -> str:
    """Return a new name as it will be shown, or refuse it."""
    name = well_formed_name(text)
    if len(name) > MAX_LENGTH or all(unicodedata2.category(each)[0] in "MZ" for each in name_key(name)):
        raise _wrong_length()
    _refuse_among(name, ("Cf", "Co"), "invisible")
    # What such a character will look like, and be compared as, is not settled.
    _refuse_among(name, ("Cn",), "unknown")
    blocklist.check(name)
    return name


def well_formed_name(text: str) -> str:
    """All that signing in asks of a name, since a member may have had theirs before a rule was made."""
    name = " ".join(unicodedata2.normalize("NFC", text).split())
    if not name or len(without_invisibles(name)) > MAX_LENGTH:
        raise _wrong_length()
    _refuse_among(name, ("Cc", "Cs"), "invisible")
    return name


def _wrong_length() -> RefusalError:
    return RefusalError("name_length", most=MAX_LENGTH)


def _refuse_among(name: str, categories: tuple[str, ...], kind: str) -> None:
    for character in name:
        if unicodedata2.category(character) in categories and character not in _JOINERS:
            raise RefusalError("name_character", kind=kind, code_point=f"U+{ord(character):04X}")


def candidates(wanted: str | None, blocklist: Blocklist) -> Iterator[str]:
    """The wanted name or a friendly one, and then the same with ever longer numbers."""
    friendly = (f"{random.choice(_MOODS)} {random.choice(_ANIMALS)}" for _ in range(20))
    name = wanted or next((each for each in friendly if not blocklist.is_listed(each)), "Guest")
    mark = "#" if is_house_name(name) else ""
    if not mark:
        yield name
    for digits in range(2, 12):
        number = f"{mark}{random.randrange(10 ** (digits - 1), 10**digits)}"
        if blocklist.allows(number):
            yield f"{name[: MAX_LENGTH - len(number) - 1].rstrip()} {number}"
