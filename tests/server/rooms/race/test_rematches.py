import pytest

from scorpion_core.wire.client_messages import Decline, Join, Leave, Rematch
from scorpion_core.wire.errors import RefusalError
from scorpion_server.races.events import Finished
from scorpion_server.rooms.interface import AutoSubscribe
from scorpion_server.rooms.requests import Disconnect, Subscribe
from tests.server.races.playing import field_of
from tests.server.rooms.fakes import FakeSubscriber, RaceTable


@pytest.fixture
def offered():
    """Ann has offered Bob a rematch."""
    table = RaceTable([*field_of(2), Finished(0, 1, "resigned")])
    ann, bob = (table.ask(FakeSubscriber(name), Join) for name in ("p0", "p1"))
    table.ask(ann, Rematch)
    return table, ann, bob


def offers(subscriber):
    return [seat["rematch"] for seat in subscriber.last()["seats"]]


def test_an_offer_reaches_an_opponent_who_is_still_there_after_an_hour(offered):
    table, ann, bob = offered
    table.wait(3_600_000)
    table.ask(bob, Rematch)
    table.finish_work()
    assert (ann.last()["next"], ann.notices[-1], bob.notices[-1]) == (
        "rematch",
        *[AutoSubscribe("rematch")] * 2,
    )


@pytest.mark.parametrize(("who", "message"), [(1, Leave), (1, Decline), (2, Decline)])
def test_an_offer_can_be_withdrawn_or_declined(offered, who, message):
    table, _, bob = offered
    assert offers(bob) == [True, False]
    table.ask(offered[who], message)
    table.ask(bob, Rematch)
    assert (offers(bob), table.work) == ([False, True], [])


@pytest.mark.parametrize(("away_ms", "next_race"), [(59_999, "rematch"), (60_000, None)])
def test_nobody_is_seated_while_away_and_a_minute_away_ends_the_offer(offered, away_ms, next_race):
    table, ann, bob = offered
    table.room.handle(ann, Disconnect())
    table.ask(bob, Rematch)
    table.wait(away_ms)
    assert table.work == []
    table.ask(FakeSubscriber("p0"), Join)
    table.finish_work()
    assert bob.last()["next"] == next_race


def test_an_offer_from_long_ago_does_not_outlive_a_reload(offered):
    table = RaceTable(offered[0].journal, now=86_400_000)
    assert offers(table.ask(FakeSubscriber("p1"), Join)) == [False, False]


def test_a_limit_is_told_to_both_and_an_outage_is_waited_out(offered):
    table, ann, bob = offered
    table.creator.refusal = RefusalError("storage_unavailable")
    table.ask(bob, Rematch)
    table.finish_work()
    assert (offers(ann), ann.got("error")) == ([True, True], [])
    table.creator.refusal = RefusalError("one_has_too_many_races", most=20)
    table.wait(2000)
    table.finish_work()
    assert [each.last("error")["code"] for each in (ann, bob)] == ["rate_limited"] * 2
    assert offers(ann) == [False, False]


def test_a_rematch_that_an_outage_kept_quiet_still_arrives(offered):
    table, _, bob = offered
    table.ask(bob, Rematch)
    table.finish_work()
    reloaded, ann = RaceTable(table.journal, now=5000), FakeSubscriber("p0")
    reloaded.room.handle(ann, Subscribe())
    assert ann.notices[-1] == AutoSubscribe("rematch")
