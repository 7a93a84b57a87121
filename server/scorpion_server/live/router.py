"""Takes each request to its race's room: here, on another node, or still in the journal."""

import asyncio
from collections.abc import Collection, Container, Iterable
from itertools import islice

from scorpion_core.wire.client_messages import Act
from scorpion_core.wire.server_messages import Error
from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.live.client import no_such_race
from scorpion_server.live.frames import Dropped, Follower, Frame, Gone, Request
from scorpion_server.live.links import Bounced, Forwarded, Links, RemoteFollower
from scorpion_server.live.room import Room, Surroundings
from scorpion_server.store import journal
from scorpion_server.store.database import Database

_RACES_PER_LOAD = 100


class Router:
    def __init__(
        self, database: Database, coordinator: Coordinator, links: Links, around: Surroundings
    ) -> None:
        self.rooms: dict[str, Room] = {}
        self._database = database
        self._coordinator = coordinator
        self._links = links
        self._around = around
        #: The owners of races that are held elsewhere.
        self._routes: dict[str, str] = {}
        self._waiting: dict[str, list[tuple[Follower, Request]]] = {}
        self._orphans: list[str] = []
        self._evicted: list[str] = []
        self._has_work = asyncio.Event()

    def deliver(self, follower: Follower, request: Request) -> None:
        if room := self.rooms.get(request.race):
            room.handle(follower, request)
        elif follower.node is None and (owner := self._routes.get(request.race)):
            self._links.to(owner).post(_forwarded(follower, request))
        elif type(request) is not Gone or request.race in self._waiting or follower.node is None:
            self._waiting.setdefault(request.race, []).append((follower, request))
            self._has_work.set()

    def reroute(self, follower: Follower, request: Request, not_at: str) -> None:
        if self._routes.get(request.race) == not_at:
            del self._routes[request.race]
        self.deliver(follower, request)

    def adopt(self, races: Iterable[str]) -> None:
        """Take up those of these races that no node holds, whenever no request is waiting."""
        self._orphans += [race for race in races if race not in self.rooms]
        self._has_work.set()

    def evict(self, race: str) -> None:
        room = self.rooms.pop(race)
        room.close()
        self._around.errands.forget(room.race)
        self._evicted.append(race)
        self._has_work.set()

    def keep_routes(self, races: Container[str]) -> None:
        self._routes = {race: owner for race, owner in self._routes.items() if race in races}

    def forget_nodes(self, nodes: Collection[str]) -> set[str]:
        """Drop their sockets from the rooms here, and return the races that were routed to them."""
        for race, requests in self._waiting.items():
            self._waiting[race] = [each for each in requests if each[0].node not in nodes]
        for race, room in self.rooms.items():
            for follower in room.stage.attendance.everyone():
                if follower.node in nodes:
                    room.handle(follower, Gone(race))
        lost = {race for race, owner in self._routes.items() if owner in nodes}
        for race in lost:
            del self._routes[race]
        return lost

    async def keep_resolving(self) -> None:
        """One task claims and releases, so that the two never cross for one race."""
        while await self._has_work.wait():
            self._has_work.clear()
            while self._evicted or self._waiting or self._orphans:
                if self._evicted:
                    evicted, self._evicted = self._evicted, []
                    await self._coordinator.release(self._around.holder, evicted)
                races = list(islice(self._waiting, _RACES_PER_LOAD))
                while self._orphans and len(races) < _RACES_PER_LOAD // 2:
                    races.append(self._orphans.pop())
                await self._resolve([race for race in dict.fromkeys(races) if race not in self.rooms])

    async def _resolve(self, races: list[str]) -> None:
        if not races:
            return
        holder = self._around.holder
        owners = dict(zip(races, await self._coordinator.claim(holder, races), strict=True))
        mine = [race for race in races if owners[race] == holder]
        for race in races:
            if owners[race] != holder:
                self._pass_on(race, owners[race])
        loaded = await self._database.read(journal.load, mine) if mine else {}
        for race in mine:
            if race in loaded:
                self._routes.pop(race, None)
                room = self.rooms[race] = Room(loaded[race], self._around)
                for follower, request in self._waiting.pop(race, ()):
                    room.handle(follower, request)
            else:
                self._evicted.append(race)
                for follower, request in self._waiting.pop(race, ()):
                    _refuse(follower, request)

    def _pass_on(self, race: str, owner: str) -> None:
        for follower, request in self._waiting.pop(race, ()):
            if isinstance(follower, RemoteFollower):
                follower.link.post(Bounced(_forwarded(follower, request)))
            else:
                self._routes[race] = owner
                self.deliver(follower, request)


def _forwarded(follower: Follower, request: Request) -> Forwarded:
    return Forwarded(follower.id, follower.player, follower.is_worker, request)


def _refuse(follower: Follower, request: Request) -> None:
    if type(request) is not Gone:
        refusal = no_such_race()
        n = request.n if type(request) is Act else None
        follower.send(Frame(Error(refusal.code, refusal.message, request.race, n)))
        follower.send(Frame(Dropped(request.race)))
