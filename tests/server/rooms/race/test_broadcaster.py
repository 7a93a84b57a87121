import pytest

from scorpion_core.wire.client_messages import Focus, Join, Resign, Watch
from scorpion_server.rooms.requests import Disconnect
from tests.server.races.playing import field_of
from tests.server.rooms.fakes import FakeSubscriber, RaceTable
from tests.support.client import LINE


def round_of(count, **options):
    table = RaceTable(field_of(count, **options))
    racers = [table.ask(FakeSubscriber(f"p{seat}"), Join) for seat in range(count)]
    table.wait(1000)
    for racer in racers:
        racer.messages.clear()
    return table, racers


def boards(subscriber):
    return [seat["board"] is not None for seat in subscriber.last()["seats"]]


@pytest.mark.parametrize("count", [3, 100])
def test_a_racer_gets_its_own_actions_and_four_standings_a_second_whatever_the_field(count):
    table, racers = round_of(count)
    for move in LINE[:10]:
        for racer in racers:
            table.play(racer, [move])
        table.wait(100)
    table.room.handle(racers[1], Disconnect())
    table.wait(250)
    assert {acted["seat"] for acted in racers[0].got("acted")} == {0}
    assert (len(racers[0].got("standings")), len(racers[0].messages)) == (6, 16)
    assert [(row["seat"], row["away_ms"]) for row in racers[0].last("standings")["seats"]] == [(1, 250)]


def test_focus_brings_a_seats_actions_and_can_be_moved():
    table, (ann, bob, cat) = round_of(3)
    table.ask(ann, Focus, [1])
    table.play(bob, LINE[:1])
    table.ask(ann, Focus, [2])
    table.play(bob, LINE[1:2])
    table.play(cat, LINE[:1])
    assert [(acted["seat"], acted["move"]) for acted in ann.got("acted")] == [(1, LINE[0]), (2, LINE[0])]
    assert table.ask(ann, Focus, [3]).last("error")["code"] == "bad_message"


def test_in_a_blind_race_only_a_seat_that_is_done_sees_others_live():
    table, (ann, bob, cat, _) = round_of(4, boards="blind")
    spectator = FakeSubscriber()
    for viewer in (ann, cat, spectator):
        table.ask(viewer, Focus, [1])
    assert boards(ann) == [True, False, False, False]
    table.ask(cat, Resign)
    assert (boards(cat), boards(table.ask(ann, Join))) == ([True] * 4, [True, False, False, False])
    table.play(bob, LINE[:1])
    table.play(ann, LINE[:1])
    moves = [
        [each["move"] for each in viewer.got("acted") if each["seat"] == 1]
        for viewer in (ann, cat, spectator)
    ]
    assert moves == [[None], LINE[:1], [None]]
    table.wait(59_999)
    assert spectator.got("replayed") == []
    table.wait(1)
    assert [(each["seat"], each["move"]) for each in spectator.got("replayed")] == [(1, LINE[0])]
    assert ann.got("replayed") == []


def test_the_first_win_settles_a_place_and_starts_the_grace():
    table, (ann, bob, _) = round_of(3)
    table.play(ann, LINE)
    table.wait(250)
    standings = bob.last("standings")
    assert (standings["seats"][0]["place"], standings["leader"], standings["ends_ms"]) == (1, 0, 61_000)
    table.wait(60_000)
    assert [seat["place"] for seat in bob.last()["seats"]] == [1, 2, 2]


def test_a_late_spectator_of_a_blind_duel_sees_the_board_of_a_minute_ago_even_after_a_reload():
    table, (ann, bob) = round_of(2, boards="blind")
    table.play(bob, LINE[:6])
    table.play(ann, LINE[:3])
    then = ann.last("acted")["board"]
    table.wait(30_000)
    table.play(ann, LINE[3:6])
    table.wait(45_000)
    for each in (table, RaceTable(table.journal, now=table.time)):
        spectator = each.ask(FakeSubscriber(), Watch)
        assert (spectator.last()["seats"][0]["board"], len(spectator.messages)) == (then, 1)
