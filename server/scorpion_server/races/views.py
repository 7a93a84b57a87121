"""What each viewer sees. A view is built up from what is allowed, never cut down from the whole."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from scorpion_core.rules.board import board_of
from scorpion_core.rules.deals import commitment_of
from scorpion_core.wire.server_messages import (
    Acted,
    LineEntry,
    Player,
    RaceState,
    RatingChange,
    Replayed,
    Result,
    SeatState,
)
from scorpion_server.clock import day_of
from scorpion_server.races.deadlines import next_deadline
from scorpion_server.races.delay import DelayedBoards
from scorpion_server.races.race import Play, Race
from scorpion_server.races.ratings import rating_of


class Scene(Struct):
    """What a view needs that the journal does not hold."""

    now: int
    players: Mapping[str, Player]
    away_ms: Sequence[int | None]
    spectators: int
    delayed: DelayedBoards | None


def is_secret_daily(race: Race, now: int) -> bool:
    return race.terms.day is not None and race.terms.day >= day_of(now).isoformat()


def sees_live(race: Race, seat: int, viewer: int | None) -> bool:
    return viewer == seat or race.terms.boards == "open"


def visible_play(race: Race, seat: int, viewer: int | None, delayed: DelayedBoards | None) -> Play | None:
    """The one decision: which state of a seat's board, if any, a viewer (a seat, or None) may see."""
    if not race.has_started:
        return None
    if sees_live(race, seat, viewer) or race.finish:
        return race.seats[seat].play
    return delayed.plays[seat] if delayed and viewer is None else None


def race_view(race: Race, viewer: int | None, scene: Scene) -> RaceState:
    terms = race.terms
    late = scene.delayed if viewer is None and not race.finish else None
    hurried = race.status == "waiting" and terms.mode == "quick"
    return RaceState(
        race=race.id,
        status=race.status,
        mode=terms.mode,
        rules=terms.rules,
        boards=terms.boards,
        grade=terms.grade,
        day=terms.day,
        ranked=race.is_ranked,
        unranked=race.unranked,
        rated=race.is_rated,
        you=viewer,
        invite=terms.invite if viewer == 0 else None,
        commitment=terms.seed and commitment_of(terms.seed),
        clock_ms=race.clock_ms(scene.now),
        limit_ms=terms.limit_ms,
        ready_ms=max(0, (next_deadline(race) or 0) - scene.now) if hurried else None,
        opening=board_of(race.opening) if race.has_started else None,
        seats=[_seat_view(race, seat, viewer, scene) for seat in range(len(race.seats))],
        spectators=scene.spectators,
        delay_ms=late.delay_ms if late else None,
        result=result_view(race, scene.now),
        aborted_by=race.finish.aborted_by if race.finish else None,
        next=race.next,
    )


def _seat_view(race: Race, index: int, viewer: int | None, scene: Scene) -> SeatState:
    seat = race.seats[index]
    play, shown = seat.play, visible_play(race, index, viewer, scene.delayed)
    skill = seat.entrant and seat.entrant.skill
    return SeatState(
        player=scene.players[seat.player] if seat.player else None,
        level=seat.level,
        ghost=seat.is_ghost,
        rating=rating_of(skill) if skill else None,
        ready=seat.ready,
        away_ms=scene.away_ms[index],
        rematch=seat.rematch,
        n=len(play.actions),
        moves=len(play.game.line),
        # Even the opening's progress says something about a deal that nobody has seen yet.
        progress=play.progress if race.has_started else 0,
        best=play.best if race.has_started else 0,
        board=board_of(shown.game.position) if shown else None,
        line=[LineEntry(kept.move, kept.turned) for kept in play.game.line] if viewer == index else None,
    )


def result_view(race: Race, now: int) -> Result | None:
    finish = race.finish
    if finish is None:
        return None
    seed = None if is_secret_daily(race, now) else race.terms.seed
    return Result(finish.winner, finish.reason, seed, finish.score, rating_changes(race))


def rating_changes(race: Race) -> tuple[RatingChange, ...] | None:
    if not race.finish or not race.finish.skills:
        return None
    before = [rating_of(seat.entrant.skill) for seat in race.seats if seat.entrant and seat.entrant.skill]
    after = map(rating_of, race.finish.skills)
    return tuple(
        RatingChange(old.value, new.value, new.provisional) for old, new in zip(before, after, strict=True)
    )


def action_view(race: Race, seat: int, play: Play, kind: type[Acted | Replayed] = Acted) -> Acted:
    """The latest action of a play in full, for those whom `visible_play` shows that play."""
    game = play.game
    return kind(
        race.id,
        seat,
        len(play.actions),
        play.actions[-1],
        board_of(game.position),
        len(game.line),
        play.progress,
        play.best,
        play.times[-1],
    )


def blind_action_view(race: Race, seat: int) -> Acted:
    play = race.seats[seat].play
    moves = len(play.game.line)
    return Acted(
        race.id, seat, len(play.actions), None, None, moves, play.progress, play.best, play.times[-1]
    )
