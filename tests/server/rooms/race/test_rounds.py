"""A race that is a party's round."""

import msgspec
import pytest

from scorpion_core.records.verify import BadRecordError, verify
from scorpion_core.wire.client_messages import Act, Join
from scorpion_server.races.events import Entrant, Opened, Scheduled
from scorpion_server.races.records import record_of
from scorpion_server.rooms.requests import RoundResult, SuperviseRound
from tests.server.rooms.fakes import FakeSubscriber, RaceTable, player
from tests.support.client import LINE
from tests.support.race_options import race_options


def round_of(*entrants):
    options = race_options("party", limit_ms=600_000, grace_ms=60_000, party="the party")
    return RaceTable([Opened(0, "first", options, entrants), Scheduled(0, 3000)])


def supervise(table, stop=False, gone=()):
    table.room.handle(FakeSubscriber(), SuperviseRound(stop, list(gone)))


def test_a_round_that_was_called_off_stays_ended():
    table = round_of(*map(Entrant, "abc"))
    supervise(table, stop=True)
    table.wait(5000)
    late = table.ask(FakeSubscriber("a"), Act, 1, "reserve")
    assert (late.last("error")["code"], late.last()["result"]["reason"]) == ("not_running", "aborted")
    supervise(table, stop=True)
    assert table.told == [("the party", RoundResult("r", None))] * 2


@pytest.mark.parametrize("played", [9, len(LINE)])
def test_a_stopped_round_verifies_but_not_as_one_that_ran_its_time(played):
    table = round_of(*map(Entrant, "abcd"))
    table.wait(4000)
    table.play(FakeSubscriber("b"), LINE[:played])
    table.wait(1000)
    supervise(table, stop=True, gone="a")
    assert table.told == [("the party", RoundResult("r", (4, 1, 2, 2)))]
    record = record_of(table.race, {name: player(name) for name in "abcd"}, table.time)
    verify(record)
    for doctored in ({"stopped": False}, {"mode": "friend"}):
        with pytest.raises(BadRecordError):
            verify(msgspec.structs.replace(record, **doctored))


@pytest.mark.parametrize(
    ("seats", "leaders", "stop", "removed", "first"),
    [
        ("ab", "a", True, "", "b"),
        ("abc", "ab", True, "", "b"),
        ("abc", "ba", True, "", "b"),
        ("abc", "ba", False, "b", "c"),
        ("abc", "ba", True, "b", "c"),
        ("ab", "a", False, "b", "b"),
        ("abc", "ab", False, "b", "a"),
        ("abc", "Ab", True, "", "a"),
    ],
)
def test_a_host_who_has_not_solved_it_never_takes_first_place_by_their_own_act(
    seats, leaders, stop, removed, first
):
    """The host is a, and a capital has solved the deal."""
    table = round_of(*map(Entrant, seats))
    table.wait(4000)
    for name in leaders:
        table.play(FakeSubscriber(name.lower()), LINE if name.isupper() else LINE[:-1])
    table.room.handle(FakeSubscriber(), SuperviseRound(stop, list(removed), "a", list(removed)))
    assert (table.race.finish is None) == (not stop and first == "a")
    table.wait(600_000)
    assert seats[table.told[-1][1].places.index(1)] == first
    verify(record_of(table.race, {name: player(name) for name in seats}, table.time))


def test_a_worker_takes_only_the_bots_seat_that_it_names():
    table = round_of(Entrant("a"), Entrant("bot1", 1), Entrant("bot2", 2))
    assert [(call.seat, call.level) for call in table.bot_calls] == [(1, 1), (2, 2)]

    def answer(seat):
        message = table.ask(FakeSubscriber(is_worker=True), Join, seat=seat).messages[-1]
        return message.get("code") or message["you"]

    assert list(map(answer, (None, 0, 3, 2, 2, 1))) == [*["not_seated"] * 3, 2, "race_full", 1]
