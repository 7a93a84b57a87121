"""The six characters that let somebody into a party."""

import re
import secrets
import unicodedata

CODE_LENGTH = 6
#: No two that look alike, and no vowels, so that a code spells nothing.
ALPHABET = "23456789CDFHJKMNPQRTVWXY"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def normalised(typed: str) -> str:
    """A code is read whatever its case, spaces or dashes."""
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(each for each in plain if not each.isspace() and unicodedata.category(each) != "Pd")


def read_code(typed: str) -> str | None:
    """None if it has not the shape of a code."""
    code = normalised(typed)
    return code if re.fullmatch(f"[0-9A-Z]{{{CODE_LENGTH}}}", code) else None
