import random

import pytest

from scorpion_core.rules.board import board_of
from scorpion_core.rules.cards import DECK, FULL_SUITS
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import CARD_MOVES, IllegalMoveError, legal_moves, play
from scorpion_core.rules.position import opening
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.rules.scoring import progress
from scorpion_core.solver.solve import solve


def games(rules):
    """Seeded games as an opening and its moves. Winning lines are among them, for only those clear suits."""
    for seed in range(120):
        start, chance = opening(rules, deal_of(str(seed))), random.Random(seed)
        if rules != "wasp" or seed < 15:
            yield start, solve(start).moves or ()
        position, moves = start, []
        while len(moves) < 40 and (legal := legal_moves(position)):
            moves.append(chance.choice(legal))
            position = play(position, moves[-1])
        yield start, moves


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_card_is_always_in_exactly_one_place(rules):
    wins = 0
    for position, moves in games(rules):
        for move in moves:
            position = play(position, move)
            gone = [card for suit in position.cleared for card in FULL_SUITS[suit]]
            cards = [card for column in position.columns for card in column]
            assert sorted([*cards, *position.reserve, *gone]) == sorted(DECK)
            assert all(
                down < len(column)
                for column, down in zip(position.columns, position.hidden, strict=True)
                if down
            )
            assert 0 <= progress(position) <= 100
        wins += progress(position) == 100
    assert wins >= 5


@pytest.mark.parametrize("rules", RULE_SETS)
def test_undo_walks_back_through_the_very_same_positions(rules):
    for start, moves in games(rules):
        game, earlier = Game.start(start), []
        for move in moves:
            earlier.append(game.position)
            game.act(move)
        while earlier:
            game.act("undo")
            assert game.position == earlier.pop()
        with pytest.raises(IllegalMoveError):
            game.act("undo")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_only_listed_moves_are_taken_and_a_refusal_names_no_hidden_card(rules):
    for seed in range(5):
        game, chance = Game.start(opening(rules, deal_of(str(seed)))), random.Random(seed)
        while len(game.line) < 8 and (legal := legal_moves(game.position)):
            before = game.position
            unseen = set(DECK) - {card for column in board_of(before).columns for card in column}
            for move in set(CARD_MOVES) - set(legal):
                with pytest.raises(IllegalMoveError) as refusal:
                    game.act(move)
                if move[:2] in unseen:
                    assert str(refusal.value) == f"{move[:2]} is not face up on the table."
            assert game.position == before
            game.act(chance.choice(legal))
