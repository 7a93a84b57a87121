"""The score between two people, kept in step with the games in which they met one against one.

Each pair has two rows, one for either side. Whoever writes them holds both players' locks, or the lock
over all.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, exists, func, select, update

from scorpion_server.races.summary import Outcome, RaceSummary
from scorpion_server.store.driver import run
from scorpion_server.store.inserts import insert_rows, upsert
from scorpion_server.store.schema import contest_meetings, players, races, rivalries, seats

#: A player, and then their rival.
Pair: TypeAlias = tuple[str, str]


class PlacedGo(NamedTuple):
    """One entrant's part in a finished contest."""

    player: str
    race: str
    place: int


class Meeting(NamedTuple):
    player: str
    rival: str
    outcome: Outcome
    at: int
    is_by_invite: bool


class Rivalry(Struct):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    last_at: int | None = None
    is_kept: bool = False
    unanswered: int = 0

    def add(self, outcome: Outcome, at: int, times: int = 1) -> None:
        self.wins += times * (outcome == "won")
        self.losses += times * (outcome == "lost")
        self.draws += times * (outcome == "drawn")
        self.last_at = max(self.last_at or 0, at)


_COLUMNS = rivalries.c[("player", "rival", *Rivalry.__struct_fields__)]
_AMONG = select(*_COLUMNS).where(
    rivalries.c.player.in_(bindparam("players", expanding=True)),
    rivalries.c.rival.in_(bindparam("rivals", expanding=True)),
)
_PEOPLE = select(players.c.id).where(
    players.c.id.in_(bindparam("ids", expanding=True)),
    players.c.kind != "bot",
    players.c.deleted_at.is_(None),
)
_IS_VOIDED = exists().where(
    races.c.id.in_([contest_meetings.c.race, contest_meetings.c.rivals_race]), races.c.voided_at.is_not(None)
)


def count_races(connection: Connection, summaries: Sequence[RaceSummary]) -> None:
    """A ghost's seat has no outcome, and nor has any seat of a race that was called off."""
    meetings = [
        Meeting(seat.player, seat.opponent, seat.outcome, race.finish.at, race.options.access.is_by_invite)
        for race in summaries
        if race.finish and all(seat.outcome for seat in race.seats)
        for seat in race.seats
        if seat.player and seat.opponent and seat.outcome
    ]
    _count(connection, meetings)


def count_contest(connection: Connection, one: PlacedGo, other: PlacedGo, at: int) -> None:
    """For a finished contest of two that both have played. A second call changes nothing."""
    is_counted = select(contest_meetings.c.race).filter_by(
        player=one.player, rival=other.player, race=one.race
    )
    if connection.scalar(is_counted) or len(_people_among(connection, [one.player, other.player])) < 2:
        return
    sides = [(own, rival, _outcome(own.place, rival.place)) for own, rival in ((one, other), (other, one))]
    rows = [
        {
            "player": own.player,
            "rival": rival.player,
            "race": own.race,
            "rivals_race": rival.race,
            "outcome": outcome,
            "at": at,
        }
        for own, rival, outcome in sides
    ]
    insert_rows(connection, contest_meetings, rows)
    _count(
        connection, [Meeting(own.player, rival.player, outcome, at, True) for own, rival, outcome in sides]
    )
    if connection.scalar(is_counted.where(_IS_VOIDED)):
        _recount(connection, one.player, other.player)


def recount_game(connection: Connection, race: str) -> None:
    """After it has been voided, or counts again."""
    seated = connection.execute(select(*seats.c["player", "opponent"]).filter_by(race=race, seat=0)).one()
    in_contests = select(contest_meetings.c.rival).filter_by(player=seated.player, race=race)
    if rival := seated.opponent or connection.scalar(in_contests):
        _recount(connection, seated.player, rival)


