"""Numbered, batched messages between this node and each other one."""

import asyncio
from collections.abc import Callable, Collection
from typing import TypeAlias

import msgspec
from msgspec import Struct

from scorpion_core.wire.codec import encode_msgpack
from scorpion_core.wire.server_messages import Assign, Player
from scorpion_server.cluster.coordinator import Coordinator
from scorpion_server.live.frames import Frame, Reply, Request
from scorpion_server.live.lease import Lease


class _Item(Struct, array_like=True, tag=True):
    pass


class Forwarded(_Item):
    """To a race's owner: a request from one of the sender's sockets."""

    socket: int
    player: Player | None
    is_worker: bool
    request: Request


class Bounced(_Item):
    """The sender does not own that race, so look its owner up again."""

    forwarded: Forwarded


class Delivered(_Item):
    sockets: list[int]
    reply: Reply


class Matched(_Item):
    socket: int
    race: str


class BotWanted(_Item):
    assignment: Assign


Item: TypeAlias = Forwarded | Bounced | Delivered | Matched | BotWanted


class Envelope(Struct, array_like=True):
    sender: str
    number: int
    items: list[Item]


_decode = msgspec.msgpack.Decoder(Envelope).decode


class Link:
    def __init__(self, node: str, has_mail: asyncio.Event) -> None:
        self.node = node
        self.outbox: list[Item] = []
        self.sent = self.received = 0
        self._has_mail = has_mail

    def post(self, item: Item) -> None:
        self.outbox.append(item)
        self._has_mail.set()

    def deliver(self, socket: int, reply: Reply) -> None:
        """A reply travels once, however many of the node's sockets get it."""
        last = self.outbox[-1] if self.outbox else None
        if type(last) is Delivered and last.reply is reply:
            last.sockets.append(socket)
        else:
            self.post(Delivered([socket], reply))


class RemoteFollower:
    """A socket on another node. Any two that stand for the same socket are equal."""

    __slots__ = ("id", "is_worker", "link", "node", "player")

    def __init__(self, link: Link, socket: int, player: Player | None, is_worker: bool) -> None:
        self.link = link
        self.node: str | None = link.node
        self.id = socket
        self.player = player
        self.is_worker = is_worker

    def send(self, frame: Frame) -> None:
        self.link.deliver(self.id, frame.message)

    def __hash__(self) -> int:
        return self.id

    def __eq__(self, other: object) -> bool:
        return type(other) is RemoteFollower and other.id == self.id and other.link is self.link


class Links:
    def __init__(self, coordinator: Coordinator, lease: Lease) -> None:
        self._coordinator = coordinator
        self._lease = lease
        self._links: dict[str, Link] = {}
        self._gone: set[str] = set()
        self._has_mail = asyncio.Event()
        self._is_beat_due = False
        self._publishing = asyncio.Lock()

    @property
    def nodes(self) -> set[str]:
        return set(self._links)

    def to(self, node: str) -> Link:
        if node not in self._links:
            self._links[node] = Link(node, self._has_mail)
        return self._links[node]

    def cut(self, nodes: Collection[str]) -> None:
        self._gone.update(nodes)
        for node in nodes:
            del self._links[node]

    def beat(self) -> None:
        """Write to every node, if only an empty envelope: its number shows whether the last one was lost."""
        self._is_beat_due = True
        self._has_mail.set()

    async def keep_sending(self) -> None:
        while await self._has_mail.wait() and self._lease.held:
            self._has_mail.clear()
            await self.flush()

    async def flush(self) -> None:
        mail = {}
        for link in self._links.values():
            if link.outbox or self._is_beat_due:
                link.sent += 1
                mail[link.node] = encode_msgpack(Envelope(self._lease.id, link.sent, link.outbox))
                link.outbox = []
        self._is_beat_due = False
        # Envelopes must leave in the order of their numbers.
        async with self._publishing:
            await self._coordinator.publish(mail)

    def open_mail(self, data: bytes, receive: Callable[[Link, Item], None]) -> int:
        """Hand over each item of an envelope, and return their number."""
        envelope = _decode(data)
        if envelope.sender in self._gone:
            return 0
        link = self.to(envelope.sender)
        link.received += 1
        if envelope.number != link.received:
            self._lease.end("a message from another node was lost")
        if self._lease.held:
            for item in envelope.items:
                receive(link, item)
        return len(envelope.items)
