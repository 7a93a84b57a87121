"""The moderators' queue: reasons to look at a player or a game, from signals and from reports."""

import re
from collections import defaultdict
from collections.abc import Collection

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, tuple_, update
from sqlalchemy.dialects import postgresql, sqlite

from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.server_messages import Mode, Player, Reason, Status
from scorpion_server.clock import now_ms
from scorpion_server.ids import is_id
from scorpion_server.store.people.players import banned_among, players_by_id, protected_among
from scorpion_server.store.people.stored_names import NAME, add_name, name_digest, name_of
from scorpion_server.store.schema import flags, players, races, seats

QUEUE_LENGTH = 100
_REPORTERS_NAMED = 3
#: How many of its reporter's lost races a report is pinned to, when its player is deleted.
_RACES_PINNED = 10
#: A signal stores another player's id, since their name may change or be deleted.
_MENTION = re.compile(r"(?<= by )player (\S+)(?=\.$)")

NAME_REPORT = "report of the name"
IS_NAME_REPORT = flags.c.kind.startswith(NAME_REPORT)
_IS_OPEN = flags.c.closed_at.is_(None)
_SUBJECT = flags.c["player", "race"]
_REPORTED_NAME = name_of(flags.c.player, flags.c.kind)
_KIND = func.coalesce(f"{NAME_REPORT} " + _REPORTED_NAME, flags.c.kind).label("kind")
_REASON = func.coalesce(flags.c.reason + " “" + _REPORTED_NAME + "”", flags.c.reason).label("reason")


class FlaggedGame(Struct):
    mode: Mode
    open: bool
    rated: bool
    rules: RuleSet
    day: str | None
    status: Status
    reason: Reason | None
    clock_ms: int
    score: int | None
    voided: bool


class QueueItem(Struct):
    player: Player
    race: str | None
    reasons: list[str]
    created_at: int
    banned: bool
    protected: bool
    game: FlaggedGame | None


class Queue(Struct):
    items: list[QueueItem]
    more: bool


def add_flag(
    connection: Connection, player: str, kind: str, reason: str, race: str | None = None, reporter: str = ""
) -> None:
    """Queue a `reason` that a person can read. It needs no lock.

    There is one for each player, race, `kind` and reporter. Adding it again only brings its words up to
    date, so one that a moderator has dealt with stays closed.
    """
    insert = sqlite.insert(flags) if connection.dialect.name == "sqlite" else postgresql.insert(flags)
    row = insert.values(
        player=player, race=race or "", kind=kind, reporter=reporter, reason=reason, created_at=now_ms()
    )
    connection.execute(
        row.on_conflict_do_update(index_elements=list(flags.primary_key), set_={"reason": reason})
    )


def add_name_report(connection: Connection, player: Player, race: str | None, reporter: str) -> None:
    """The name itself is kept with the player's own, where a deletion can wipe it."""
    kind = f"{NAME_REPORT} {name_digest(player.name)}"
    add_name(connection, player.id, player.name, kind)
    add_flag(connection, player.id, kind, "Reported for the name", race, reporter)


def has_seat(connection: Connection, player: str, race: str) -> bool:
    """A ghost's seat, which counts as finished at 0, is not its player's."""
    seat = (
        select(seats.c.seat)
        .filter_by(race=race, player=player)
        .where(seats.c.finished_at.is_distinct_from(0))
    )
    return is_id(race) and connection.scalar(seat) is not None


def close_flags(connection: Connection, *conditions: ColumnElement[bool], **subject: str) -> bool:
    """Close those of a `player`, a `race` or both. True if any was open."""
    matching = update(flags).where(_IS_OPEN, *conditions).filter_by(**subject)
    return connection.execute(matching.values(closed_at=now_ms())).rowcount > 0


