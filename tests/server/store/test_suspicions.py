from importlib import import_module

import pytest

from scorpion_server.store.moderation.suspicions import Suspicion, sentence_of

migration = import_module("scorpion_server.store.migrations.versions.0006_sixth_format")
SCOUTED = "Won a daily deal that was opened {} earlier from the same address, by {}."


@pytest.mark.parametrize(
    "sentence",
    [
        "Inhuman speed: won a new deal in 16.1 s, with 50 moves.",
        "Inhuman rhythm: 48 of 49 pauses were within a tenth of 2.02 s.",
        "More lucky guesses about hidden cards than the odds allow: lucky in 9 of 12 games, "
        "and unlucky in 1. Fair play looks like this at most once in 10,000 games.",
        "Looks like rating farming: 6 of the last 20 rated races were won with hardly "
        "any play by the loser. Different losers: 2.",
        SCOUTED.format("119 s", "a player who has since been deleted"),
        "Reported for cheating",
    ],
)
def test_a_stored_sentence_becomes_facts_that_say_the_same(sentence):
    assert sentence_of(Suspicion(*migration._facts_in(sentence))) == sentence


def test_a_player_in_a_stored_sentence_becomes_an_id():
    facts = migration._facts_in(SCOUTED.format("3 min", "player 7a9Z"))
    assert facts == ("same_address", {"gap_s": 180, "player": "7a9Z"})
