import pytest

from scorpion_server.clock import DAY
from scorpion_server.races.events import Started
from scorpion_server.races.race import Race
from scorpion_server.races.summary import summary_of
from tests.server.races.playing import opened, play
from tests.support.client import LINE


@pytest.mark.parametrize(("won_at", "unranked"), [(DAY - 1, None), (DAY, "late")])
def test_a_daily_win_is_ranked_only_on_its_day(won_at, unranked):
    race = Race.replay("r", [opened("solo", day="1970-01-01"), Started(DAY - 60_000)])
    assert race.why_unranked(won_at) == unranked
    play(race, 0, LINE, won_at)
    assert (race.why_unranked(5 * DAY), summary_of(race).ranked) == (unranked, unranked is None)
