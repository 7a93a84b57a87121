"""A race in which an outside bot may meet a person who did not ask for it. The bot's actions wait their turn.

It is a kind of room of its own, so that no other race pays for it.
"""

from collections import deque
from collections.abc import Collection
from functools import cached_property

from scorpion_core.levels import LEVELS
from scorpion_core.wire.client_messages import Act, Leave
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import SECOND
from scorpion_server.limits import HELD_MESSAGES
from scorpion_server.rooms.interface import Subscriber
from scorpion_server.rooms.packets import Packet
from scorpion_server.rooms.race.room import RaceRoom
from scorpion_server.rooms.requests import Disconnect, Request, error_for
from scorpion_server.store.games.journal import LoadedRace

PACE_MS = round(LEVELS[5].seconds * SECOND)


def may_need_pacing(loaded: LoadedRace) -> bool:
    race, has_bot = loaded.race, any(each.kind == "bot" for each in loaded.players.values())
    return race.options.access.is_open or (race.kind.is_matched and has_bot)


class BotPacingRoom(RaceRoom):
    @cached_property
    def _held(self) -> dict[Subscriber, deque[Request]]:
        """For each socket, an action that came early and all that it has sent since. None is acknowledged."""
        return {}

    @property
    def subscribers(self) -> Collection[Subscriber]:
        return {*super().subscribers, *self._held}

    def handle(self, subscriber: Subscriber, request: Request) -> None:
        is_full = sum(map(len, self._held.values())) >= HELD_MESSAGES
        if type(request) is Disconnect or (is_full and type(request) is Leave):
            self._held.pop(subscriber, None)
        if subscriber not in self._held and not self._is_early(subscriber, request):
            super().handle(subscriber, request)
        elif is_full:
            refusal = RefusalError("too_many_held_messages", most=HELD_MESSAGES)
            self._runtime.send((subscriber,), Packet(error_for(self.race.id, request, refusal)))
        else:
            self._held.setdefault(subscriber, deque()).append(request)
        self._release()

    def wake(self) -> None:
        super().wake()
        self._release()

    def _release(self) -> None:
        for subscriber, requests in list(self._held.items()):
            while requests and not self._is_early(subscriber, requests[0]):
                super().handle(subscriber, requests.popleft())
            if not requests:
                del self._held[subscriber]
        self._schedule()

    def _is_early(self, subscriber: Subscriber, request: Request) -> bool:
        if type(request) is not Act:
            return False
        now = self._catch_up()
        return now < (self._due(subscriber, request) or now)

    def _due(self, subscriber: Subscriber, request: Request) -> int | None:
        """When this may be judged, if it is the next action of a bot that races a person."""
        race, players = self.race, self._broadcaster.players
        seat = self._seat_of(subscriber)
        if seat is None or race.status != "running" or race.zero_at is None:
            return None
        own, other = (players[race.seats[index].player or ""].kind for index in (seat, 1 - seat))
        times = race.seats[seat].play.times
        if own != "bot" or other == "bot" or type(request) is not Act or request.n != len(times) + 1:
            return None
        return race.zero_at + (times[-1] if times else 0) + PACE_MS

    def _schedule(self) -> None:
        super()._schedule()
        if held := [self._due(each, requests[0]) for each, requests in self._held.items() if requests]:
            times = filter(None, (*held, self._deadline, self._broadcaster.next_due))
            self._runtime.wake_at(min(times, default=None))