def queue_of(connection: Connection) -> Queue:
    """The items that have waited longest."""
    since = func.min(flags.c.created_at).label("since")
    waiting = select(*_SUBJECT, since).where(_IS_OPEN).group_by(*_SUBJECT)
    found = connection.execute(waiting.order_by(since, *_SUBJECT).limit(QUEUE_LENGTH + 1)).all()
    page = {(row.player, row.race): row.since for row in found[:QUEUE_LENGTH]}
    known = players_by_id(connection, {player for player, _ in page})
    banned, games = banned_among(connection, known), games_by_id(connection, {race for _, race in page})
    reasons, protected = _reasons_of(connection, page), protected_among(connection, known)
    items = [
        QueueItem(
            player=known[player],
            race=race or None,
            reasons=reasons[player, race],
            created_at=at,
            banned=player in banned,
            protected=player in protected,
            game=games.get(race),
        )
        for (player, race), at in page.items()
    ]
    return Queue(items, len(found) > QUEUE_LENGTH)


def _reasons_of(
    connection: Connection, subjects: Collection[tuple[str, str]]
) -> defaultdict[tuple[str, str], list[str]]:
    query = (
        select(*_SUBJECT, _REASON, NAME)
        .select_from(flags)
        .outerjoin(players, players.c.id == flags.c.reporter)
        .where(_IS_OPEN, tuple_(*_SUBJECT).in_(list(subjects)))
        .order_by(flags.c.created_at, flags.c.kind)
    )
    reporters: defaultdict[tuple[str, str, str], dict[str | None, None]] = defaultdict(dict)
    for row in connection.execute(query):
        reporters[row.player, row.race, row.reason][row.name] = None
    reasons = defaultdict(list)
    for (player, race, reason), names in reporters.items():
        sentence = _MENTION.sub(lambda match: players_by_id(connection, [match[1]])[match[1]].name, reason)
        reasons[player, race].append(sentence + _by([name for name in names if name]))
    return reasons


def _by(names: list[str]) -> str:
    rest = len(names) - _REPORTERS_NAMED
    shown = ", ".join(names[:_REPORTERS_NAMED]) + (f" and {rest} more" if rest > 0 else "")
    return f" (by {shown})" if names else ""


def games_by_id(connection: Connection, ids: Collection[str | None]) -> dict[str, FlaggedGame]:
    facts = races.c["mode", "open", "rated", "rules", "day", "status", "reason", "clock_ms", "score"]
    query = select(races.c.id, *facts, races.c.voided_at.is_not(None))
    rows = connection.execute(query.where(races.c.id.in_([race for race in ids if race])))
    return {race: FlaggedGame(*game) for race, *game in rows}


def reports_by(connection: Connection, player: str) -> list[dict[str, object]]:
    shown = (flags.c.player, func.nullif(flags.c.race, "").label("race"), _REASON, flags.c.created_at)
    query = select(*shown).where(flags.c.reporter == player).order_by(flags.c.created_at)
    return [dict(row) for row in connection.execute(query).mappings()]


def flags_on(connection: Connection, player: str) -> list[dict[str, object]]:
    """Without their reporters, and without a signal's words, which may name another player."""
    shown = (_KIND, func.nullif(flags.c.race, "").label("race"), *flags.c["created_at", "closed_at"])
    query = select(*shown).where(flags.c.player == player).order_by(flags.c.created_at)
    return [dict(row) for row in connection.execute(query).mappings()]


def erase_flags(connection: Connection, player: str) -> None:
    """What still waits for a moderator stays, or a cheat could keep their wins by leaving."""
    is_theirs = or_(flags.c.player == player, flags.c.reporter == player)
    of_their_name = (flags.c.player == player) & IS_NAME_REPORT
    connection.execute(delete(flags).where(is_theirs, ~_IS_OPEN | of_their_name))
    _pin_reports_to_races(connection, player)


def _pin_reports_to_races(connection: Connection, player: str) -> None:
    """A report that names no game leaves a moderator to look through a profile, which is about to go."""
    loose = select(flags).where(flags.c.player == player, flags.c.race == "", flags.c.reporter != "")
    wins = (
        select(seats.c.race)
        .where(seats.c.player == player, seats.c.outcome == "won", seats.c.rating.is_not(None))
        .order_by(seats.c.finished_at.desc())
        .limit(_RACES_PINNED)
    )
    for report in connection.execute(loose).all():
        for race in connection.scalars(wins.where(seats.c.opponent == report.reporter)).all():
            add_flag(connection, player, report.kind, report.reason, race, report.reporter)
