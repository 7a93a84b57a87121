"""An obstacle is a promise about every position of the game, not only the one it was found in."""

from random import Random

import pytest

from scorpion_core.rules.moves import CARD_MOVES, RESERVE, legal_moves, play
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.search.facts import HOME
from scorpion_core.solver.search.obstacles import space_obstacle, target_obstacle
from scorpion_core.solver.steps import CARDS, IS_KING, NUMBER
from tests.core.solver.oracle import scrambled
from tests.core.solver.samples import random_tables


def movable_cards(position):
    """By the rules: the cards that can go onto their targets, and those that can go into a space."""
    onto_target, into_space = set(), set()
    for card, column in (CARD_MOVES[move] for move in legal_moves(position)):
        (onto_target if position.columns[column] else into_space).add(NUMBER[card])
    return onto_target, into_space


def dealt_games(rules):
    for seed in range(50):
        start = scrambled(rules, seed)
        start = play(start, RESERVE) if start.reserve else start
        walks = (random_tables(start, Random(walk), 12) for walk in range(4))
        states = {
            table.facts: (table, *movable_cards(position)) for walk in walks for position, table in walk
        }
        yield list(states.values())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_target_obstacle_blocks_wherever_it_holds_and_its_absence_means_a_legal_move(rules):
    for states in dealt_games(rules):
        promises = set()
        for table, onto_target, _ in states:
            for card in range(CARDS):
                if not IS_KING[card] and table.place[card] not in (0, HOME[card]):
                    for known in (0, table.facts):
                        obstacle = target_obstacle(table, card, known)
                        assert (obstacle == 0) == (card in onto_target)
                        assert obstacle & table.facts == obstacle
                        promises.add((card, obstacle))
        for table, onto_target, _ in states:
            assert not any(
                facts and facts & table.facts == facts for card, facts in promises if card in onto_target
            )


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_space_obstacle_blocks_wherever_it_holds_and_keeps_a_king_from_leaving(rules):
    for states in dealt_games(rules):
        promises = set()
        for table, _, into_space in states:
            for card in range(CARDS):
                if table.place[card] and (IS_KING[card] or rules == "wasp"):
                    obstacle = space_obstacle(table, card)
                    assert (obstacle == 0) == (card in into_space)
                    assert obstacle & table.facts == obstacle
                    promises.add((card, obstacle))
        for table, _, into_space in states:
            for card, facts in promises:
                if facts and facts & table.facts == facts:
                    assert card not in into_space
                    assert table.place[card] or not IS_KING[card]
