"""The cards that a player has not seen, and the ways in which they may lie."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations
from random import Random
from typing import TypeAlias

from scorpion_core.rules.cards import Card
from scorpion_core.rules.game import RESTART, UNDO, Game
from scorpion_core.rules.position import Position

Unseen: TypeAlias = frozenset[Card]

#: Up to this many unseen cards, no arrangement comes twice.
_FEW = 7


def concealed_cards(position: Position) -> list[Card]:
    """Those that lie face down, column by column, and then the reserve."""
    columns = zip(position.columns, position.hidden, strict=True)
    return [*(card for column, down in columns for card in column[:down]), *position.reserve]


def as_seen(opening: Position, actions: Iterable[str]) -> Iterator[tuple[Position, Unseen]]:
    """The position before each action, and after the last. A card stays seen through undo and restart."""
    game, unseen = Game.start(opening), frozenset(concealed_cards(opening))
    yield opening, unseen
    for action in actions:
        game.act(action)
        if action not in (UNDO, RESTART):
            unseen = unseen.difference(game.line[-1].turned)
        yield game.position, unseen


def arrangements(position: Position, unseen: Unseen) -> Iterator[Position]:
    """Positions that look the same to the player, in an order that owes nothing to the real one."""
    places = [card for card in concealed_cards(position) if card in unseen]
    for order in _orders(sorted(unseen)):
        yield relabel(position, dict(zip(places, order, strict=True)))


def relabel(position: Position, names: Mapping[Card, Card]) -> Position:
    """The position with other cards in some of its face-down and reserve places."""
    columns = tuple(
        (*[names.get(card, card) for card in column[:down]], *column[down:]) if down else column
        for column, down in zip(position.columns, position.hidden, strict=True)
    )
    reserve = tuple(names.get(card, card) for card in position.reserve)
    return Position(position.rules, columns, position.hidden, reserve, position.cleared)


def _orders(cards: list[Card]) -> Iterator[Iterable[Card]]:
    # Only `random()` gives the same numbers in every version of Python, and odds must not drift.
    chance = Random(0)
    if len(cards) <= _FEW:
        yield from sorted(permutations(cards), key=lambda _: chance.random())
        return
    while True:
        yield sorted(cards, key=lambda _: chance.random())
