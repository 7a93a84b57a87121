"""Asking the server for things, and looking up what no client is told."""

import hashlib
import re

from rig.remote import call
from scorpion_core.rules.deals import deal_of

__all__ = ["call", "secret_deal"]


def secret_deal(server, commitment):
    """The deal of a game under way. No client is told it, so it is looked up in the database's files."""
    # The log is read first: whatever has left it by then is in the main file.
    for suffix in ("-wal", ""):
        stored = server.database.with_name(server.database.name + suffix).read_bytes()
        for seed in re.findall(rb"(?=([0-9a-f]{32}))", stored):
            if hashlib.sha256(seed).hexdigest() == commitment:
                return list(deal_of(seed.decode()))
    raise AssertionError("The database holds no seed with this commitment.")
