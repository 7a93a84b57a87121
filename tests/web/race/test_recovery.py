"""A page carries on through a lost connection and a server's restart."""

import pytest
from playwright.sync_api import expect

from tests.web.support.deals import TIDY, TIDY_WIN, columns_after
from tests.web.support.wire import Wire


@pytest.mark.parametrize("lost", ["the undo", "its answer"])
def test_an_undo_is_applied_once_wherever_the_link_breaks(world, lost):
    visitor = world.visitor()
    wire = Wire(visitor.page)
    double = world.deal_solo(visitor, played=TIDY_WIN[:2])
    wire.loses_sent, wire.holds_heard = lost == "the undo", lost == "its answer"
    visitor.play(["undo"])
    messages, kind = (wire.sent, "act") if lost == "the undo" else (wire.heard, "acted")
    visitor.wait_until(lambda: wire.numbers(messages, kind), [3])
    wire.cut()
    visitor.play(["6H>6"])

    visitor.wait_until(lambda: 4 in wire.numbers(wire.heard, "acted"))
    stored = double.receive("acted", n=4)
    assert stored["move"] == "6H>6"
    assert stored["board"]["columns"] == columns_after(TIDY, [TIDY_WIN[0], "6H>6"])
    visitor.expect_columns(stored["board"]["columns"])


def test_a_tab_that_moved_at_the_same_time_as_another_takes_the_stored_history(world):
    visitor = world.visitor()
    wire = Wire(visitor.page)
    other_tab = world.deal_solo(visitor)
    wire.holds_heard = True
    other_tab.play(visitor.race, ["6H>6"])
    visitor.play(TIDY_WIN[:2])
    visitor.wait_until(lambda: wire.numbers(wire.heard, "error"), [1, 2])
    wire.release()
    visitor.expect_columns(columns_after(TIDY, ["6H>6"]))
    visitor.play(["6D>7"])
    visitor.wait_until(lambda: wire.numbers(wire.heard, "acted"), [1, 2])
    assert other_tab.receive("acted", n=2)["move"] == "6D>7"
    visitor.expect_columns(columns_after(TIDY, ["6H>6", "6D>7"]))


def test_being_ready_is_said_again_after_a_lost_connection(world):
    visitor, friend = world.visitor(), world.remote()
    wire = Wire(visitor.page)
    visitor.open().button("Invite a friend").click()
    visitor.button("Get the link").click()
    visitor.button("ready").click()
    expect(visitor.page.get_by_text("Ready", exact=True)).to_be_visible()
    invite = visitor.page.get_by_role("textbox", name="Invite link").input_value().partition("=")[2]
    wire.cut()
    friend.send("join", race=visitor.race, invite=invite)
    friend.send("ready", race=visitor.race)
    visitor.wait_for_the_start()


def test_a_race_carries_on_after_the_server_is_killed(world):
    world.expect_errors("WebSocket connection to .* failed")
    visitor, spectator = world.visitor(), world.visitor()
    rival = world.start_race(visitor)
    spectator.open(f"/race/{visitor.race}")
    visitor.play(TIDY_WIN[:2])
    rival.receive("acted", n=2)
    spectator.expect_columns(columns_after(TIDY, TIDY_WIN[:2]), spectator.watched_boards.last)

    world.server.kill()
    banner = visitor.page.get_by_text("Connection lost")
    expect(banner).to_be_visible()
    visitor.play(TIDY_WIN[2:6])
    world.server.start()
    expect(banner).to_be_hidden()
    visitor.play(TIDY_WIN[6:])
    expect(visitor.result).to_contain_text(f"Moves{len(TIDY_WIN)}")
    expect(spectator.result).to_contain_text("wins")
