import msgspec
import pytest

from scorpion_server.races import commands
from scorpion_server.races.deadlines import step
from scorpion_server.races.events import Entrant, Opened, Skill
from scorpion_server.races.race import Race
from scorpion_server.races.ratings import NEWCOMER, rating_of
from scorpion_server.races.summary import summary_of
from tests.server.races.playing import LIMIT_MS, play
from tests.support.client import LINE
from tests.support.race_options import race_options


def rated(skill=NEWCOMER, opponent="bob"):
    """A running race, whose clock read zero at 0."""
    options = race_options("quick", boards="blind", limit_ms=LIMIT_MS)
    entrants = (Entrant("ann", skill=skill), Entrant(opponent, skill=NEWCOMER))
    race = Race.open("r", Opened(0, "first", options, entrants))
    for seat in (0, 1):
        commands.ready(race, seat, 0)
    step(race, 0)
    return race


def after_beating(opponents, skill=NEWCOMER):
    for opponent in opponents:
        race = rated(skill, opponent)
        play(race, 1, LINE[:10], 20_000)
        play(race, 0, LINE, 50_000)
        skill = race.finish.skills[0]
    return skill


@pytest.mark.parametrize(
    ("opponents", "provisional"),
    [("abcdefghi", True), ("abcdefghij", False), ("abc" * 10, True), ("abc" * 10 + "d", False)],
)
def test_it_takes_ten_races_and_at_most_three_count_with_one_opponent(opponents, provisional):
    assert rating_of(after_beating(opponents)).provisional == provisional


@pytest.mark.parametrize(
    ("actions", "at", "counts"),
    [((10, 10), 60_000, True), ((10, 10), 59_999, False), ((40, 9), 300_000, False), ((0, 0), 0, False)],
)
def test_resigning_costs_the_same_whether_or_not_the_race_counts(actions, at, counts):
    race = rated()
    for seat, count in enumerate(actions):
        play(race, seat, LINE[:count], at)
    commands.resign(race, 0, at)
    loser, winner = race.finish.skills
    assert (loser.uncounted, winner.uncounted) == (not counts, not counts)
    assert summary_of(race).contested is counts
    assert (rating_of(loser).value, rating_of(winner).value) == (1421, 1579)


def test_races_stored_before_the_rule_all_count():
    def stored(races):
        return msgspec.msgpack.decode(msgspec.msgpack.encode([30.0, 5.0, races]), type=Skill)

    assert [rating_of(stored(races)).provisional for races in (9, 10)] == [True, False]
    assert not rating_of(after_beating("a", stored(9))).provisional
    race = rated(stored(10))
    commands.resign(race, 0, 0)
    assert not rating_of(race.finish.skills[0]).provisional
