"""Stores what happens in a race, and tells each follower what it may know, in order, once it is stored."""

from collections.abc import Sequence

from scorpion_core.wire.server_messages import Audience, Player, Replayed
from scorpion_server.live.attendance import Attendance
from scorpion_server.live.frames import Follower, Frame, Reply
from scorpion_server.live.journal import Batch, Journal
from scorpion_server.races.delay import DelayedBoards
from scorpion_server.races.events import Event, Moved
from scorpion_server.races.race import Race
from scorpion_server.races.views import Scene, action_view, blind_action_view, race_view, sees_live


class Stage:
    __slots__ = ("_announced", "_batch", "_journal", "attendance", "delayed", "players", "race")

    def __init__(self, race: Race, players: dict[str, Player], journal: Journal, now: int) -> None:
        self.race = race
        self.players = players
        self.attendance = Attendance(len(race.seats), now)
        #: Kept only while a blind race has spectators.
        self.delayed: DelayedBoards | None = None
        self._journal = journal
        self._batch: Batch | None = None
        self._announced = 0

    @property
    def is_settled(self) -> bool:
        return self._batch is None or self._batch.is_stored

    def record(self, events: Sequence[Event], now: int) -> None:
        if not events:
            return
        self._batch = self._journal.record(self.race, events)
        if type(first := events[0]) is Moved:
            self._tell_action(first.seat)
        if type(events[-1]) is not Moved:
            self.show_all(now)

    def tell(self, followers: Sequence[Follower], reply: Reply) -> None:
        self._journal.tell(self._batch, followers, Frame(reply))

    def show(self, follower: Follower, now: int) -> None:
        self.tell((follower,), race_view(self.race, self.attendance.seats[follower], self._scene(now)))

    def show_all(self, now: int) -> None:
        self.reveal(now)
        scene = self._scene(now)
        self._announced = scene.spectators
        for viewer, followers in self.attendance.groups().items():
            self.tell(followers, race_view(self.race, viewer, scene))

    def prepare_for_spectator(self, delay_ms: int, now: int) -> None:
        if self.delayed is None and self.race.terms.boards == "blind" and not self.race.finish:
            self.delayed = DelayedBoards(self.race, delay_ms)
            self.reveal(now)

    def reveal(self, now: int) -> None:
        """Show spectators the actions whose delay has passed."""
        if delayed := self.delayed:
            for seat in delayed.catch_up(now):
                if spectators := self.attendance.spectators():
                    self.tell(spectators, action_view(self.race, seat, delayed.plays[seat], Replayed))

    def announce_audience(self) -> None:
        count = self.attendance.spectator_count
        if not count:
            self.delayed = None
        if count != self._announced:
            self._announced = count
            self.tell(self.attendance.everyone(), Audience(self.race.id, count))

    def _tell_action(self, seat: int) -> None:
        race = self.race
        acted = action_view(race, seat, race.seats[seat].play)
        if sees_live(race, seat, None):
            self._journal.tell(self._batch, self.attendance.everyone(), Frame(acted))
            return
        full, blind = Frame(acted), Frame(blind_action_view(race, seat))
        for viewer, followers in self.attendance.groups().items():
            self._journal.tell(self._batch, followers, full if sees_live(race, seat, viewer) else blind)

    def _scene(self, now: int) -> Scene:
        away = [
            self.attendance.away_ms(index, now) if seat.player and not seat.is_ghost else None
            for index, seat in enumerate(self.race.seats)
        ]
        return Scene(now, self.players, away, self.attendance.spectator_count, self.delayed)