def move_scores(connection: Connection, guest: str, member: str) -> None:
    """What the two played against each other goes with the guest, since nobody is their own rival."""
    rivals = select(rivalries.c.rival).where(rivalries.c.player == guest, rivalries.c.rival != member)
    merged: dict[Pair, Rivalry] = {}
    for own, other in (rivalries.c["player", "rival"], rivalries.c["rival", "player"]):
        both = select(*_COLUMNS).where(own.in_([guest, member]), other.in_(rivals.correlate(None)))
        for player, rival, *values in connection.execute(both):
            pair = (member if player == guest else player, member if rival == guest else rival)
            part, whole = Rivalry(*values), merged.setdefault(pair, Rivalry())
            if part.last_at is not None:
                whole.add("won", part.last_at, part.wins)
                whole.add("lost", part.last_at, part.losses)
                whole.add("drawn", part.last_at, part.draws)
            whole.is_kept |= part.is_kept
            whole.unanswered += part.unanswered
    _save(connection, merged)
    for own, other in (contest_meetings.c["player", "rival"], contest_meetings.c["rival", "player"]):
        connection.execute(
            update(contest_meetings).where(own == guest, other.in_(rivals)).values({own: member})
        )


def erase_scores(connection: Connection, player: str) -> None:
    rivals = select(rivalries.c.rival).where(rivalries.c.player == player).correlate(None)
    for table in (contest_meetings, rivalries):
        connection.execute(delete(table).where(table.c.player.in_(rivals), table.c.rival == player))
        connection.execute(delete(table).where(table.c.player == player))


def _outcome(own_place: int, rivals_place: int) -> Outcome:
    return "drawn" if own_place == rivals_place else "won" if own_place < rivals_place else "lost"


def _count(connection: Connection, meetings: Sequence[Meeting]) -> None:
    """However many there are, it takes the same few statements."""
    people = _people_among(connection, {each.player for each in meetings})
    meetings = [each for each in meetings if each.player in people and each.rival in people]
    scores = _load(connection, {(each.player, each.rival) for each in meetings})
    for meeting in meetings:
        score = scores.setdefault((meeting.player, meeting.rival), Rivalry())
        score.add(meeting.outcome, meeting.at)
        score.is_kept |= meeting.is_by_invite
        score.unanswered = 0
    _save(connection, scores)


def _recount(connection: Connection, one: str, other: str) -> None:
    scores = _load(connection, {(one, other), (other, one)})
    for (player, rival), score in scores.items():
        their_seat = seats.alias()
        is_no_ghost = exists().where(
            their_seat.c.race == seats.c.race, their_seat.c.player == rival, their_seat.c.outcome.is_not(None)
        )
        raced = (
            select(seats.c.outcome, func.max(seats.c.finished_at), func.count())
            .join(races, races.c.id == seats.c.race)
            .where(seats.c.player == player, seats.c.opponent == rival, seats.c.outcome.is_not(None))
            .where(races.c.voided_at.is_(None), is_no_ghost)
            .group_by(seats.c.outcome)
        )
        contested = (
            select(contest_meetings.c.outcome, func.max(contest_meetings.c.at), func.count())
            .where(contest_meetings.c.player == player, contest_meetings.c.rival == rival, ~_IS_VOIDED)
            .group_by(contest_meetings.c.outcome)
        )
        score.wins, score.losses, score.draws, score.last_at = 0, 0, 0, None
        for outcome, at, times in connection.execute(raced.union_all(contested)):
            score.add(outcome, at, times)
    _save(connection, scores)


def _people_among(connection: Connection, ids: Collection[str]) -> set[str]:
    return {row.id for row in run(connection, _PEOPLE, ids=list(ids))} if ids else set()


def _load(connection: Connection, pairs: Collection[Pair]) -> dict[Pair, Rivalry]:
    """Those of these pairs that have met. Both sides of each are among them."""
    ids = list({player for player, _ in pairs})
    rows = run(connection, _AMONG, players=ids, rivals=ids) if ids else ()
    found = {(player, rival): Rivalry(*values) for player, rival, *values in rows if (player, rival) in pairs}
    for score in found.values():
        score.is_kept = bool(score.is_kept)
    return found


def _save(connection: Connection, scores: dict[Pair, Rivalry]) -> None:
    rows = [{"player": player, "rival": rival, **asdict(score)} for (player, rival), score in scores.items()]
    upsert(connection, rivalries, rows)
