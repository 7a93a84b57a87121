from itertools import accumulate

import pytest

from scorpion_server.screening.timing import why_inhuman
from scorpion_server.store.moderation.suspicions import sentence_of


@pytest.mark.parametrize(
    ("pauses", "reason"),
    [
        ([200, 440] * 25, "Inhuman speed: won a new deal in 16.0 s, with 50 moves."),
        ([2000, 2020] * 25, "Inhuman rhythm: 49 of 49 pauses were within a tenth of 2.02 s."),
        ([400, 700, 900] * 17, None),
        ([90_000] + [0] * 49, None),
        ([90_000] + [33] * 500, None),
    ],
    ids=["too fast", "too even", "a quick person", "sent after a lost link", "a key held down"],
)
def test_only_timing_that_no_person_has_is_named(pauses, reason):
    suspicion = why_inhuman(list(accumulate(pauses)), 50)
    assert (suspicion and sentence_of(suspicion)) == reason
