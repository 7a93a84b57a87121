from random import Random

import pytest

from scorpion_bot.strategy import planner
from scorpion_bot.strategy.guesses import guesses
from scorpion_bot.strategy.planner import plan
from scorpion_bot.strategy.probes import is_probe
from scorpion_bot.strategy.weighing import best_probe
from scorpion_core.knowledge import Knowledge
from scorpion_core.levels import LEVELS
from scorpion_core.rules.board import board_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import is_won
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.unseen import relabel
from tests.core.solver.samples import typed, winnable_deals


def turns(deal, level, hurried=False):
    """For each plan that the bot makes: what it knew, and the plan."""
    game, known = Game.start(deal), Knowledge.at_opening(deal.rules, board_of(deal))
    while not is_won(game.position) and (actions := plan(known, level, len(known.unseen), hurried)):
        yield known, actions
        for action in actions:
            game.act(action)
            known = known.after(action, board_of(game.position))
    yield known, ()


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("level", [1, 5])
def test_changing_cards_that_it_has_not_seen_does_not_change_its_choice(rules, level):
    deal = winnable_deals(rules, 20)[1]
    history = list(turns(deal, level))
    for turn in (0, 2, 4):
        unseen = history[turn][0].unseen
        other_deal = relabel(deal, dict(zip(unseen, (*unseen[1:], unseen[0]), strict=True)))
        assert other_deal != deal
        for (_, actions), (_, others) in zip(history[: turn + 1], turns(other_deal, level), strict=False):
            assert actions == others


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_plan_shows_a_new_card_or_wins(rules, level):
    for deal in Random(level).sample(winnable_deals(rules, 20), 1 if rules == "wasp" else 3):
        *planned, (final, _) = turns(deal, level)
        unseen = [len(known.unseen) for known, _ in planned]
        assert unseen == sorted(set(unseen), reverse=True)
        assert is_won(final.position)


def test_with_no_winning_guess_it_turns_up_cards_until_it_has_one(monkeypatch):
    real_guesses = planner.guesses
    monkeypatch.setattr(
        planner,
        "guesses",
        lambda known, *rest: iter(()) if len(known.unseen) > 11 else real_guesses(known, *rest),
    )
    *_, (final, _) = turns(winnable_deals("classic", 20)[0], 3)
    assert is_won(final.position)


@pytest.mark.parametrize("level", [1, 5])
def test_it_gives_up_a_deal_that_cannot_be_won(level):
    deal = typed("classic", "<KS> QS..AS", "KH..2H", "KD..2D", "KC..2C", "-", "-", "-", "Reserve: AH AD AC")
    *_, (final, _) = turns(deal, level)
    assert not is_won(final.position)


def test_a_hurried_bot_judges_otherwise_and_still_wins():
    deals = winnable_deals("classic", 20)[:4]
    calm, hurried = ([list(turns(deal, 5, hurried)) for deal in deals] for hurried in (False, True))
    assert hurried != calm
    assert all(is_won(game[-1][0].position) for game in hurried)


@pytest.mark.parametrize("number", [12, 15])
def test_looking_ahead_finds_a_shorter_probe_that_loses_no_guess(number):
    deal = winnable_deals("classic", 20)[number]
    known = Knowledge.at_opening(deal.rules, board_of(deal))
    hopes = [guess for guess in guesses(known, Random(0), 80, 1500) if guess.wins(known)]
    direct, careful = (best_probe(known, hopes, foresight) for foresight in (0, 40))
    assert is_probe(known, careful)
    assert len(careful) < len(direct)
    assert all(guess.wins(known, careful) for guess in hopes)
    assert not all(guess.wins(known, direct) for guess in hopes)


def test_at_a_dead_end_the_top_level_looks_at_the_reserve_before_it_goes_back(monkeypatch):
    deal = winnable_deals("classic", 20)[7]
    monkeypatch.setattr(planner, "guesses", lambda *_: iter(()))
    known = Knowledge.at_opening(deal.rules, board_of(deal))
    assert plan(known, 5, 0) == ("reserve",) != plan(known, 5, 0, hurried=True)
