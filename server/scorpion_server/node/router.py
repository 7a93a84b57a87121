"""Takes each request to its room: here, on another node, or still in the journal."""

import asyncio
from collections.abc import Collection, Iterable
from itertools import islice

from scorpion_core.wire.errors import RefusalError
from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.node.owned_rooms import OwnedRooms
from scorpion_server.node.peers import (
    BotWanted,
    Bounced,
    Delivered,
    Forwarded,
    Notified,
    Peer,
    PeerMessage,
    Peers,
    RemoteSubscriber,
    RoomReset,
)
from scorpion_server.node.subscribers import LocalSubscribers
from scorpion_server.rooms.interface import Notice, RoomLoader, Subscribed, Subscriber, Unsubscribed
from scorpion_server.rooms.packets import Packet
from scorpion_server.rooms.requests import Disconnect, Request, error_for, not_found

RETRY_S = 0.5
_ROOMS_PER_LOAD = 50


class Router:
    def __init__(
        self,
        node_id: str,
        coordinator: Coordinator,
        loader: RoomLoader,
        rooms: OwnedRooms,
        peers: Peers,
        subscribers: LocalSubscribers,
    ) -> None:
        self.node_id = node_id
        self.rooms = rooms
        self._coordinator = coordinator
        self._loader = loader
        self._peers = peers
        self._subscribers = subscribers
        #: The owners of rooms that are elsewhere.
        self._routes: dict[str, str] = {}
        self._waiting: dict[str, list[tuple[Subscriber, Request]]] = {}
        self._to_adopt: list[str] = []
        self._to_release: list[str] = []
        self._load_size = _ROOMS_PER_LOAD
        self._has_work = asyncio.Event()

    def route(self, room: str, subscriber: Subscriber, request: Request) -> None:
        if runner := self.rooms.runners.get(room):
            runner.handle(subscriber, request)
        elif subscriber.node is None and (owner := self._routes.get(room)):
            self._peers.to(owner).post(_forwarded(room, subscriber, request))
        elif type(request) is not Disconnect or room in self._waiting or subscriber.node is None:
            self._waiting.setdefault(room, []).append((subscriber, request))
            self._has_work.set()

    def notify(self, node: str, socket: int, notice: Notice) -> None:
        if node != self.node_id:
            self._peers.to(node).post(Notified(socket, notice))
        elif subscriber := self._subscribers.by_id.get(socket):
            subscriber.notify(notice)

    def receive(self, peer: Peer, message: PeerMessage) -> None:
        local = self._subscribers.by_id
        match message:
            case Forwarded() if not peer.is_dead:
                sender = RemoteSubscriber(peer, message)
                self.route(message.room, sender, message.request)
            case Delivered():
                packet = Packet(message.message)
                for socket in message.sockets:
                    if subscriber := local.get(socket):
                        subscriber.send(packet)
            case Notified(notice=Subscribed()) if message.socket not in local:
                peer.post(Forwarded(message.notice.room, message.socket, None, False, Disconnect()))
            case Notified():
                self.notify(self.node_id, message.socket, message.notice)
            case Bounced(forwarded=bounced):
                if self._routes.get(bounced.room) == peer.node:
                    del self._routes[bounced.room]
                if subscriber := local.get(bounced.socket):
                    self.route(bounced.room, subscriber, bounced.request)
            case RoomReset():
                self._subscribers.reset({message.room})
            case BotWanted():
                self._subscribers.assign(message.assignment)

    def adopt(self, rooms: Iterable[str]) -> None:
        """Take up those of these rooms that no node owns, whenever few requests are waiting."""
        self._to_adopt += [room for room in rooms if room not in self.rooms.runners]
        self._has_work.set()

    def release(self, room: str) -> None:
        self._to_release.append(room)
        self._has_work.set()

    def forget_unused_routes(self) -> None:
        used = self._subscribers.rooms()
        self._routes = {room: owner for room, owner in self._routes.items() if room in used}

    def forget_nodes(self, nodes: Collection[str]) -> None:
        """Drop their sockets from the rooms here, and find new owners for the rooms that were there."""
        self._peers.forget(nodes)
        for room, requests in self._waiting.items():
            self._waiting[room] = [each for each in requests if each[0].node not in nodes]
        self.rooms.disconnect_nodes(nodes)
        lost = {room for room, owner in self._routes.items() if owner in nodes}
        for room in lost:
            del self._routes[room]
        self._subscribers.reset(lost)

    async def keep_resolving(self) -> None:
        """One task claims and releases, so that the two never cross for one room."""
        while await self._has_work.wait():
            self._has_work.clear()
            while self._to_release or self._waiting or self._to_adopt:
                while self._to_release:
                    released, self._to_release = self._to_release, []
                    await self._coordinator.release(self.node_id, released)
                rooms = list(islice(self._waiting, self._load_size))
                while self._to_adopt and len(rooms) < self._load_size:
                    rooms.append(self._to_adopt.pop())
                if rooms := [room for room in dict.fromkeys(rooms) if room not in self.rooms.runners]:
                    await self._load(await self._claim(rooms))

    async def _claim(self, rooms: list[str]) -> list[str]:
        """Return those that are now this node's, and send the others' requests on."""
        owners = dict(zip(rooms, await self._coordinator.claim(self.node_id, rooms), strict=True))
        for room, owner in owners.items():
            for subscriber, request in self._waiting.pop(room, ()) if owner != self.node_id else ():
                if isinstance(subscriber, RemoteSubscriber):
                    subscriber.peer.post(Bounced(_forwarded(room, subscriber, request)))
                else:
                    self._routes[room] = owner
                    self.route(room, subscriber, request)
        return [room for room in rooms if owners[room] == self.node_id]

    async def _load(self, rooms: list[str]) -> None:
        try:
            factories = await self._loader.load(rooms, self.rooms.failed_at) if rooms else {}
        except RefusalError:
            # A slow read puts nothing in doubt. If the database is down, the lease's next renewal finds out.
            self._to_adopt += [room for room in rooms if room not in self._waiting]
            self._load_size = max(1, len(rooms) // 2)
            await asyncio.sleep(RETRY_S)
            return
        self._load_size = min(_ROOMS_PER_LOAD, self._load_size + 1)
        # Their last owner died, and this node has yet to notice.
        taken_over = {room for room in factories if self._routes.pop(room, None)}
        for room in rooms:
            waiting = self._waiting.pop(room, ())
            if room in factories:
                runner = self.rooms.start(room, factories[room])
                for subscriber, request in waiting:
                    runner.handle(subscriber, request)
                continue
            self.release(room)
            for subscriber, request in waiting:
                if type(request) is not Disconnect:
                    subscriber.send(Packet(error_for(room, request, not_found(request))))
                    subscriber.notify(Unsubscribed(room))
        if taken_over:
            self._subscribers.reset(taken_over)


def _forwarded(room: str, subscriber: Subscriber, request: Request) -> Forwarded:
    return Forwarded(
        room, subscriber.id, subscriber.player, subscriber.is_worker, request, subscriber.is_screen
    )
