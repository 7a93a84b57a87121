from random import Random
from statistics import mean, stdev

from scorpion_bot.pacing import pause_before


def pauses(action, after_news):
    chance = Random(0)
    return [pause_before(action, after_news=after_news, level=3, chance=chance) for _ in range(500)]


def test_it_lingers_over_a_new_card_and_hurries_to_undo():
    assert mean(pauses("9S>3", True)) > mean(pauses("9S>3", False)) > mean(pauses("undo", False))


def test_no_two_pauses_are_alike():
    routine = pauses("9S>3", False)
    assert min(routine) > 0
    assert stdev(routine) > mean(routine) / 4
