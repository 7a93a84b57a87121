"""Opening a race: the checks that must hold together with it, in one transaction."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, func, insert, select

from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.clock import DAY, now_ms
from scorpion_server.ids import new_id
from scorpion_server.races import commands
from scorpion_server.races.events import Entrant, Event, Opened, Started, Terms, encode_event
from scorpion_server.races.race import Race
from scorpion_server.races.summary import summary_of
from scorpion_server.store.races import add_race, unfinished_games
from scorpion_server.store.results import skill_of
from scorpion_server.store.schema import dailies, events, races, seats

RATED_PER_PAIR_AND_DAY = 3

_BY_ORIGIN = select(races.c.id).where(races.c.origin == bindparam("origin"))


class Plan(Struct, frozen=True):
    terms: Terms
    entrants: tuple[Entrant | None, ...]
    #: Plans with the same origin open one race between them.
    origin: str | None = None
    #: The moves that a solo game starts with.
    first_moves: Sequence[str] = ()
    #: Whether seat 0's limit on unfinished games applies.
    limited: bool = False


def race_from(connection: Connection, origin: str) -> str | None:
    found: str | None = connection.scalar(_BY_ORIGIN, {"origin": origin})
    return found


def open_race(connection: Connection, plan: Plan, holder: str) -> str:
    if plan.origin and (existing := race_from(connection, plan.origin)):
        return existing
    now, terms, entrants = now_ms(), plan.terms, plan.entrants
    seated = [entrant for entrant in entrants if entrant]
    if terms.day:
        running, played = _daily_games(connection, seated[0].player, terms.day)
        if running:
            return running
        terms = replace(
            terms, seed=_daily_seed(connection, terms), unranked="repeat" if played else terms.unranked
        )
    if plan.limited:
        _check_room(connection, seated[0].player, solo=len(entrants) == 1)
    if terms.wants_rating and _may_be_rated(connection, seated[0].player, seated[1].player, now):
        entrants = tuple(replace(entrant, skill=skill_of(connection, entrant.player)) for entrant in seated)

    opened = Opened(now, holder, terms, entrants)
    race = Race.open(new_id(), opened)
    journal: list[Event] = [opened]
    if race.is_solo:
        journal += commands.happen(race, Started(now))
        for n, move in enumerate(plan.first_moves, 1):
            journal += commands.act(race, 0, n, move, now)
    rows = [
        {"race": race.id, "seq": seq, "body": encode_event(event)} for seq, event in enumerate(journal, 1)
    ]
    connection.execute(insert(events), rows)
    add_race(connection, summary_of(race), plan.origin)
    return race.id


def _check_room(connection: Connection, player: str, *, solo: bool) -> None:
    alike = sum((game.mode in ("solo", "daily")) == solo for game in unfinished_games(connection, player))
    most, what = (limits.OPEN_SOLO_GAMES, "solo games") if solo else (limits.OPEN_RACES, "races")
    if alike >= most:
        raise RefusalError("rate_limited", f"You have {most} unfinished {what}. Finish or resign one first.")


def _daily_games(connection: Connection, player: str, day: str) -> tuple[str | None, bool]:
    """The player's unfinished game on this day's deal, and whether they have finished one."""
    running = next((game.race for game in unfinished_games(connection, player) if game.day == day), None)
    finished = (
        select(races.c.id)
        .join(seats, seats.c.race == races.c.id)
        .where(seats.c.player == player, seats.c.finished_at > now_ms() - 2 * DAY, races.c.day == day)
    )
    return running, connection.scalar(finished.limit(1)) is not None


def _daily_seed(connection: Connection, terms: Terms) -> str | None:
    """The seed in the day's first plan becomes everyone's."""
    stored: str | None = connection.scalar(select(dailies.c.seed).where(dailies.c.day == terms.day))
    if stored is None:
        connection.execute(insert(dailies).values(day=terms.day, seed=terms.seed))
    return stored or terms.seed


def in_rated_race(connection: Connection, player: str) -> bool:
    return any(game.rated for game in unfinished_games(connection, player))


def _may_be_rated(connection: Connection, one: str, other: str, now: int) -> bool:
    today = select(func.count()).where(
        seats.c.player == one,
        seats.c.finished_at >= now - now % DAY,
        seats.c.rating.is_not(None),
        seats.c.opponent == other,
    )
    if connection.execute(today).scalar_one() >= RATED_PER_PAIR_AND_DAY:
        return False
    return not in_rated_race(connection, one) and not in_rated_race(connection, other)
