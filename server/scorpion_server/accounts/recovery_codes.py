"""The code that stands in for a forgotten password."""

import secrets

from scorpion_server.parties.codes import ALPHABET, normalised
from scorpion_server.store.people.players import digest_of


def new_recovery_code() -> str:
    """114 random bits, so a fast hash is enough."""
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(5)) for _ in range(5))


def digest_of_code(typed: str) -> str:
    return digest_of(normalised(typed))
