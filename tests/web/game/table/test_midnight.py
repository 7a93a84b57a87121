"""A table that is open as the day ends says what has changed."""

from playwright.sync_api import expect

from tests.web.support.wire import Wire

DAY_S = 86_400
WON = {"winner": 0, "reason": "solved", "seed": "1", "score": 9000, "ratings": None}

# The page sets its time by each answer of /api/me, and one follows a new game. So those must run ahead too.
MOVABLE_CLOCKS = """
    window.aheadMs = 0;
    const [now, json] = [Date.now, Response.prototype.json];
    Date.now = () => now() + aheadMs;
    Response.prototype.json = async function () {
        const reply = await json.call(this);
        if (reply?.server?.now) reply.server.now += aheadMs;
        return reply;
    };
"""


def start(world, way):
    """A visitor at a new game, and a function that has the server say something else of it."""
    # The coach asks about a game that has ended only on this page.
    world.expect_errors("status of 409")
    visitor = world.visitor()
    visitor.page.add_init_script(MOVABLE_CLOCKS)
    wire = Wire(visitor.page)
    visitor.open().way(way).click()
    visitor.wait_for_the_start()
    snapshot = next(message for message in wire.heard if message["type"] == "race")
    wire.loses_snapshots = True
    return visitor, wire, lambda **changes: wire.tell({**snapshot, "ref": None, **changes})


def pass_midnight(visitor):
    visitor.page.evaluate("ms => { aheadMs = ms; }", DAY_S * 1000)


def test_a_daily_game_asks_the_server_again_and_says_that_it_is_no_longer_ranked(world):
    visitor, wire, tell = start(world, "Daily deal")
    wire.sent.clear()
    pass_midnight(visitor)
    visitor.wait_until(lambda: {"type": "watch", "race": visitor.race} in wire.sent)
    tell(ranked=False, unranked="late")
    expect(visitor.notice).to_contain_text("day has ended")
    tell(ranked=False, unranked="late", status="finished", result=WON)
    expect(visitor.result).to_contain_text("day had ended")
    expect(visitor.result.get_by_role("link")).to_have_text(["Review", "Lobby"])


def test_a_win_of_another_day_does_not_link_to_the_board_of_today(world):
    visitor, _, tell = start(world, "Play solo")
    tell(status="finished", result=WON)
    board = visitor.link("the leaderboard")
    expect(board).to_have_attribute("href", "/leaderboards?rules=classic&period=day")
    pass_midnight(visitor)
    expect(board).to_have_attribute("href", "/leaderboards?rules=classic&period=all")
