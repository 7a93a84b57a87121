"""Everything that must be unguessable."""

import re
import secrets
import string

# No `-` or `_`: an id can follow a flag on a command line, and a double click selects all of it.
_ALPHABET = string.ascii_letters + string.digits


def new_id() -> str:
    """95 random bits."""
    number = secrets.randbelow(len(_ALPHABET) ** 16)
    return "".join(_ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(16))


def is_id(text: str) -> bool:
    """Whether a stranger's text is safe to look up; PostgreSQL refuses a NUL, for one."""
    return len(text) <= 64 and text.isascii() and text.isalnum()


def new_seed() -> str:
    return secrets.token_hex(16)


def new_offline_seed() -> str:
    """It is given out before its game, and says so."""
    return f"offline-{new_seed()}"


def is_offline_seed(seed: str | None) -> bool:
    return re.fullmatch("offline-[0-9a-f]{32}", seed or "") is not None


def new_token() -> str:
    return secrets.token_hex(32)


def same_secret(given: str, expected: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), expected.encode())
