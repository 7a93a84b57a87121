"""Pairs of players who start a new race whenever theirs ends, with spectators; parties; and a club."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from itertools import count
from random import Random

from benchmarks.trials.chaos.club import ClubLedger, found_club, keep_meeting
from benchmarks.trials.chaos.ledger import Ledger
from benchmarks.trials.chaos.parties import GROUP_SIZE, PartyLedger, keep_partying
from benchmarks.trials.chaos.viewers import Racer, Viewer
from benchmarks.trials.games import roundabout_win, winnable_deals
from benchmarks.trials.sockets import Guest, new_guest, new_http
from benchmarks.trials.trial import wait_until_none
from scorpion_core.wire.client_messages import Create

SPECTATORS = 2
#: The mean time between two cuts of one connection.
CUT_EVERY_S = 6


class Crowd:
    #: Once the racing has begun.
    club: ClubLedger

    def __init__(self, urls: Sequence[str], races: int, seed: int) -> None:
        self.ledgers: list[Ledger] = []
        self.guests: list[Guest] = []
        self.viewers: list[Viewer] = []
        self.parties: list[PartyLedger] = []
        self.groups: list[list[Guest]] = []
        self.cuts = self.resends = 0
        self._urls = urls
        self._races = races
        self._seed = seed
        self._deals = winnable_deals(20)
        self._is_cutting = True
        self._is_leaving = False

    @property
    def under_way(self) -> list[Ledger]:
        return [ledger for ledger in self.ledgers if ledger.is_under_way]

    @contextlib.asynccontextmanager
    async def racing(self) -> AsyncIterator[None]:
        """Races go on inside the block. At its end the racers resign, and every viewer must learn of it."""
        # The spare pairs make up for those that are between two races.
        pairs = self._races + self._races // 5 + 1
        async with new_http() as http:
            self.guests = [await new_guest(http, self._urls[0]) for _ in range(2 * pairs)]
            for _ in range(1 + self._races // 10):
                self.groups.append([await new_guest(http, self._urls[0]) for _ in range(GROUP_SIZE)])
            self.club = await found_club(http, self._urls[0])
        async with asyncio.TaskGroup() as tasks:
            for pair in range(pairs):
                tasks.create_task(self._keep_racing(pair))
            partying = [
                tasks.create_task(
                    keep_partying(
                        self._urls, group, self.parties, Random(self._seed + index), lambda: self._is_leaving
                    )
                )
                for index, group in enumerate(self.groups)
            ]
            meeting = tasks.create_task(
                keep_meeting(self._urls, self.club, Random(self._seed), lambda: self._is_leaving)
            )
            tasks.create_task(self._keep_cutting())
            await self.be_in_full_swing()
            yield
            self._is_leaving = True
            for viewer in self.viewers:
                if isinstance(viewer, Racer):
                    viewer.give_up()
            await wait_until_none(
                lambda: [f"{_name(each)} has no result" for each in self.viewers if not each.has_seen_result]
            )
            await wait_until_none(lambda: ["a party does not end" for each in partying if not each.done()])
            await wait_until_none(lambda: [] if meeting.done() else ["the club's event does not end"])

    async def be_in_full_swing(self) -> None:
        await wait_until_none(lambda: ["a race has not started"] * (self._races - len(self.under_way)))

    async def go_on(self, fault_at: float) -> None:
        """Wait until every race has had an action that was sent after the fault acknowledged."""
        self._is_cutting = False  # A cut would cure a stale viewer.
        races = self.under_way
        await wait_until_none(
            lambda: [
                f"race {each.race} stands still"
                for each in races
                if each.is_under_way and each.resumed_at(fault_at) is None
            ]
        )

    async def recover(self, fault_at: float) -> None:
        """Wait until every race goes on, and then until every viewer has seen both seats act again."""
        await self.go_on(fault_at)
        marks = {each: [len(sent) for sent in each.ledger.sent] for each in self.viewers}
        await wait_until_none(
            lambda: [
                f"{_name(viewer)} is stale: it knows {viewer.counts} of {mark} actions"
                for viewer, mark in marks.items()
                if not viewer.has_seen_result and any(map(int.__le__, viewer.counts, mark))
            ]
        )
        self._is_cutting = True

    async def _keep_racing(self, pair: int) -> None:
        for number in count():
            if self._is_leaving:
                return
            viewers = self._new_race(pair, number)
            self.viewers += viewers
            await asyncio.gather(*(viewer.follow() for viewer in viewers))
            self.viewers = [viewer for viewer in self.viewers if viewer not in viewers]
            self.resends += sum(viewer.resends for viewer in viewers if isinstance(viewer, Racer))

    def _new_race(self, pair: int, number: int) -> list[Viewer]:
        random = Random(f"{self._seed}:{pair}:{number}")
        host, friend = self.guests[2 * pair : 2 * pair + 2]
        ledger, deal = Ledger((host.player.id, friend.player.id)), random.choice(self._deals)
        self.ledgers.append(ledger)
        wish = Create(
            "friend",
            deal.start.rules,
            random.choice(("open", "blind")),
            limit_s=3600,
            seed=deal.seed,
            ref=number,
        )
        scripts = [roundabout_win(deal, random.randrange(100), random) for _ in range(2)]
        if random.random() < 0.25:
            del random.choice(scripts)[random.randrange(1, 40) :]
        return [
            Racer(ledger, self._urls, Random(random.random()), host, scripts[0], wish),
            Racer(ledger, self._urls, Random(random.random()), friend, scripts[1]),
            *(Viewer(ledger, self._urls, Random(random.random())) for _ in range(SPECTATORS)),
        ]

    async def _keep_cutting(self) -> None:
        random = Random(self._seed)
        while not self._is_leaving:
            if self._is_cutting and (socket := random.choice(self.viewers).socket):
                socket.cut()
                self.cuts += 1
            await asyncio.sleep(random.expovariate(len(self.viewers) / CUT_EVERY_S))


def _name(viewer: Viewer) -> str:
    role = f"seat {viewer.seat}" if isinstance(viewer, Racer) else "a spectator"
    return f"{role} of race {viewer.ledger.race or '(not yet open)'}"
