import pytest

from scorpion_core.wire.client_messages import Act, Join, Leave, Ready, Resign
from scorpion_server.limits import HELD_MESSAGES
from scorpion_server.rooms.race.bot_pacing_room import BotPacingRoom
from scorpion_server.rooms.requests import Disconnect
from tests.server.races.playing import opened
from tests.server.rooms.fakes import FakeSubscriber, RaceTable
from tests.support.client import LINE


def racing(*names):
    table = RaceTable([opened(is_open=True)], kind=BotPacingRoom)
    sockets = [table.ask(FakeSubscriber(name), Join) for name in names]
    for socket in sockets:
        table.ask(socket, Ready)
    table.wait(table.race.zero_at - table.time)
    return table, *sockets


def send(table, socket, moves, first=1):
    for n, move in enumerate(moves, first):
        table.ask(socket, Act, n, move)


def times(table, seat):
    return table.race.seats[seat].play.times


def test_a_bots_actions_wait_in_order_and_a_persons_do_not():
    table, ann, bot = racing("ann", "robot")
    send(table, bot, LINE[:3])
    table.ask(bot, Resign)
    send(table, ann, LINE[:3])
    assert (times(table, 0), times(table, 1)) == ([0, 0, 0], [])
    table.wait(5000)
    assert times(table, 1) == [800, 1600, 2400]
    assert (bot.got("error"), bot.last()["result"]["reason"]) == ([], "resigned")


def test_a_slow_bot_is_not_held_and_saves_up_no_time():
    table, _, bot = racing("ann", "robot")
    table.wait(5000)
    send(table, bot, LINE[:2])
    table.wait(1000)
    assert times(table, 1) == [5000, 5800]


def test_a_second_socket_gains_nothing():
    table, _, bot = racing("ann", "robot")
    send(table, bot, LINE[:3])
    other = table.ask(FakeSubscriber("robot"), Join)
    send(table, other, LINE[:3])
    table.wait(5000)
    assert (times(table, 1), other.got("error")) == ([800, 1600, 2400], [])


def test_what_a_closed_socket_left_waiting_is_dropped():
    table, _, bot = racing("ann", "robot")
    send(table, bot, LINE[:3])
    table.wait(800)
    table.room.handle(bot, Disconnect())
    table.wait(5000)
    assert times(table, 1) == [800]
    assert bot not in table.room.subscribers


def test_what_waits_at_the_finish_is_answered():
    table, ann, bot = racing("ann", "robot")
    send(table, bot, LINE[:3])
    send(table, ann, LINE)
    assert [(error["code"], error["n"]) for error in bot.got("error")] == [
        ("not_running", n) for n in (1, 2, 3)
    ]


def test_what_waits_is_answered_when_the_clock_is_set_past_the_limit():
    table, _, bot = racing("ann", "robot")
    send(table, bot, LINE[:1])
    table.time += table.race.options.clocks.limit_ms
    table.room.tick()
    assert [error["code"] for error in bot.got("error")] == ["not_running"]


@pytest.mark.parametrize("farewell", [Leave("r"), Disconnect()])
def test_only_so_much_waits(farewell):
    table, _, bot = racing("ann", "robot")
    send(table, bot, ["undo"] * (HELD_MESSAGES + 1))
    assert [(error["code"], error["n"]) for error in bot.got("error")] == [
        ("rate_limited", HELD_MESSAGES + 1)
    ]
    table.room.handle(bot, farewell)
    assert bot not in table.room.subscribers
