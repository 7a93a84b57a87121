"""Keeps this node's seekers in the shared queue, and opens a race for each pair that it can take."""

import asyncio
import contextlib

from msgspec.structs import replace

from scorpion_core.wire.client_messages import Seek
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Offer, Player, Unsought
from scorpion_server.clock import SECOND, now_ms
from scorpion_server.cluster.coordinator import Coordinator, Ticket
from scorpion_server.live.client import Client
from scorpion_server.live.frames import Frame
from scorpion_server.live.node import Node
from scorpion_server.live.term import Term
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.lobby.openings import Openings
from scorpion_server.matching.pairing import level_near, pairs_in
from scorpion_server.matching.seeker import Seeker
from scorpion_server.races.ratings import rating_of
from scorpion_server.settings import Settings
from scorpion_server.store.creation import in_rated_race
from scorpion_server.store.database import Database, UnavailableError
from scorpion_server.store.results import skill_of

ROUND_S = 0.25
OFFER_AFTER_MS = 15 * SECOND
#: A node that took a ticket has this long to announce the match, before the ticket goes back.
TAKEN_FOR_MS = 3 * SECOND


class Matchmaker:
    def __init__(
        self, settings: Settings, database: Database, coordinator: Coordinator, node: Node, openings: Openings
    ) -> None:
        self._settings = settings
        self._database = database
        self._coordinator = coordinator
        self._node = node
        self._openings = openings
        self._seekers: dict[int, Seeker] = {}
        # A round must not see a queue that is half changed.
        self._turn = asyncio.Lock()

    async def seek(self, client: Client, player: Player, wish: Seek) -> None:
        if (matched := self._seekers.get(client.id)) and matched.is_current and matched.race:
            client.take_seat(matched.race)  # This seek crossed its match on the way.
            return
        check_may_race(player, self._settings)
        if wish.rated:
            await self._check_may_be_rated(player, wish)
        rating = rating_of(await self._database.read(skill_of, player.id)).value
        rules = "classic" if wish.rated else wish.rules
        async with self._turn:
            term = self._node.need_room_for_a_race()
            earlier = self._seekers.get(client.id)
            since = earlier.ticket.since if earlier and earlier.is_current else now_ms()
            ticket = Ticket(player.id, rules, bool(wish.rated), rating, since, term.lease.id, client.id)
            await self._coordinator.put_ticket(ticket)
            client.seeker = seeker = self._seekers[client.id] = Seeker(client, ticket)
            seeker.confirm()

    async def unseek(self, client: Client) -> None:
        if seeker := self._seekers.get(client.id):
            seeker.stop()
            async with self._turn:
                with contextlib.suppress(UnavailableError):  # The next round tries again.
                    await self._withdraw(seeker)

    async def hold_round(self) -> None:
        if not self._seekers:
            return
        async with self._turn:
            term = self._node.need_term()
            for seeker in [seeker for seeker in self._seekers.values() if not seeker.is_current]:
                await self._withdraw(seeker)
            queue = {ticket.player: ticket for ticket in await self._coordinator.tickets()}
            for seeker in [seeker for seeker in self._seekers.values() if seeker.race is None]:
                await self._look_after(seeker, queue.get(seeker.ticket.player), term)
            for pair in pairs_in(queue.values(), now_ms()):
                if await self._coordinator.take_tickets(pair):
                    await self._open_race(*pair, term)

    async def _check_may_be_rated(self, player: Player, wish: Seek) -> None:
        if player.kind != "member":
            raise RefusalError("account_needed", "Rated races need an account.")
        if wish.rules not in (None, "classic"):
            raise RefusalError("not_allowed", "Rated races are played under the classic rules.")
        if await self._database.read(in_rated_race, player.id):
            raise RefusalError("not_allowed", "Finish your rated race before you look for another.")

    async def _withdraw(self, seeker: Seeker) -> None:
        await self._coordinator.take_tickets([seeker.ticket])
        if self._seekers.get(seeker.client.id) is seeker:
            del self._seekers[seeker.client.id]

    async def _look_after(self, seeker: Seeker, queued: Ticket | None, term: Term) -> None:
        now = now_ms()
        if queued is None:
            if seeker.missing_since is None:
                seeker.missing_since = now
            if now - seeker.missing_since > TAKEN_FOR_MS or seeker.ticket.node != term.lease.id:
                seeker.ticket, seeker.missing_since = replace(seeker.ticket, node=term.lease.id), None
                await self._coordinator.put_ticket(seeker.ticket)
        elif queued.socket != seeker.ticket.socket or queued.node != seeker.ticket.node:
            seeker.stop()
            seeker.client.send(Frame(Unsought()))
        elif (
            now - queued.since >= OFFER_AFTER_MS and not seeker.was_offered_a_bot and self._settings.bot_races
        ):
            seeker.was_offered_a_bot = True
            seeker.client.send(Frame(Offer(level_near(queued.rating))))

    async def _open_race(self, first: Ticket, second: Ticket, term: Term) -> None:
        rules = first.rules or second.rules or "classic"
        race = await self._openings.match((first.player, second.player), rules, first.rated, term.lease.id)
        for ticket in (first, second):
            term.announce_match(ticket.node, ticket.socket, race)
        term.router.adopt([race])
