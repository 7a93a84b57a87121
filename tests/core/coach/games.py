"""Careless games, and the moves that lose them."""

from functools import cache
from random import Random

from rig.careless import careless_game
from scorpion_core.coach.practice import last_mistake
from scorpion_core.coach.wording import worded
from scorpion_core.solver.analysis import analyse
from scorpion_core.solver.unseen import as_seen, relabel
from tests.core.solver.samples import winnable_deals


@cache
def lost_games(rules, deals):
    """Each as its deal, and its moves as far as the one that lost it."""
    games = []
    for seed, deal in enumerate(winnable_deals(rules, deals)):
        moves = careless_game(deal, Random(seed))
        (seat,) = analyse(deal, [moves]).seats
        games += [(deal, moves[: n + 1]) for n, action in enumerate(seat.actions) if action.lost]
    return games


def last_choice(deal, actions):
    """The position before the last action, the cards unseen then, and the action."""
    *_, (position, unseen) = as_seen(deal, actions[:-1])
    return position, unseen, actions[-1]


def late_losses():
    """Few enough cards are unseen that every arrangement can be tried."""
    return [game for game in lost_games("classic", 60) if len(last_choice(*game)[1]) <= 4]


def lookalike(position, unseen, seed=0):
    cards = sorted(unseen)
    return relabel(position, dict(zip(cards, Random(seed).sample(cards, len(cards)), strict=True)))


@cache
def explained_mistake():
    """The 52 cards of a deal, and moves of which the last is a mistake that has a short reason."""
    for deal, moves in lost_games("classic", 60):
        if (found := last_mistake(deal, moves)) and found.why:
            return (
                [*(card for column in deal.columns for card in column), *deal.reserve],
                moves,
                worded(found.why),
            )
    raise AssertionError("No careless game ends in such a mistake.")
