"""Each of the places where a player appears, through a ban, a rename and a deletion.

A place's function puts the player there, and returns a look at it: a reply in which their name may be.
"""

import pytest

from scorpion_server.store.inbox.delivery import deliver
from scorpion_server.store.people.places import PLACES
from tests.support.client import LINE, PASSWORD, WINNABLE
from tests.support.clubs import found_club
from tests.support.contests import give_up, look_at, open_contest
from tests.support.inboxes import AN_ITEM
from tests.support.moderating import appoint
from tests.support.parties import enter, host
from tests.support.peeking import win_solo

OLD, NEW = "Rudeness", "Kindness"
#: What was played stays on record, and moderators must see whom they have banned.
SHOW_THE_BANNED = {"records", "moderation", "account", "blocks"}


def in_lobby(site, clock, part):
    async def look():
        clock.advance(2)
        return (await site.fetch("/api/lobby"))[part]

    return look


def state_of(socket, race):
    async def look():
        await socket.settle()
        return await socket.ask("watch", race=race)

    return look


async def live_races(site, clock, player):
    await player.create(listed=True)
    return in_lobby(site, clock, "races")


async def featured_race(site, clock, player):
    race, *_ = await site.race((player, await site.player()), listed=True)
    await player.play(race, LINE[:1])
    return in_lobby(site, clock, "featured")


async def open_challenges(site, clock, player):
    await player.create("friend", open=True)
    return in_lobby(site, clock, "challenges")


async def ghosts(site, clock, player):
    race, other = (await win_solo(site, clock, player, 300))["race"], await site.player()

    async def look():
        await other.send("create", opponent="ghost", source={"race": race}, ref=len(other.seen))
        while (answer := await other.receive())["type"] != "error" and answer.get("ref") is None:
            pass
        return answer, await site.fetch("/api/me/ghost", (await site.guest())["token"])

    return look


async def previews(site, clock, player):
    race = (await win_solo(site, clock, player))["race"]

    async def look():
        return [
            await site.fetch(path) for path in (f"/player/{player.id}", f"/beat/{race}", f"/review/{race}")
        ]

    return look


async def queue(site, clock, player):
    await player.send("seek")
    await player.expect("seeking")
    looks = []

    async def look():
        # The first look must not use up their ticket.
        if not looks:
            looks.append(await site.fetch("/api/me", player.token))
            return looks
        first, second = await site.player(), await site.player()
        for socket in (first, second):
            await socket.send("seek")
            await socket.expect("seeking")
        return await first.expect("race", mode="quick")

    return look


async def waiting_races(site, clock, player):
    other = await site.player()
    theirs, own = [await each.create("friend") for each in (other, player)]
    for socket, state in ((player, theirs), (other, own)):
        await socket.ask("join", race=state["race"], invite=state["invite"])

    async def look():
        states = [await state_of(other, each["race"])() for each in (theirs, own)]
        assert states[0]["status"] == "waiting"
        return [state for state in states if state["status"] == "waiting"]

    return look


async def running_races(site, clock, player):
    race, _, other = await site.race((player, await site.player()))

    async def look():
        state = await state_of(other, race)()
        return state if state["result"] is None or state["result"]["winner"] != 1 else None

    return look


async def rematch_offers(site, clock, player):
    race, _, other = await site.race((player, await site.player()))
    for request in ("resign", "rematch"):
        await player.send(request, race=race)
    await other.expect("race", lambda state: state["seats"][0]["rematch"])

    async def look():
        seat = (await state_of(other, race)())["seats"][0]
        return seat if seat["rematch"] else await other.refusal("rematch", race=race)

    return look


async def records(site, clock, player):
    race, *_ = await site.race((player, await site.player()), seed=WINNABLE, listed=True)
    await player.play(race, LINE)
    return lambda: site.fetch(f"/api/races/{race}")


async def boards(site, clock, player):
    await win_solo(site, clock, player, daily=True)

    async def look():
        return [await site.fetch(f"/api/leaderboard?board={board}") for board in ("score", "daily")]

    return look


async def rivals(site, clock, player):
    race, _, other = await site.race((player, await site.player()))
    await player.play(race, LINE)
    return lambda: site.fetch("/api/me/rivals", other.token)


async def blocks(site, clock, player):
    token = (await site.guest())["token"]
    await site.post("/api/me/blocks", {"player": player.id, "blocked": True}, token)
    return lambda: site.fetch("/api/me/blocks", token)


async def bots(site, clock, player):
    bot = await site.player(await site.lasting_bot(player.credentials))
    await bot.create("friend", open=True)
    await bot.create(listed=True)

    async def look():
        lists = [await in_lobby(site, clock, part)() for part in ("challenges", "races", "featured")]
        is_active = bot.id in str(lists) or (await site.get("/api/me", bot.token)).status == 200
        return is_active and (await site.fetch(f"/api/players/{bot.id}"))["owner"]

    return look


async def parties(site, clock, player):
    other = await site.player()
    await enter(other, await host(player, listed=True))

    async def look():
        if (await site.get("/api/me/bots", player.token)).status != 200:
            await other.expect("party", lambda state: state["host"] != player.id)
        return await in_lobby(site, clock, "parties")()

    return look


async def inbox(site, clock, player):
    other = await site.player()
    await site.server.database.write(deliver, [other.id], "key", AN_ITEM, sender=player.id)
    return lambda: site.fetch("/api/me/inbox", other.token)


async def contests(site, clock, player):
    contest = await open_contest(site, player)
    await give_up(player, contest)
    link = f"/contest/{contest['contest']}?invite={contest['invite']}"

    async def look():
        return await look_at(site, contest), await site.fetch(link)

    return look


async def clubs(site, clock, player):
    club = await found_club(site, player)
    await club.hold_party(player, club.organiser)
    return club.page


async def moderation(site, clock, player):
    judge = await appoint(site, "Second judge")
    await site.post("/api/reports", {"player": judge.id, "reason": "cheating"}, player.token)
    return judge.queue


async def account(site, clock, player):
    async def look():
        return (await site.get(f"/api/players/{player.id}")).body

    return look


@pytest.mark.parametrize("act", ["ban", "rename", "deletion"])
@pytest.mark.parametrize("place", PLACES)
async def test_an_act_reaches_the_place(serve, clock, place, act):
    async with serve() as site:
        moderator, player = await appoint(site), await site.player(await site.member(OLD))
        look = await globals()[place.replace(" ", "_")](site, clock, player)
        assert OLD in str(await look())
        if act == "deletion":
            await site.post("/api/me/delete", {"password": PASSWORD}, player.token)
        else:
            await moderator.do(act, player=player.id, name=NEW)
        expected = {NEW} if act == "rename" else {OLD} if act == "ban" and place in SHOW_THE_BANNED else set()

        seen = str(await look())
        assert {name for name in (OLD, NEW) if name in seen} == expected
