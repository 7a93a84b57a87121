"""All that a node does under one lease. Nothing here outlives it."""

import asyncio
from dataclasses import dataclass
from time import monotonic
from typing import Any

from scorpion_core.wire.server_messages import Assign, Player
from scorpion_server.clock import now_ms
from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.live.clients import Clients
from scorpion_server.live.errands import Errands
from scorpion_server.live.frames import Frame, Gone
from scorpion_server.live.journal import Journal
from scorpion_server.live.lease import Lease
from scorpion_server.live.links import (
    BotWanted,
    Bounced,
    Delivered,
    Forwarded,
    Item,
    Link,
    Links,
    Matched,
    RemoteFollower,
)
from scorpion_server.live.room import Surroundings
from scorpion_server.live.router import Router
from scorpion_server.lobby.openings import Openings
from scorpion_server.metrics import Metrics
from scorpion_server.settings import Settings
from scorpion_server.solving.solver import Solver
from scorpion_server.store import journal, races
from scorpion_server.store.database import Database, UnavailableError
from scorpion_server.tasks import Tasks

HEARTBEAT_S = 1
TEND_EVERY_S = 2
SWEEP_EVERY_S = 30
_ROOMS_PER_TURN = 250


@dataclass(frozen=True)
class Equipment:
    """What a node keeps from one term to the next."""

    settings: Settings
    metrics: Metrics
    database: Database
    coordinator: Coordinator
    solver: Solver
    openings: Openings
    clients: Clients[Any]


class Term:
    def __init__(self, equipment: Equipment) -> None:
        self._database, self._coordinator = equipment.database, equipment.coordinator
        self._clients, self._metrics = equipment.clients, equipment.metrics
        self.lease = lease = Lease(self._coordinator.lease_s)
        self._tasks = Tasks(lease.fail)
        self._journal = Journal(self._database, lease, self._metrics)
        self._links = Links(self._coordinator, lease)
        self._is_sweep_due = asyncio.Event()
        errands = Errands(equipment.solver, equipment.openings, lease.id, self._tasks)
        around = Surroundings(equipment.settings, lease.id, self._journal, errands, self._call_bot)
        self.router = Router(self._database, self._coordinator, self._links, around)

    async def begin(self) -> None:
        self._database.reconnect()
        await self._database.write(journal.add_holder, self.lease.id, now_ms())
        await self._database.write(journal.drop_ballast, self.lease.id)
        # This also waits for any commit of the last term that is still under way.
        await self._database.mark_alive(self.lease.id, now_ms())
        await self._coordinator.begin(self.lease.id)
        self._tasks.start(self._coordinator.listen(self._open_mail))
        self._tasks.start(self._links.keep_sending())
        self._tasks.start(self._keep_lease())
        await asyncio.sleep(self._coordinator.settle_s)
        if not self.lease.held:
            raise UnavailableError(self.lease.cause)
        for work in (self.router.keep_resolving(), self._keep_tending(), self._keep_sweeping()):
            self._tasks.start(work)

    async def wind_down(self) -> None:
        """Store and announce what has been judged."""
        await self._journal.drain()
        if self.lease.held:
            await self._links.flush()
            await self._database.mark_alive(self.lease.id, now_ms())

    def close(self) -> None:
        self.lease.end("closed")
        self._tasks.cancel()
        for room in self.router.rooms.values():
            room.close()
        self.router.rooms.clear()

    def announce_match(self, node: str, socket: int, race: str) -> None:
        if node == self.lease.id:
            self._on_match(socket, race)
        else:
            self._links.to(node).post(Matched(socket, race))

    def update_players(self, changed: dict[str, Player]) -> None:
        for room in self.router.rooms.values():
            room.update_players(changed)

    def _call_bot(self, assignment: Assign) -> None:
        if not self._clients.assign(assignment):
            for node in self._links.nodes:
                self._links.to(node).post(BotWanted(assignment))

    def _open_mail(self, data: bytes) -> None:
        self._metrics.node_items.inc(self._links.open_mail(data, self._receive))

    def _receive(self, link: Link, item: Item) -> None:
        clients = self._clients.by_id
        match item:
            case Forwarded():
                self.router.deliver(
                    RemoteFollower(link, item.socket, item.player, item.is_worker), item.request
                )
            case Delivered():
                frame = Frame(item.reply)
                for socket in item.sockets:
                    if client := clients.get(socket):
                        client.send(frame)
                    elif race := getattr(item.reply, "race", None):
                        link.post(Forwarded(socket, None, False, Gone(race)))
            case Bounced():
                if client := clients.get(item.forwarded.socket):
                    self.router.reroute(client, item.forwarded.request, link.node)
            case Matched():
                self._on_match(item.socket, item.race)
            case BotWanted():
                self._clients.assign(item.assignment)

    def _on_match(self, socket: int, race: str) -> None:
        # If the socket has gone, the race is aborted when nobody is ready, and the partner keeps their place.
        if (client := self._clients.by_id.get(socket)) and client.seeker:
            client.seeker.on_match(race)

    async def _keep_lease(self) -> None:
        while self.lease.held:
            asked_at, known = monotonic(), self._links.nodes
            members = await self._coordinator.renew(self.lease.id)
            self.lease.extend(asked_at)
            for node in members - {self.lease.id}:
                self._links.to(node)
            if dead := known - members:
                self._on_death(dead)
            self._links.beat()
            if self.lease.held:
                await self._database.mark_alive(self.lease.id, now_ms())
            await asyncio.sleep(asked_at + HEARTBEAT_S - monotonic())

    def _on_death(self, nodes: set[str]) -> None:
        self._links.cut(nodes)
        self._clients.lose(self.router.forget_nodes(nodes))
        self._clients.follow_again()
        self._is_sweep_due.set()

    async def _keep_tending(self) -> None:
        while True:
            await asyncio.sleep(TEND_EVERY_S)
            held = list(self.router.rooms.items())
            for start in range(0, len(held), _ROOMS_PER_TURN):
                for race, room in held[start : start + _ROOMS_PER_TURN]:
                    if not room.tend():
                        self.router.evict(race)
                await asyncio.sleep(0)

    async def _keep_sweeping(self) -> None:
        """Find races whose clock nobody watches."""
        while True:
            self._is_sweep_due.clear()
            self.router.adopt(await self._database.read(races.races_to_wake, now_ms()))
            self.router.keep_routes(self._clients.followed_races())
            timer = asyncio.get_running_loop().call_later(SWEEP_EVERY_S, self._is_sweep_due.set)
            await self._is_sweep_due.wait()
            timer.cancel()
