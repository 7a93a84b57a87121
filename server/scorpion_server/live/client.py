"""One socket's side of the races that it follows."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from scorpion_core.wire.client_messages import Join, Leave, RaceMessage, Ref, Watch
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Error, Player, RaceState
from scorpion_server.ids import is_id
from scorpion_server.live.frames import Dropped, Frame, Gone, Request
from scorpion_server.store.database import UnavailableError


class Follow(Struct, gc=False):
    #: Whether to follow again after an outage. A join that was never answered is for the client to repeat.
    is_kept: bool = False
    is_lost: bool = False
    is_finished: bool = False
    #: Whether the last snapshot had no rematch.
    awaits_rematch: bool = False
    #: Of the creates that the next snapshot answers.
    refs: tuple[Ref, ...] = ()


class Seeker(Protocol):
    """A place in the quick-match queue, which lasts until the matched race starts."""

    def on_match(self, race: str) -> None: ...

    def on_snapshot(self, state: RaceState) -> None: ...


class Client(ABC):
    __slots__ = (
        "_deliver",
        "_most_follows",
        "follows",
        "id",
        "is_open",
        "is_worker",
        "node",
        "player",
        "seeker",
    )

    def __init__(
        self,
        number: int,
        player: Player | None,
        is_worker: bool,
        deliver: Callable[["Client", Request], bool],
        most_follows: int | None,
    ) -> None:
        self.id = number
        self.player = player
        self.is_worker = is_worker
        self.node: str | None = None
        self.is_open = True
        #: Every race whose room may know this socket.
        self.follows: dict[str, Follow] = {}
        self.seeker: Seeker | None = None
        self._deliver = deliver
        self._most_follows = most_follows

    @abstractmethod
    def send(self, frame: Frame) -> None:
        """Write a frame to the socket; but first pass it through `take_note` if it is a notice."""

    def ask(self, message: RaceMessage) -> None:
        follow = self.follows.get(message.race) or self._new_follow(message)
        if follow.is_lost and not isinstance(message, Join | Watch | Leave):
            raise UnavailableError
        if not self._deliver(self, message):
            if not follow.is_kept or type(message) is Leave:
                del self.follows[message.race]
            raise UnavailableError

    def take_seat(self, race: str, ref: Ref | None = None) -> None:
        """Follow a race that was opened for this player."""
        if not self.is_open:
            return
        follow = self.follows.setdefault(race, Follow())
        follow.is_kept = True
        if ref is not None:
            follow.refs += (ref,)
        if not self._deliver(self, Join(race)):
            self.lose(race)

    def check_room_to_follow(self) -> None:
        if self._most_follows is None or len(self.follows) < self._most_follows:
            return
        finished = next((race for race, follow in self.follows.items() if follow.is_finished), None)
        if finished is None:
            raise RefusalError(
                "rate_limited", f"A socket may follow {self._most_follows} races. Leave one first."
            )
        del self.follows[finished]
        self._deliver(self, Gone(finished))

    def lose(self, race: str) -> None:
        """The race's room is gone, with whatever was on its way to or from it."""
        follow = self.follows[race]
        if not follow.is_kept:
            del self.follows[race]
        refusal = UnavailableError()
        for ref in follow.refs or (None,):
            self.send(Frame(Error(refusal.code, refusal.message, race, ref=ref)))
        follow.is_lost = True

    def follow_again(self) -> None:
        for race in [race for race, follow in self.follows.items() if follow.is_lost]:
            self._deliver(self, Watch(race))

    def leave_all(self) -> None:
        self.is_open, self.seeker = False, None
        follows, self.follows = self.follows, {}
        for race in follows:
            self._deliver(self, Gone(race))

    def take_note(self, frame: Frame) -> bool:
        """Learn from a notice what this socket follows. True if the client should get the frame."""
        state = frame.message
        if isinstance(state, Dropped):
            # With a ref still to answer, this is news from before the `create` that repeats it.
            if state.race in self.follows and not self.follows[state.race].refs:
                del self.follows[state.race]
            return False
        assert isinstance(state, RaceState)
        # Requests made from here wait their turn, for a room is in the middle of speaking.
        later = asyncio.get_running_loop().call_soon
        if not self.is_open:
            later(self._deliver, self, Gone(state.race))
            return False
        before = self.follows.get(state.race) or Follow()
        self.follows[state.race] = Follow(True, False, state.status == "finished", state.next is None)
        if state.next and before.awaits_rematch and state.you is not None and not self.is_worker:
            later(self.take_seat, state.next)
        if self.seeker:
            later(self.seeker.on_snapshot, state)
        for ref in before.refs:
            answer = Frame(replace(state, ref=ref))
            answer.is_notice = False
            self.send(answer)
        return not before.refs

    def _new_follow(self, message: RaceMessage) -> Follow:
        if not is_id(message.race):
            raise no_such_race()
        if type(message) is not Leave:
            self.check_room_to_follow()
        follow = self.follows[message.race] = Follow()
        return follow


def no_such_race() -> RefusalError:
    return RefusalError("no_such_race", "There is no such race.")
