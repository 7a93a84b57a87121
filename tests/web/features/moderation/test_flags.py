"""The browser's English for a flag is the API's."""

import re
from typing import get_args

from msgspec import to_builtins

from scorpion_server.store.moderation.suspicions import Suspicion, SuspicionReason, sentence_of
from tests.web.support.node import evaluate

FLAGS = [
    Suspicion("inhuman_speed", {"clock_ms": 16_000, "moves": 50}),
    Suspicion("inhuman_rhythm", {"even": 48, "pauses": 49, "beat_ms": 2020}),
    Suspicion("lucky_guesses", {"lucky": 9, "games": 12, "unlucky": 1, "once_in": 10_000}),
    Suspicion("same_address", {"gap_s": 119, "player": None}),
    Suspicion("same_address", {"gap_s": 190, "player": "7a9Z", "name": "Ann"}),
    Suspicion("rating_farming", {"given": 6, "races": 20, "losers": 2}),
    Suspicion("cheating_reported", {"reporters": ["Ann", "Bob", "Cy", "Di", "Ed"]}),
    Suspicion("name_reported", {"name": "Rude", "reporters": ["Ann"]}),
    Suspicion("name_reported"),
    Suspicion("club_reported", {"club": "c1", "name": "Rude Club", "reporters": ["Ann"]}),
]
SAY = 'async (flags) => flags.map((await load("features/moderation/flags.js")).flagText)'


def test_every_reason_is_worded_from_its_facts():
    assert {flag.reason for flag in FLAGS} == set(get_args(SuspicionReason))
    said = [re.sub("[\u2068\u2069]", "", text) for text in evaluate(SAY, to_builtins(FLAGS))]
    assert said == [sentence_of(flag) for flag in FLAGS]
