"""Opening a contest, taking a place in it, and starting a go."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, func, insert, select, update

from scorpion_core.levels import Grade
from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import DAY, now_ms
from scorpion_server.ids import new_id, same_secret
from scorpion_server.limits import OPEN_CONTESTS
from scorpion_server.races.summary import deal_key
from scorpion_server.store.agenda import schedule
from scorpion_server.store.clubs.access import club_of_game
from scorpion_server.store.clubs.events import end_call
from scorpion_server.store.clubs.rows import as_member
from scorpion_server.store.contests import telling
from scorpion_server.store.contests.rows import StoredContest, contest_with, entrants_of, hold
from scorpion_server.store.games.secret_deals import sketch_for
from scorpion_server.store.inserts import insert_rows
from scorpion_server.store.people.players import keep_players
from scorpion_server.store.rivals.blocks import has_blocked
from scorpion_server.store.schema import contests, entrants
from scorpion_server.store.standings.tries import first_try

#: The kinds of a contest's entries in the agenda.
DEADLINE, REMINDER = "contest_deadline", "contest_reminder"


class ContestPlan(Struct, frozen=True, kw_only=True):
    rules: RuleSet
    grade: Grade | None = None
    #: From the stock of deals that are proved winnable.
    seed: str
    size: int
    limit_ms: int
    lasts_ms: int
    maker: str | None = None
    #: Who has a place from the start. The maker need not.
    entrants: Sequence[str] = ()
    has_invite: bool = True
    #: Plans with the same origin open one contest between them. The caller holds it as a lock.
    origin: str | None = None


def contest_from(connection: Connection, origin: str | None) -> str | None:
    return connection.scalar(select(contests.c.id).where(contests.c.origin == origin)) if origin else None


def check_may_open_another(connection: Connection, maker: str) -> None:
    own = select(func.count()).where(contests.c.maker == maker, contests.c.finished_at.is_(None))
    if (connection.scalar(own) or 0) >= OPEN_CONTESTS:
        raise RefusalError("too_many_contests", most=OPEN_CONTESTS)


def open_contest(connection: Connection, plan: ContestPlan) -> StoredContest:
    if earlier := contest_from(connection, plan.origin):
        return contest_with(connection, earlier)
    now = now_ms()
    contest = StoredContest(
        id=new_id(),
        maker=plan.maker,
        invite=new_id() if plan.has_invite else None,
        rules=plan.rules,
        grade=plan.grade,
        seed=plan.seed,
        deal=deal_key(plan.rules, plan.seed),
        size=plan.size,
        limit_ms=plan.limit_ms,
        created_at=now,
        ends_at=now + plan.lasts_ms,
    )
    sketch = sketch_for(plan.rules, plan.seed)
    connection.execute(insert(contests).values(**asdict(contest), origin=plan.origin, sketch=sketch))
    _seat(connection, contest, plan.entrants)
    _schedule(connection, contest.id, now, contest.ends_at)
    return contest


def enter_by_invite(connection: Connection, contest_id: str, player: str, invite: str | None) -> None:
    contest = contest_with(connection, contest_id)
    is_invited = invite and contest.invite and same_secret(invite, contest.invite)
    if club := club_of_game(connection, contest_id):
        as_member(connection, club, player)
    elif not is_invited and player not in entrants_of(connection, contest_id):
        raise RefusalError("contest_needs_invite")
    enter(connection, contest_id, player)
    if club:
        end_call(connection, contest_id, [player])


def enter(connection: Connection, contest_id: str, player: str) -> None:
    """For a player who has the right to. One who has a place already keeps it."""
    hold(connection, [contest_id])
    contest, taken = contest_with(connection, contest_id), entrants_of(connection, contest_id)
    if player in taken:
        return
    if len(taken) >= contest.size:
        raise RefusalError("contest_full", size=contest.size)
    if contest.has_closed(now_ms()):
        raise RefusalError("contest_over")
    if contest.size == 2 and contest.maker and has_blocked(connection, contest.maker, player):
        raise RefusalError("contest_needs_invite")  # It fits the free place that they can see.
    _seat(connection, contest, [player])


def earlier_go(connection: Connection, contest_id: str, player: str) -> str | None:
    """The go that a player has had, or None if they may start one. The caller holds the contest."""
    contest = contest_with(connection, contest_id)
    if player not in entrants_of(connection, contest_id):
        raise RefusalError("not_entered")
    if go := first_try(connection, contest.deal, player, only_goes=True):
        return go
    if contest.has_closed(now_ms()):
        raise RefusalError("contest_over")
    return None


def changeable(connection: Connection, contest_id: str, player: str) -> StoredContest:
    """Nobody has yet agreed to its terms, or played by them."""
    contest = contest_with(connection, contest_id)
    is_alone = entrants_of(connection, contest_id) == [player] == [contest.maker] and contest.invite
    if not is_alone or earlier_go(connection, contest_id, player):
        raise RefusalError("contest_terms_fixed")
    return contest


def change_terms(
    connection: Connection,
    contest_id: str,
    player: str,
    deal: tuple[RuleSet, str] | None,
    limit_ms: int | None,
    lasts_ms: int | None,
) -> None:
    hold(connection, [contest_id])
    changeable(connection, contest_id, player)
    change, now = update(contests).filter_by(id=contest_id), now_ms()
    if deal:
        rules, seed = deal
        connection.execute(
            change.values(rules=rules, seed=seed, deal=deal_key(*deal), sketch=sketch_for(*deal))
        )
    if limit_ms:
        connection.execute(change.values(limit_ms=limit_ms))
    if lasts_ms:
        connection.execute(change.values(ends_at=now + lasts_ms))
        # A player's open contests are looked for among those that they entered lately.
        connection.execute(update(entrants).filter_by(contest=contest_id).values(entered_at=now))
        _schedule(connection, contest_id, now, now + lasts_ms)
    telling.changed(connection, contest_id)


def _schedule(connection: Connection, contest: str, now: int, ends_at: int) -> None:
    schedule(connection, DEADLINE, contest, ends_at)
    schedule(connection, REMINDER, contest, ends_at - min(DAY, (ends_at - now) // 3))


def _seat(connection: Connection, contest: StoredContest, players: Sequence[str]) -> None:
    last = connection.scalar(select(func.max(entrants.c.number)).where(entrants.c.contest == contest.id))
    rows = [
        {"contest": contest.id, "player": player, "number": number, "entered_at": now_ms()}
        for number, player in enumerate(players, (last or 0) + 1)
    ]
    insert_rows(connection, entrants, rows)
    keep_players(connection, players)
    telling.changed(connection, contest.id)
