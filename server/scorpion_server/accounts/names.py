"""Players' names: in any script, with nothing invisible, and none reserved."""

import random
import unicodedata
from collections.abc import Iterator

from scorpion_core.wire.errors import RefusalError
from scorpion_server.accounts.blocklist import Blocklist
from scorpion_server.store.people.name_keys import name_key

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
    blocklist.check(name)
    return name


def well_formed_name(text: str) -> str:
    """All that signing in asks of a name, since a member may have had theirs before it was reserved."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    is_blank = all(unicodedata.category(character)[0] in "MZ" for character in name_key(name))
    if len(name) > MAX_LENGTH or is_blank:
        raise RefusalError("bad_message", f"A name has 1 to {MAX_LENGTH} characters.")
    for character in name:
        if unicodedata.category(character) in ("Cc", "Cf", "Cs", "Co") and character not in _JOINERS:
            raise RefusalError(
                "bad_message", f"A name cannot hold the invisible character U+{ord(character):04X}."
            )
    return name


def candidates(wanted: str | None, blocklist: Blocklist) -> Iterator[str]:
    """The wanted name or a friendly one, and then the same with ever longer numbers."""
    friendly = (f"{random.choice(_MOODS)} {random.choice(_ANIMALS)}" for _ in range(20))
    name = wanted or next(filter(blocklist.allows, friendly), "Guest")
    yield name
    for digits in range(2, 12):
        number = str(random.randrange(10 ** (digits - 1), 10**digits))
        if blocklist.allows(number):
            yield f"{name[: MAX_LENGTH - digits - 1].rstrip()} {number}"
