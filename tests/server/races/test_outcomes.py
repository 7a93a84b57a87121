import pytest

from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import DAY
from scorpion_server.limits import ACTIONS_PER_SEAT
from scorpion_server.races import commands
from scorpion_server.races.deadlines import step
from scorpion_server.races.race import Race
from tests.server.races.playing import LIMIT_MS, opened, play, running, solo
from tests.support.client import LINE

END = 3000 + LIMIT_MS


def result(race):
    return race.finish and (race.finish.winner, race.finish.reason)


def test_at_the_limit_the_best_progress_ever_reached_wins():
    race = running()
    play(race, 0, LINE[:5], 4000)
    play(race, 1, [*LINE[:10], "restart"], 5000)
    assert step(race, END - 1) == []
    step(race, END + 99_999)
    assert result(race) == (1, "time")
    assert race.clock_ms(END + 99_999) == LIMIT_MS


def test_level_progress_goes_to_whoever_reached_it_first():
    race = running()
    play(race, 0, LINE[:4], 4000)
    play(race, 1, LINE[:5], 5000)
    play(race, 0, LINE[4:5], 5000)
    step(race, END)
    assert result(race) == (1, "time")


def test_level_on_the_opening_is_a_draw():
    race = running()
    step(race, END)
    assert result(race) == (None, "time")


def test_a_day_of_waiting_aborts():
    race = Race.open("r", opened())
    assert step(race, DAY - 1) == []
    step(race, DAY)
    assert result(race) == (None, "aborted")


def test_an_outage_stops_a_races_clock_but_not_a_solo_clock():
    race, alone = running(), solo()
    for each in (race, alone):
        commands.resume(each, "second", 13_000, 13_000 + DAY)
    assert (race.clock_ms(13_000 + DAY), alone.clock_ms(13_000 + DAY)) == (10_000, 13_000 + DAY)
    assert step(race, 13_000 + DAY) == []


@pytest.mark.parametrize(("ms_a_move", "unranked"), [(249, "too_fast"), (250, None)])
def test_a_win_faster_than_a_person_is_unranked_but_scored(ms_a_move, unranked):
    race = solo()
    play(race, 0, LINE, ms_a_move * len(LINE))
    assert (race.unranked, race.finish.score > 0) == (unranked, True)


def test_a_seat_has_only_so_many_actions():
    race = solo()
    play(race, 0, ["restart"] * ACTIONS_PER_SEAT, 1)
    with pytest.raises(RefusalError, match="at most 5000 actions"):
        play(race, 0, ["restart"], 1)
