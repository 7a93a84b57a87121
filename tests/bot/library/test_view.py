import pickle
from random import Random

import pytest

import scorpion_race as sr
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.unseen import as_seen, relabel
from scorpion_race.game import game_at
from tests.core.solver.samples import winnable_deals


def wander(deal, seed):
    game, chance = game_at(deal), Random(seed)
    for _ in range(50):
        moves = 3 * game.legal_moves() + (["undo", "undo", "restart"] if game.view.kept_moves else [])
        game.play(chance.choice(moves))
        yield game


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_sample_differs_from_the_truth_only_in_cards_that_were_never_seen(rules):
    for seed, deal in enumerate(winnable_deals(rules, 20)[:3]):
        for game in wander(deal, seed):
            view, sample = game.view, game.view.sample(seed)
            *_, (_, unseen) = as_seen(deal, game.history)
            assert (set(view.unseen), view.legal_moves) == (unseen, game.legal_moves())
            assert sorted(sample.to_text().replace("<", "").replace(">", "").split()) == sorted(
                game.to_text().replace("<", "").replace(">", "").split()
            )
            for guessed, real in zip(sample.to_text().split(), game.to_text().split(), strict=True):
                assert guessed == real or {guessed.strip("<>"), real.strip("<>")} <= unseen


def test_all_that_a_view_holds_is_the_same_wherever_the_unseen_cards_lie():
    deal = winnable_deals("classic", 20)[0]
    for game in wander(deal, 0):
        unseen = game.view.unseen
        other = game_at(relabel(deal, dict(zip(unseen, unseen[::-1], strict=True))))
        for action in game.history:
            other.play(action)
        assert other.to_text() != game.to_text()
        assert pickle.loads(pickle.dumps(other.view)) == game.view
        assert other.view.sample(7).to_text() == game.view.sample(7).to_text()
    assert (vars(game.view), game.view.sample(7).seed) == ({}, None)


def test_a_sample_follows_its_seed_and_can_be_taken_back():
    game = sr.Game("91")
    game.play("reserve")
    sample = game.view.sample(1)
    assert game.view.sample(1).to_text() == sample.to_text() != game.view.sample(2).to_text()
    sample.undo()
    assert sample.board == sr.Game("91").board
