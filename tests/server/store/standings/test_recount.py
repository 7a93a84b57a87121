"""Counting again against counting live, over generated pasts."""

from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, insert

from scorpion_server.clock import DAY, MINUTE, day_of
from scorpion_server.races import commands, ratings
from scorpion_server.races.events import Entrant, Opened, Started, encode_event
from scorpion_server.races.race import Race
from scorpion_server.races.summary import summary_of
from scorpion_server.state_machine import emit
from scorpion_server.store import schema
from scorpion_server.store.games import journal
from scorpion_server.store.games.races import add_races
from scorpion_server.store.moderation.voiding import set_voided, voidable
from scorpion_server.store.standings import recount
from scorpion_server.store.standings.recount import Recount
from scorpion_server.store.standings.results import skills_of
from scorpion_server.store.startup import open_database
from tests.support.client import LINE
from tests.support.race_options import race_options
from tests.support.totals import totals_in

PLAYERS = ("ann", "bob", "cy")
KINDS = ("solo", "daily", "repeat", "offline", "friend", "rated", "party")

#: Each game is its kind, its players, how it ends, its day and its minutes. Days come in any order.
pasts = st.lists(
    st.tuples(
        st.sampled_from((*KINDS, "rated", "rated")),
        st.permutations(PLAYERS),
        st.sampled_from(("solved", "resigned", "time")),
        st.integers(0, 8),
        st.integers(1, 3),
    ),
    min_size=1,
    max_size=14,
)
generated = settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def empty_database(database_url, monkeypatch):
    monkeypatch.setattr(recount, "_GAMES_AT_A_TIME", 5)
    monkeypatch.setattr(recount, "_PAGE_LENGTH", 3)
    monkeypatch.setattr(ratings, "PROVISIONAL_RACES", 2)

    @contextmanager
    def transaction():
        with engine.connect() as connection:
            if engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            rows = [{"id": each, "name": each, "kind": "member", "created_at": 0} for each in PLAYERS]
            connection.execute(insert(schema.players), rows)
            yield connection
            connection.rollback()

    with open_database(database_url) as engine:
        yield transaction


def play(connection, race_id, kind, players, ending, day, minutes):
    start, players = day * DAY, players[: {"friend": 2, "rated": 2, "party": 3}.get(kind, 1)]
    options = race_options(
        {"repeat": "daily", "offline": "solo", "rated": "quick"}.get(kind, kind),
        day=day_of(start).isoformat() if kind in ("daily", "repeat") else None,
        unranked=kind if kind in ("repeat", "offline") else None,
    )
    skills = skills_of(connection, players) if kind == "rated" else {}
    opened = Opened(start, "", options, tuple(Entrant(each, skill=skills.get(each)) for each in players))
    race, end = Race.open(race_id, opened), start + minutes * MINUTE
    add_races(connection, [(summary_of(race), None)])
    events = [opened, *emit(race, Started(start))]
    for seat in reversed(range(len(players))):
        for n, move in enumerate(LINE if ending == "solved" and seat == 0 else LINE[:10], 1):
            events += commands.act(race, seat, n, move, end)
    if ending == "resigned":
        events += commands.resign(race, 0, end)
    if not race.finish:
        events += commands.finish(race, "time", end)
    values = [each for seq, event in enumerate(events, 1) for each in (race_id, seq, encode_event(event))]
    journal.append(connection, values, [summary_of(race)])


def recounts_for(connection, race, voided):
    return [Recount(player, race, voided=voided) for player in voidable(connection, race).players]


def void(connection, race, voided=True):
    set_voided(connection, race, recounts_for(connection, race, voided), voided=voided)


@generated
@given(pasts, st.data())
def test_with_nothing_voided_it_gives_what_live_counting_gave(empty_database, past, data):
    with empty_database() as connection:
        for number, game in enumerate(past):
            play(connection, f"r{number}", *game)
        live = totals_in(connection)
        for table in (schema.stats, schema.ratings, schema.bests):
            connection.execute(delete(table))
        for player in PLAYERS:
            Recount(player, "none", voided=False).save(connection)
        assert totals_in(connection) == live

        chosen = data.draw(
            st.lists(st.sampled_from([f"r{n}" for n in range(len(past))]), unique=True, max_size=3)
        )
        for race in chosen:
            void(connection, race)
        for race in chosen:
            void(connection, race, False)
        assert totals_in(connection) == live


@generated
@given(pasts, st.data())
def test_a_voided_game_might_never_have_been_played(empty_database, past, data):
    """Ratings aside, since opponents met the players at the ratings that the game gave them."""
    past = [(kind.replace("rated", "friend"), *rest) for kind, *rest in past]
    chosen = data.draw(st.integers(0, len(past) - 1))
    with empty_database() as connection:
        for number, game in enumerate(past):
            play(connection, f"r{number}", *game)
        void(connection, f"r{chosen}")
        voided = totals_in(connection)
    with empty_database() as connection:
        for number, game in enumerate(past):
            if number != chosen:
                play(connection, f"r{number}", *game)
        assert totals_in(connection) == voided


def test_a_rating_that_a_voided_race_established_is_provisional_again(empty_database):
    with empty_database() as connection:
        for race, ending in (("r0", "solved"), ("r1", "time")):
            play(connection, race, "rated", PLAYERS, ending, 0, 2)
        for voided in (True, False):
            void(connection, "r0", voided)
            assert ratings.rating_of(skills_of(connection, ["bob"])["bob"]).provisional is voided


def test_what_happens_between_the_reading_and_the_lock_is_not_lost(empty_database):
    outcomes = []
    for is_read_early in (True, False):
        with empty_database() as connection:
            for race in ("r0", "r1", "r2"):
                play(connection, race, "rated", PLAYERS, "solved", 0, 1)
            recounts = recounts_for(connection, "r0", True)
            for each in recounts if is_read_early else ():
                each.advance(connection)
            void(connection, "r1")
            play(connection, "r3", "rated", PLAYERS, "resigned", 0, 1)
            set_voided(connection, "r0", recounts, voided=True)
            outcomes.append(totals_in(connection))
            assert skills_of(connection, ["ann"])["ann"].races == 2
    assert outcomes[0] == outcomes[1]
