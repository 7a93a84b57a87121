"""A card is its two-letter name, such as `9S` or `TH`."""

from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
FACE_DOWN = "??"

DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

#: The card that each card may land on. A King has none.
NEXT_HIGHER: dict[Card, Card] = {card: DECK[i + 1] for i, card in enumerate(DECK) if card[0] != "K"}

#: Each suit as it lies when finished, King to Ace.
FULL_SUITS: dict[str, tuple[Card, ...]] = {
    suit: tuple(card for card in reversed(DECK) if card[1] == suit) for suit in SUITS
}
