"""A deal as somebody might enter it who wants help with it, and does not want that noticed."""

import random

from scorpion_core.rules.cards import SUITS
from scorpion_core.rules.position import OPENING_HIDDEN

FACE_UP = [place for place in range(49) if place % 7 >= OPENING_HIDDEN[place // 7]]


def with_wrong_guesses(deal, chance):
    unseen = [card for place, card in enumerate(deal) if place not in FACE_UP]
    chance.shuffle(unseen)
    return tuple(card if place in FACE_UP else unseen.pop() for place, card in enumerate(deal))


def disguised(deal, swaps=3, attempt=0):
    chance = random.Random(attempt)
    suits = dict(zip(SUITS, chance.sample(SUITS, 4), strict=True))
    cards = [rank + suits[suit] for rank, suit in with_wrong_guesses(deal, chance)]
    places = chance.sample(FACE_UP, 2 * swaps)
    for one, other in zip(places[::2], places[1::2], strict=True):
        cards[one], cards[other] = cards[other], cards[one]
    columns = [cards[7 * column : 7 * column + 7] for column in chance.sample(range(7), 7)]
    return (*(card for column in columns for card in column), *cards[49:])
