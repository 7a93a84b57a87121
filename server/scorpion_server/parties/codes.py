"""The six characters that let somebody into a party."""

import secrets

from scorpion_core.parsing.pasted import find_code

CODE_LENGTH = 6
#: No two that look alike, and no vowels, so that a code spells nothing.
ALPHABET = "23456789CDFHJKMNPQRTVWXY"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    """None if it holds nothing with the shape of a code."""
    return find_code(typed, CODE_LENGTH, ALPHABET)
