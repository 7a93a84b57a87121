"""Seeds, and the order of the deck that each stands for."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeAlias

from scorpion_core.rules.cards import DECK, Card

Deal: TypeAlias = tuple[Card, ...]

_SEED = re.compile(r"[a-z0-9-]{1,64}")
_CARDS = {card: card for card in DECK}


def check_seed(seed: str) -> str:
    """Return the seed, or raise ValueError if it is not one."""
    if not _SEED.fullmatch(seed):
        raise ValueError("A seed is 1 to 64 characters from a-z, 0-9 and -.")
    return seed


def deal_of(seed: str) -> Deal:
    prefix = f"scorpion-1:{check_seed(seed)}:"
    return tuple(sorted(DECK, key=lambda card: sha256((prefix + card).encode()).digest()))


def commitment_of(seed: str) -> str:
    return sha256(seed.encode()).hexdigest()


def check_deal(cards: Sequence[str]) -> Deal:
    """Return the cards as a deal, or raise ValueError naming what is wrong with them."""
    for place, card in enumerate(cards, 1):
        if card not in _CARDS:
            raise ValueError(f"Card {place} of the deal is not a card such as 9S or TH.")
    if missing := [card for card in DECK if card not in cards]:
        raise ValueError(f"The deal lacks {' '.join(missing)}.")
    if doubled := [card for card in DECK if cards.count(card) > 1]:
        raise ValueError(f"The deal repeats {' '.join(doubled)}.")
    return tuple(_CARDS[card] for card in cards)
