from scorpion_core.wire.client_messages import Join, Watch
from tests.server.races.playing import field_of, opened
from tests.server.rooms.fakes import FakeSubscriber, RaceTable
from tests.support.client import LINE


def played_slowly(table, racer, moves):
    for move in moves:
        table.wait(1000)
        table.play(racer, [move])
    table.wait(1000)


def test_splits_are_the_first_times_at_each_quarter_and_outlive_a_restart_of_the_deal_or_the_server():
    table = RaceTable(field_of(2, boards="blind"))
    racer = table.ask(FakeSubscriber("p0"), Join)
    played_slowly(table, racer, [*LINE[:-1], "restart"])
    firsts = [next(it["at_ms"] for it in racer.got("acted") if it["best"] >= mark) for mark in (25, 50, 75)]
    seats = RaceTable(table.journal, table.time).ask(FakeSubscriber("p1"), Join).last()["seats"]
    assert [list(seat["splits"]) for seat in seats] == [firsts, []]


def test_standings_bring_a_seats_splits_only_when_it_has_a_new_one():
    table = RaceTable(field_of(3))
    racer, watcher = table.ask(FakeSubscriber("p0"), Join), table.ask(FakeSubscriber(), Watch)
    played_slowly(table, racer, LINE)
    told = [row["splits"] for it in watcher.got("standings") for row in it["seats"] if "splits" in row]
    assert told[-1] == table.race.seats[0].play.splits
    assert {len(splits) for splits in told} == {1, 2, 3, 4}
    assert len(told) <= 8


def test_no_split_tells_of_a_deal_before_its_start():
    table = RaceTable([opened()])
    table.race.seats[0].play.splits = (0,)
    assert not table.ask(FakeSubscriber("ann"), Join).last()["seats"][0]["splits"]
