"""A race in memory: turns its followers' requests and the passing of time into commands."""

import asyncio
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from scorpion_core.wire.client_messages import Act, Claim, Hint, Join, Leave, Ready, Rematch, Resign, Watch
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Assign, Error, Player
from scorpion_server.clock import MINUTE, now_ms
from scorpion_server.live.errands import Errands
from scorpion_server.live.frames import Dropped, Follower, Gone, Request
from scorpion_server.live.journal import Journal
from scorpion_server.live.stage import Stage
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.races import commands
from scorpion_server.races.deadlines import next_deadline, step
from scorpion_server.races.summary import needs_holder
from scorpion_server.races.views import is_secret_daily
from scorpion_server.settings import Settings
from scorpion_server.store.journal import Loaded
from scorpion_server.store.players import DELETED_NAME

LINGER_MS = 10 * MINUTE


@dataclass(frozen=True)
class Surroundings:
    """What all the rooms of one lease share."""

    settings: Settings
    holder: str
    journal: Journal
    errands: Errands
    call_bot: Callable[[Assign], None]


class Room:
    __slots__ = ("_around", "_contradicted", "_due", "_timer", "_used_at", "race", "stage")

    def __init__(self, loaded: Loaded, around: Surroundings) -> None:
        self.race = race = loaded.race
        self._used_at = now = race.now(now_ms())
        self.stage = Stage(race, loaded.players, around.journal, now)
        self._around = around
        self._contradicted: tuple[Follower, ...] = ()
        self._timer: asyncio.TimerHandle | None = None
        self._due = math.inf
        self.stage.record(commands.resume(race, around.holder, loaded.held_until, now), now)
        self._resign_for_the_deleted(now)
        self._set_timer(now)

    def handle(self, follower: Follower, request: Request) -> None:
        stage = self.stage
        now = self._catch_up()
        try:
            if type(request) is Act:
                self._act(follower, request, now)
                if stage.delayed is None and self.race.finish is None:
                    return  # An ordinary action moves no deadline.
            else:
                self._obey(follower, request, now)
        except RefusalError as refusal:
            n = request.n if type(request) is Act else None
            stage.tell((follower,), Error(refusal.code, refusal.message, request.race, n))
        if follower not in stage.attendance.seats and type(request) is not Gone:
            stage.tell((follower,), Dropped(request.race))
        self._used_at = now
        self._set_timer(now)

    def tend(self) -> bool:
        """Do what is done every second or two. False once the room may leave memory."""
        # Timers know nothing of a wall clock that was set forward.
        race, stage, now = self.race, self.stage, self._catch_up()
        stage.announce_audience()
        self._call_bot()
        is_over = race.finish and (race.next or not any(seat.rematch for seat in race.seats))
        if is_over and stage.attendance.seats and now - max(self._used_at, race.last_at) > LINGER_MS:
            stage.tell(stage.attendance.everyone(), Dropped(race.id))
            return not stage.is_settled
        self._around.errands.open_rematch_if_due(stage)
        busy = not stage.is_settled or self._around.errands.has_one_for(race)
        return bool(stage.attendance.seats) or needs_holder(race) or busy

    def update_players(self, changed: Mapping[str, Player]) -> None:
        players = self.stage.players
        if news := {id_: changed[id_] for id_, old in players.items() if changed.get(id_, old) != old}:
            now = self._catch_up()
            players.update(news)
            self.stage.show_all(now)
            self._resign_for_the_deleted(now)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _resign_for_the_deleted(self, now: int) -> None:
        for player in self.stage.players.values():
            seat = self.race.seat_of(player.id)
            if player.name == DELETED_NAME and seat is not None and not self.race.finish:
                self.stage.record(commands.resign(self.race, seat, now), now)

    def _act(self, follower: Follower, act: Act, now: int) -> None:
        seat = self.stage.attendance.seats.get(follower)
        if seat is None:
            seat = self._need_seat(follower, now)
        if follower in self._contradicted:
            raise RefusalError("out_of_order", "Your seat has moved elsewhere. Join again.")
        try:
            events = commands.act(self.race, seat, act.n, act.move, now)
        except commands.ContradictionError:
            self._contradicted += (follower,)
            raise
        if events:
            self.stage.record(events, now)
        else:
            self.stage.show(follower, now)

    def _obey(self, follower: Follower, request: Request, now: int) -> None:
        race, stage = self.race, self.stage
        match request:
            case Join():
                self._join(follower, request.invite, now)
            case Watch():
                self._follow(follower, self._seat_of(follower), now)
            case Gone():
                self._unfollow(follower, now)
            case Leave():
                self._leave(follower, now)
            case Ready():
                stage.record(commands.ready(race, self._need_seat(follower, now), now), now)
            case Resign():
                stage.record(commands.resign(race, self._need_seat(follower, now), now), now)
            case Claim():
                seat = self._need_seat(follower, now)
                away_ms = None if race.is_solo else stage.attendance.away_ms(1 - seat, now)
                stage.record(commands.claim(race, seat, away_ms, now), now)
            case Rematch():
                stage.record(commands.ask_rematch(race, self._need_seat(follower, now), now), now)
                self._around.errands.open_rematch_if_due(stage)
            case Hint():
                self._need_seat(follower, now)
                self._around.errands.give_hint(stage, follower, now)

    def _seat_of(self, follower: Follower) -> int | None:
        if follower.is_worker:
            return self.race.bot_seat
        return self.race.seat_of(follower.player.id) if follower.player else None

    def _need_seat(self, follower: Follower, now: int) -> int:
        seat = self._seat_of(follower)
        if seat is None:
            raise RefusalError("not_seated", "You have no seat in this race.")
        if follower not in self.stage.attendance.seats:
            self._follow(follower, seat, now)
        return seat

    def _join(self, follower: Follower, invite: str | None, now: int) -> None:
        player = follower.player
        if player is None or self._seat_of(follower) is not None:
            self._follow(follower, self._seat_of(follower) if player else self._need_seat(follower, now), now)
            return
        if invite is not None:
            check_may_race(player, self._around.settings, invited=True)
        events = commands.sit(self.race, player.id, invite, now)
        self.stage.players[player.id] = player
        if follower not in self.stage.attendance.seats:
            self.stage.attendance.add(follower, 1)
        self._reseat(now)
        self.stage.record(events, now)

    def _leave(self, follower: Follower, now: int) -> None:
        seat = self._seat_of(follower)
        events = [] if seat is None else commands.leave(self.race, seat, now)
        if not events:
            self._unfollow(follower, now)
            return
        if follower in self.stage.attendance.seats:
            self.stage.attendance.remove(follower, now)
        self._reseat(now)
        self.stage.record(events, now)

    def _reseat(self, now: int) -> None:
        """A player's other sockets take or lose seat 1 with them."""
        attendance = self.stage.attendance
        for follower, seat in list(attendance.seats.items()):
            if seat != (due := self._seat_of(follower)):
                attendance.remove(follower, now)
                if due is None:
                    self.stage.prepare_for_spectator(self._around.settings.spectator_delay_ms, now)
                attendance.add(follower, due)

    def _follow(self, follower: Follower, seat: int | None, now: int) -> None:
        stage, attendance = self.stage, self.stage.attendance
        self._forgive(follower)
        if follower in attendance.seats:
            stage.show(follower, now)
            return
        if seat is None:
            if is_secret_daily(self.race, now):
                raise RefusalError("not_allowed", "A daily game has no spectators until its day is over.")
            stage.prepare_for_spectator(self._around.settings.spectator_delay_ms, now)
        elif follower.is_worker and attendance.away_since[seat] is None:
            raise RefusalError("race_full", "Another worker plays this race.")
        if attendance.add(follower, seat):
            stage.show_all(now)
            self._call_bot()
        else:
            stage.show(follower, now)

    def _unfollow(self, follower: Follower, now: int) -> None:
        if follower not in self.stage.attendance.seats:
            return
        self._forgive(follower)
        emptied = self.stage.attendance.remove(follower, now)
        if emptied is None:
            return
        if events := commands.disconnect(self.race, emptied, now):
            self.stage.record(events, now)
        else:
            self.stage.show_all(now)

    def _forgive(self, follower: Follower) -> None:
        self._contradicted = tuple(other for other in self._contradicted if other != follower)

    def _call_bot(self) -> None:
        race, away_since = self.race, self.stage.attendance.away_since
        if race.finish or (seat := race.bot_seat) is None or away_since[seat] is None:
            return
        if race.status != "waiting" or away_since[1 - seat] is None:
            self._around.call_bot(Assign(race.id, race.seats[seat].level or 0))

    def _catch_up(self) -> int:
        """Play out every deadline that has passed, so that no request overtakes one. Return the time."""
        now = self.race.now(now_ms())
        if now >= self._due:
            while events := step(self.race, now):
                self.stage.record(events, now)
            self.stage.reveal(now)
            self._set_timer(now)
        return now

    def _on_timer(self) -> None:
        self._timer = None
        self._set_timer(self._catch_up())

    def _set_timer(self, now: int) -> None:
        delayed = self.stage.delayed
        times = (next_deadline(self.race), delayed.next_due() if delayed else None)
        due = min((at for at in times if at is not None), default=math.inf)
        if due == self._due and self._timer:
            return
        self.close()
        self._due, self._timer = due, None
        if due != math.inf:
            self._timer = asyncio.get_running_loop().call_later(
                max(0.001, (due - now) / 1000), self._on_timer
            )
