"""A club on a site that `serve_inside` runs."""

from datetime import datetime
from zoneinfo import ZoneInfo

from scorpion_server.clock import now_ms
from tests.support.client import until
from tests.support.contests import give_up, solve
from tests.support.parties import between_rounds, host, next_round, resign_in_turn

ZONE = "Europe/Berlin"


def instant(local, zone=ZONE):
    return int(datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp()) * 1000


async def move_to(site, clock, at):
    clock.advance((at - now_ms()) / 1000 + 0.01)
    await site.server.agenda.catch_up()


class Club:
    def __init__(self, site, organiser, page):
        self.site, self.organiser, self.id, self.invite = site, organiser, page["club"], page["invite"]
        self.path = f"/api/clubs/{self.id}"

    async def ask(self, act, by=None, **body):
        return await self.site.post(f"{self.path}/{act}", body, (by or self.organiser).token)

    async def do(self, act, by=None, **body):
        reply = await self.ask(act, by, **body)
        assert reply.status == 200, reply
        return reply.body

    async def refusal(self, act, by=None, **body):
        return (await self.ask(act, by, **body)).body["reason"]

    async def admit(self, *players):
        for player in players:
            await self.do("enter", player, invite=self.invite)

    async def page(self, reader=None):
        return await self.site.fetch(self.path, (reader or self.organiser).token)

    async def table(self, reader=None):
        return {row["player"]["id"]: row["points"] for row in (await self.page(reader))["season"]["table"]}

    async def organisers(self, reader):
        return [each["player"]["id"] for each in (await self.page(reader))["members"] if each["organiser"]]

    async def events(self, status=None):
        events = sorted((await self.page())["events"], key=lambda event: event["starts_at"])
        return [event for event in events if status in (None, event["status"])]

    async def schedule(self, kind, start, **terms):
        return await self.do("schedule", kind=kind, start=start, **{"zone": ZONE, **terms})

    async def open_contest(self, **wish):
        reply = await self.site.post("/api/contests", {"club": self.id, **wish}, self.organiser.token)
        assert reply.status == 200, reply
        return reply.body

    async def enter_contest(self, contest, *players):
        for player in players:
            reply = await self.site.post(f"/api/contests/{contest['contest']}/enter", {}, player.token)
            assert reply.status == 200, reply

    async def hold_contest(self, clock, winner, *losers):
        """The organiser must be among them. Returns their goes."""
        contest = await self.open_contest(size=1 + len(losers))
        await self.enter_contest(contest, winner, *losers)
        goes = [await give_up(loser, contest) for loser in losers]
        return [await solve(self.site, clock, winner, contest, 60), *goes]

    async def hold_party(self, *best_first):
        """Of one round. The organiser must be among them. Returns its last state."""
        others = [player for player in best_first if player is not self.organiser]
        party = (await host(self.organiser, club=self.id, target=1))["party"]
        await tap_in(party, *others)
        await resign_in_turn(await next_round(party, [self.organiser, *others]), best_first[:0:-1])
        return await between_rounds(self.organiser, 1)

    async def until_over(self):
        async def is_over():
            return all(event["kind"] != "party" for event in await self.events("open"))

        await until(is_over)


async def found_club(site, *members, organiser=None, name="Friday Stings"):
    organiser = organiser or await site.player(await site.member())
    reply = await site.post("/api/clubs", {"name": name}, organiser.token)
    assert reply.status == 200, reply
    club = Club(site, organiser, reply.body)
    await club.admit(*members)
    return club


async def tap_in(party, *sockets):
    for socket in sockets:
        await socket.send("enter", party=party, join=True)
        await socket.expect("party", lambda state: state["code"], party=party)


async def club_news(site, player):
    items = (await site.fetch("/api/me/inbox", player.token))["items"]
    return [item for item in reversed(items) if item.get("club")]
