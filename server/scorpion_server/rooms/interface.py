"""All that a node and its rooms know of each other."""

from collections.abc import Callable, Collection, Coroutine, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from msgspec import Struct

from scorpion_core.wire.client_messages import (
    Act,
    Enter,
    Exit,
    Join,
    Leave,
    PartyMessage,
    RaceMessage,
    React,
    Ref,
    Watch,
)
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Assign, Error, Player
from scorpion_server.ids import is_party_id
from scorpion_server.rooms.frames import Frame


class Subscribe(Struct, tag_field="type", tag="subscribe"):
    """Asked by the server for a socket: follow this room, in your seat if you have one."""

    #: Of the message that opened the room, which the snapshot answers.
    ref: Ref | None = None


class Disconnect(Struct, tag_field="type", tag="disconnect"):
    """The socket has closed. Unlike `leave`, this gives up no seat."""

    #: How long ago it was last heard from, if it was dropped for silence.
    silent_ms: int = 0


class Peek(Struct, tag_field="type", tag="peek"):
    """Send a party's state once, as a watcher sees it."""


class OpenRound(Struct, tag_field="type", tag="open_round"):
    """From a party to itself: the call of this round is stored."""

    key: int


class SuperviseRound(Struct, tag_field="type", tag="supervise_round"):
    """From a party to its round, which answers with its result if it has one."""

    stop: bool
    #: The players who have left the party, and so resign.
    gone: list[str]


class RoundResult(Struct, tag_field="type", tag="round_result"):
    race: str
    #: By seat; None if it was aborted.
    places: tuple[int, ...] | None


Request: TypeAlias = (
    RaceMessage
    | PartyMessage
    | React
    | Subscribe
    | Disconnect
    | Peek
    | OpenRound
    | SuperviseRound
    | RoundResult
)
#: The requests by which a client starts to follow a room, and stops.
ARRIVALS, DEPARTURES = (Join, Watch, Enter), (Leave, Exit)


class Summary(Protocol):
    """What lists need to know of a room. The store knows each kind."""

    @property
    def status(self) -> str: ...

    @property
    def players(self) -> Sequence[str]:
        """Those whose rows it may change."""


class _Notice(Struct, tag=True):
    """News of a subscription, for the node that has the socket. Its client is not told."""

    room: str


class Subscribed(_Notice):
    is_finished: bool = False
    ref: Ref | None = None


class Unsubscribed(_Notice):
    pass


class Lost(_Notice):
    """The room is out of service, with whatever was on its way to or from it."""


class AutoSubscribe(_Notice):
    """The socket should follow this room too, as it does a rematch."""


class Matched(_Notice):
    """Quick match has opened this race for the socket's player."""


class MatchSettled(_Notice):
    """That race has started, or was aborted."""

    #: Whether this player was willing and the other was not.
    requeue: bool


class Told(_Notice):
    """For a node's messenger alone: take this request to that room."""

    request: Request


Notice: TypeAlias = Subscribed | Unsubscribed | Lost | AutoSubscribe | Matched | MatchSettled | Told


class Subscriber(Protocol):
    """A socket, on any node."""

    id: int
    player: Player | None
    is_worker: bool
    #: The node that has the socket, unless this one does.
    node: str | None

    def send(self, frame: Frame) -> None: ...

    def notify(self, notice: Notice) -> None: ...


class Runtime(Protocol):
    """What a node does for one room. Frames and notices keep their order, and wait for earlier events."""

    node_id: str

    def now(self) -> int: ...

    def store(self, first_seq: int, events: Sequence[bytes], actions: int, summary: Summary | None) -> None:
        """Append to the room's journal. A summary is saved in the same transaction."""

    def send(self, subscribers: Sequence[Subscriber], frame: Frame) -> None: ...

    def notify(self, subscribers: Sequence[Subscriber], notice: Notice) -> None: ...

    def tell(self, room: str, request: Request) -> None:
        """Send a request to a room on any node. It has no answer, and an outage may lose it."""

    def wake_at(self, at: int | None) -> None:
        """Call `Room.wake` at that time, in place of any time asked for earlier."""

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run slow work. It keeps the room in memory, and ends with it."""

    def call_bot(self, assignment: Assign) -> None: ...


class Room(Protocol):
    """If any of these raises, the node drops the room and loads it again from its journal."""

    @property
    def subscribers(self) -> Collection[Subscriber]: ...

    @property
    def is_finished(self) -> bool: ...

    def handle(self, subscriber: Subscriber, request: Request) -> None: ...

    def wake(self) -> None: ...

    def tick(self) -> bool:
        """Called every second or two. False once the room may leave memory."""

    def update_players(self, changed: Mapping[str, Player]) -> None: ...

    def dismiss(self) -> None:
        """Unsubscribe everybody."""


RoomFactory: TypeAlias = Callable[[Runtime], Room]


class RoomLoader(Protocol):
    async def load(self, rooms: Sequence[str], failed_at: Mapping[str, int]) -> Mapping[str, RoomFactory]:
        """Those that exist. The time since a room failed does not count against its clock."""

    async def due(self) -> Sequence[str]:
        """The rooms whose clocks must be watched even if nobody is connected."""


def _is_about_a_party(room: str, request: Request) -> bool:
    if isinstance(request, Subscribe):
        return is_party_id(room)
    return isinstance(request, PartyMessage | Peek) or (isinstance(request, React) and request.race is None)


def not_found(room: str, request: Request) -> RefusalError:
    if _is_about_a_party(room, request):
        return RefusalError("no_such_party", "There is no such party.")
    return RefusalError("no_such_race", "There is no such race.")


def error_for(room: str, request: Request, refusal: RefusalError) -> Error:
    n = request.n if type(request) is Act else None
    ref = request.ref if type(request) is Subscribe else None
    if _is_about_a_party(room, request):
        return Error(refusal.code, refusal.message, ref=ref, party=room)
    return Error(refusal.code, refusal.message, room, n, ref)
