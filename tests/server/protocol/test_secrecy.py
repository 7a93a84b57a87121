"""Records all that each kind of viewer gets, and holds it against what that viewer may know."""

import json
import re

import pytest

from rig.server import METRICS_TOKEN
from scorpion_core.rules.board import board_of
from scorpion_core.rules.cards import DECK
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve
from tests.support.client import LINE, start
from tests.support.parties import gather, next_round, resign_in_turn
from tests.support.peeking import live_seed

CARD = re.compile(r"(?<![A-Za-z0-9])[A2-9TJQK][SHDC](?![A-Za-z0-9])")


def seen_after(seed, moves):
    """The cards that lay face up at some time."""
    game, seen = Game.start(opening("classic", deal_of(seed))), set()
    for move in ("restart", *moves):
        game.act(move)
        seen.update(card for column in board_of(game.position).columns for card in column)
    return seen - {"??"}


def turning_line(seed):
    """The start of a winning line, up to the first face-down card that it turns."""
    line = solve(opening("classic", deal_of(seed))).moves
    return next(line[:n] for n in range(len(line)) if len(seen_after(seed, line[:n])) > 37)


async def http_replies(site, race, sockets):
    paths = ["/api/races", f"/api/races/{race}", f"/api/races/{race}/analysis", f"/race/{race}"]
    paths += ["/api/me", "/api/me/export", "/api/leaderboard"]
    paths += [f"/api/players/{socket.id}{page}" for socket in sockets for page in ("", "/games")]
    replies = [await site.get(path, token) for path in paths for token in (None, *(s.token for s in sockets))]
    replies.append(await site.get("/metrics", METRICS_TOKEN))
    return [[reply.body, dict(reply.headers)] for reply in replies]


def cards_in(messages):
    return set(CARD.findall(json.dumps(messages)))


@pytest.mark.parametrize("boards", ["open", "blind"])
async def test_nobody_gets_what_the_rules_withhold(site, servers, boards):
    host, guest, stranger = await site.player(), await site.player(binary=True), await site.player()
    early, late = await site.socket(), await site.socket(binary=True)
    state = await host.create("friend", boards=boards, listed=True)
    race, invite = state["race"], state["invite"]
    await early.ask("watch", race=race)
    await stranger.ask("watch", race=race)
    await guest.ask("join", race=race, invite=invite)
    http = await http_replies(site, race, (host, guest))
    await start(race, host, guest)

    seed = live_seed(servers[0].database_url, race)
    line = turning_line(seed)
    await host.play(race, ["restart", *line, "undo"])
    await late.ask("watch", race=race)
    await guest.ask("join", race=race)
    http += await http_replies(site, race, (host, guest))
    # A late board gets as far as the action before the one that turns a card.
    kind, n = ("replayed", len(line)) if boards == "blind" else ("acted", len(line) + 2)
    await early.expect(kind, n=n)
    viewers = {"host": host, "guest": guest, "early": early, "late": late, "stranger": stranger}
    for socket in viewers.values():
        await socket.settle()

    at_first, turned = seen_after(seed, []), seen_after(seed, line)
    assert at_first < turned < set(DECK)
    assert cards_in(http) == set()
    assert cards_in(host.seen) == turned
    assert cards_in(guest.seen) == cards_in(early.seen) == (turned if boards == "open" else at_first)
    assert cards_in(late.seen) | cards_in(stranger.seen) <= cards_in(guest.seen)
    logs = "".join(server.log.read_text() for server in servers)
    for secret in (seed, invite, host.token, guest.token):
        assert secret not in json.dumps(http) + logs
    for name, socket in viewers.items():
        assert seed not in json.dumps(socket.seen)
        assert (invite in json.dumps(socket.seen)) == (name == "host")
        for message in socket.seen:
            check_message(message, boards, you={"host": 0, "guest": 1}.get(name))


async def test_a_blind_round_shows_cards_only_to_those_who_are_done(site, servers):
    state, (mover, rival, done, _) = await gather(site, 4, listed=True)
    party, watcher = state["party"], await site.socket()
    await watcher.send("enter", party=party)
    race = await next_round(party, [mover, rival, done, watcher])
    await resign_in_turn(race, [done])
    for socket in (rival, done, watcher):
        await socket.ask("focus", race=race, seats=[0])
    seed = live_seed(servers[0].database_url, race)
    line = turning_line(seed)
    await mover.play(race, line)
    await done.expect("acted", n=len(line))
    await watcher.expect("acted", n=len(line))
    await rival.ask("join", race=race)
    http = await http_replies(site, race, (mover, rival))
    http += [await site.fetch(f"/api/parties/{party}{query}", mover.token) for query in ("", "?format=csv")]

    assert cards_in(rival.seen) == cards_in(watcher.seen) == seen_after(seed, [])
    assert cards_in(done.seen) == seen_after(seed, line)
    assert not any(message["board"] for message in watcher.seen if message["type"] == "acted")
    assert cards_in(http) == set()
    public = json.dumps([http, watcher.seen]) + "".join(server.log.read_text() for server in servers)
    assert state["code"] not in public
    assert seed not in public + json.dumps([mover.seen, rival.seen, done.seen])


def check_message(message, boards, you):
    if message["type"] == "acted":
        may_see = boards == "open" or message["seat"] == you
        assert (message["move"] is not None, message["board"] is not None) == (may_see, may_see)
    elif message["type"] == "replayed":
        assert (boards, you) == ("blind", None)
    elif message["type"] == "race":
        if message["status"] in ("waiting", "countdown"):
            assert cards_in(message) == set()
            assert [seat["progress"] for seat in message["seats"]] == [0, 0]
        for index, seat in enumerate(message["seats"]):
            assert seat["line"] is None or index == you
            assert seat["board"] is None or boards == "open" or you in (index, None)


async def test_a_blind_races_spectator_sees_a_board_late_and_only_as_far_as_both_know_its_cards(
    own_site, clock
):
    race, host, guest = await own_site.race(boards="blind")
    first = await host.play(race, LINE[:1])
    clock.advance(30)
    await host.play(race, ["undo", "reserve", "undo"], first=2)
    await guest.play(race, LINE[:1])
    watcher = await own_site.socket()

    async def look():
        state = await watcher.ask("watch", race=race)
        replayed = [each["n"] for each in watcher.seen if each["type"] == "replayed" and each["seat"] == 0]
        return replayed, state["seats"][0]["board"]

    opening_board = (await watcher.ask("watch", race=race))["opening"]
    assert await look() == ([], opening_board)
    clock.advance(31)
    assert await look() == ([1], first["board"])
    clock.advance(120)
    assert await look() == ([1, 2], opening_board)
    await guest.play(race, ["reserve"], first=2)
    assert await look() == ([1, 2, 3, 4], opening_board)

    await host.play(race, LINE[:1], first=5)
    await guest.send("resign", race=race)
    await watcher.expect("race", status="finished")
    assert await look() == ([1, 2, 3, 4, 5], first["board"])
    assert (await guest.expect("race", status="finished"))["seats"][0]["board"] == first["board"]


@pytest.mark.parametrize("opponent", ["none", "ghost"])
async def test_a_blind_race_under_way_is_no_source_for_another_game(own_site, opponent):
    race, host, guest = await own_site.race(boards="blind")
    await host.play(race, LINE[:3])
    await guest.send("create", source={"race": race, "seat": 0}, opponent=opponent)
    assert (await guest.expect("error"))["code"] == "not_allowed"
