"""The state of a race, and how each event changes it."""

from collections.abc import Iterable

from msgspec import Struct

from scorpion_core.rules.deals import Deal, deal_of
from scorpion_core.rules.game import ACTIONS, Game
from scorpion_core.rules.position import COLUMNS, Position, opening
from scorpion_core.rules.scoring import column_points, progress_from
from scorpion_core.wire.server_messages import Status, Unranked
from scorpion_server.races.events import (
    Challenged,
    Entrant,
    Event,
    Finished,
    Hinted,
    Moved,
    Opened,
    Readied,
    Rematched,
    Resumed,
    Scheduled,
    Seated,
    Started,
    Terms,
)


class Play(Struct, gc=False):
    """One board, with every action made on it."""

    game: Game
    actions: list[str]
    times: list[int]
    progress: int
    best: int
    column_points: list[int]

    @classmethod
    def start(cls, position: Position) -> "Play":
        points = [column_points(position, index) for index in range(COLUMNS)]
        first = progress_from(position, points)
        return cls(Game.start(position), [], [], first, first, points)

    def act(self, move: str, at_ms: int) -> None:
        before = self.game.position.columns
        self.game.act(move)
        self.actions.append(ACTIONS[move])
        self.times.append(at_ms)
        position = self.game.position
        for index, column in enumerate(position.columns):
            if column is not before[index]:
                self.column_points[index] = column_points(position, index)
        self.progress = progress_from(position, self.column_points)
        if self.progress > self.best:
            self.best = self.progress


class Seat(Struct, gc=False):
    entrant: Entrant | None
    play: Play
    ready: bool = False
    rematch: bool = False

    @property
    def player(self) -> str | None:
        return self.entrant.player if self.entrant else None

    @property
    def level(self) -> int | None:
        return self.entrant.level if self.entrant else None

    @property
    def is_ghost(self) -> bool:
        return self.entrant is not None and self.entrant.recording is not None


class Race(Struct, kw_only=True, gc=False):
    id: str
    terms: Terms
    opening: Position
    seats: tuple[Seat, ...]
    opened_at: int
    holder: str
    held_since: int
    #: How many events there have been, and the time of the last.
    seq: int = 1
    last_at: int
    status: Status = "waiting"
    #: The wall-clock time at which the race clock read zero. An outage moves it on.
    zero_at: int | None = None
    #: The seat that first reached the highest progress so far, once one has improved on the opening.
    leader: int | None = None
    unranked: Unranked | None
    finish: Finished | None = None
    next: str | None = None

    @classmethod
    def open(cls, race_id: str, event: Opened) -> "Race":
        position = opening(event.terms.rules, deal_in(event.terms))
        seats = tuple(Seat(entrant, Play.start(position)) for entrant in event.entrants)
        for seat in seats:
            seat.ready = seat.is_ghost or len(seats) == 1
        return cls(
            id=race_id,
            terms=event.terms,
            opening=position,
            seats=seats,
            opened_at=event.at,
            holder=event.holder,
            held_since=event.at,
            last_at=event.at,
            unranked=event.terms.unranked,
        )

    @classmethod
    def replay(cls, race_id: str, events: Iterable[Event]) -> "Race":
        first, *rest = events
        assert isinstance(first, Opened)
        race = cls.open(race_id, first)
        for event in rest:
            race.apply(event)
        return race

    @property
    def is_solo(self) -> bool:
        return len(self.seats) == 1

    @property
    def is_ranked(self) -> bool:
        return self.is_solo and self.unranked is None

    @property
    def is_rated(self) -> bool:
        return all(seat.entrant and seat.entrant.skill for seat in self.seats)

    @property
    def has_started(self) -> bool:
        return self.status == "running" or (self.finish is not None and self.finish.reason != "aborted")

    @property
    def bot_seat(self) -> int | None:
        """The seat that one of the server's own bots has."""
        return 1 if self.terms.mode == "bot" else None

    def now(self, wall_clock: int) -> int:
        """A race's time never runs backwards, even if a clock is set back or another node's is behind."""
        return wall_clock if wall_clock > self.last_at else self.last_at

    def clock_ms(self, now: int) -> int:
        if self.zero_at is None:
            return 0
        if self.finish:
            return max(0, self.finish.at - self.zero_at)
        return self.now(now) - self.zero_at

    def seat_of(self, player: str) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.player == player and not seat.is_ghost:
                return index
        return None

    def apply(self, event: Event) -> None:
        """Only an illegal `Moved` raises, and then nothing has changed."""
        match event:
            case Moved():
                play = self.seats[event.seat].play
                record = self.seats[self.leader or 0].play.best
                play.act(event.move, event.at - (self.zero_at or 0))
                if play.best > record:
                    self.leader = event.seat
            case Seated():
                self.seats[1].entrant = Entrant(event.player) if event.player else None
                self.seats[1].ready = False
            case Readied():
                self.seats[event.seat].ready = event.ready
            case Scheduled():
                self.status, self.zero_at = "countdown", event.starts_at
            case Started():
                self.status, self.zero_at = "running", event.at
            case Hinted():
                self.unranked = self.unranked or "hint"
            case Finished():
                self.status, self.finish, self.unranked = "finished", event, event.unranked
            case Challenged():
                self.seats[event.seat].rematch = True
            case Rematched():
                self.next = event.race
            case Resumed():
                self._resume(event)
        self.seq += 1
        self.last_at = event.at

    def _resume(self, event: Resumed) -> None:
        self.holder, self.held_since = event.holder, event.at
        if self.zero_at is not None:
            self.zero_at += event.lost_ms
        if self.status == "waiting":
            # Everyone was disconnected, so their readiness has lapsed.
            for seat in self.seats:
                seat.ready = seat.is_ghost


def deal_in(terms: Terms) -> Deal:
    return terms.deal or deal_of(terms.seed or "")
