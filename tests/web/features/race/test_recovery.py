"""A page carries on through a lost connection and a server's restart."""

import random

import pytest
from playwright.sync_api import expect

from scorpion_core.rules.moves import legal_moves
from tests.web.features.offline.test_keeping import FILL_THE_STORAGE
from tests.web.support.deals import TIDY, TIDY_WIN, columns_after, position_after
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


def test_random_play_over_a_bad_link_is_stored_as_it_was_played(world):
    chance, visitor, played = random.Random(3), world.visitor(animated=True), []
    wire = Wire(visitor.page)
    double = world.deal_solo(visitor, rules="wasp")
    for step in range(48):
        moves = legal_moves(position_after(TIDY, played, "wasp"))
        can_undo = len(played) > 2 * played.count("undo")
        played.append("undo" if can_undo and (not moves or chance.random() < 0.3) else chance.choice(moves))
        wire.holds_heard = wire.holds_heard or step % 4 == 1
        visitor.play(played[-1:])
        if step % 16 == 15:
            wire.cut()
        elif any("turning" in cards for cards in visitor.columns()):
            wire.release()
    wire.release()
    visitor.wait_until(lambda: double.snapshot(visitor.race)["seats"][0]["n"], len(played))
    expected = columns_after(TIDY, played, "wasp")
    assert double.snapshot(visitor.race)["seats"][0]["board"]["columns"] == expected
    visitor.expect_columns(expected)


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


def test_a_full_storage_is_told_once_a_move_depends_on_it(world):
    visitor = world.visitor()
    wire = Wire(visitor.page)
    double = world.deal_solo(visitor)
    visitor.page.evaluate(FILL_THE_STORAGE)
    wire.loses_sent = True
    visitor.play(TIDY_WIN[:1])
    dialog = visitor.page.get_by_role("dialog")
    expect(dialog).to_be_hidden()
    wire.cut()
    expect(dialog).to_contain_text("storage is full")
    visitor.wait_until(lambda: double.snapshot(visitor.race)["seats"][0]["n"], 1)


def test_a_move_that_met_an_outage_of_the_database_is_sent_again(world):
    visitor = world.visitor()
    wire = Wire(visitor.page)
    world.deal_solo(visitor)
    wire.loses_sent = True
    visitor.play(TIDY_WIN[:1])
    visitor.wait_until(lambda: wire.numbers(wire.sent, "act"), [1])
    wire.loses_sent, wire.holds_heard = False, True
    wire.tell({"type": "error", "code": "unavailable", "message": "Away.", "race": visitor.race, "n": 1})
    expect(visitor.page.get_by_text("The server is busy")).to_be_visible()
    wire.release()
    visitor.wait_until(lambda: wire.numbers(wire.heard, "acted"), [1])
    expect(visitor.page.get_by_text("The server is busy")).to_be_hidden()


def test_being_ready_is_said_again_after_a_lost_connection(world):
    visitor, friend = world.visitor(), world.remote()
    wire = Wire(visitor.page)
    visitor.open().way("Invite a friend").click()
    visitor.button("Get the link").click()
    visitor.button("ready").click()
    expect(visitor.page.get_by_text("Ready", exact=True)).to_be_visible()
    invite = visitor.page.get_by_role("textbox", name="Invite link").input_value().partition("=")[2]
    wire.cut()
    friend.send("join", race=visitor.race, invite=invite)
    friend.send("ready", race=visitor.race)
    visitor.wait_for_the_start()


def test_a_race_carries_on_after_the_server_is_killed(world):
    world.expect_errors("ERR_CONNECTION_(REFUSED|RESET)|status of 503")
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
