"""Turns a request for a contest into a stored one."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from sqlalchemy import Connection

from scorpion_core.levels import Grade
from scorpion_core.rules.position import RuleSet
from scorpion_core.rules.rule_sets import STANDARD_RULES
from scorpion_core.wire.client_messages import MOST_SEATS, Key, Ref, TimeLimit
from scorpion_core.wire.errors import RefusalError
from scorpion_server.accounts.accounts import still_valid
from scorpion_server.clock import DAY, SECOND
from scorpion_server.creation.eligibility import check_may_race
from scorpion_server.creation.race_creator import origin_of
from scorpion_server.limits import CLUB_MEMBERS
from scorpion_server.settings import Settings
from scorpion_server.solving.stock import DealStock
from scorpion_server.store.clubs.events import check_season_has_room, open_event
from scorpion_server.store.clubs.rows import as_organiser, club_with
from scorpion_server.store.contests import entering, telling
from scorpion_server.store.contests.entering import ContestPlan
from scorpion_server.store.contests.rows import LONGEST_DAYS
from scorpion_server.store.database import Database
from scorpion_server.store.people.players import Session
from scorpion_server.store.rivals.challenging import spend_challenge

Days: TypeAlias = Annotated[int, Meta(ge=1, le=LONGEST_DAYS, description="From now until its deadline.")]


class NewContest(Struct):
    to: Annotated[Key | None, Meta(description="A rival's id. They are entered and told.")] = None
    size: Annotated[int, Meta(ge=2, le=MOST_SEATS, description="How many places it has.")] | None = None
    rules: RuleSet | None = None
    grade: Grade | None = None
    limit_s: TimeLimit | None = None
    days: Days | None = None
    ref: Annotated[Ref | None, Meta(description="Asking again with the same one opens no other.")] = None
    after: Annotated[
        Key | None,
        Meta(description="With `to`, the contest that this one follows. If both ask, they get the same one."),
    ] = None
    club: Annotated[
        Key | None,
        Meta(description="A club that you organise. Its members need no invite, and `size` is 500."),
    ] = None


class ContestTerms(Struct):
    rules: RuleSet | None = None
    limit_s: TimeLimit | None = None
    days: Days | None = None


class ContestCreator:
    def __init__(self, settings: Settings, database: Database, stock: DealStock) -> None:
        self._settings = settings
        self._database = database
        self._stock = stock

    async def change(self, caller: Session, contest_id: str, terms: ContestTerms) -> None:
        maker, deal = caller.player.id, None
        contest = await self._database.read(entering.changeable, contest_id, maker)
        if terms.rules and terms.rules != contest.rules:
            deal = terms.rules, await self._stock.take(terms.rules, contest.grade)
        limit_ms, lasts_ms = terms.limit_s and terms.limit_s * SECOND, terms.days and terms.days * DAY
        await self._database.write_locking(
            [maker], entering.change_terms, contest_id, maker, deal, limit_ms, lasts_ms
        )

    async def opened_before(self, caller: Session, request: NewContest) -> str | None:
        return await self._database.read(entering.contest_from, _origin(caller, request))

    async def open(self, caller: Session, request: NewContest) -> str:
        check_may_race(caller.player, self._settings)
        if request.club is not None and request.to is not None:
            raise RefusalError("conflicting_fields", fields=["club", "to"])
        # Before a deal is spent on it, and again under the lock.
        await self._database.read(self._check, caller, request.club)
        rules, maker = request.rules or STANDARD_RULES, caller.player.id
        plan = ContestPlan(
            rules=rules,
            grade=request.grade,
            seed=await self._stock.take(rules, request.grade),
            size=request.size or (CLUB_MEMBERS if request.club else 2),
            limit_ms=(request.limit_s or 600) * SECOND,
            lasts_ms=(request.days or 3) * DAY,
            maker=maker,
            entrants=[maker] if request.to is None else [maker, request.to],
            has_invite=request.club is None,
            origin=_origin(caller, request),
        )
        return await self._database.write_locking(plan.entrants, self._store, plan, caller, request)

    def _check(self, connection: Connection, caller: Session, club: str | None) -> None:
        maker = still_valid(connection, caller).id
        if club is not None:
            check_season_has_room(connection, as_organiser(connection, club, maker))
        if self._settings.rate_limits:
            entering.check_may_open_another(connection, maker)

    def _store(self, connection: Connection, plan: ContestPlan, caller: Session, request: NewContest) -> str:
        if earlier := entering.contest_from(connection, plan.origin):
            return earlier
        self._check(connection, caller, request.club)
        rival = request.to
        is_told = rival is not None and spend_challenge(connection, caller.player.id, rival)
        contest = entering.open_contest(connection, plan)
        if rival and is_told:
            telling.challenge(connection, contest, rival)
        if request.club:
            club, starts_at = club_with(connection, request.club), contest.created_at
            open_event(
                connection, club, "contest", contest.id, starts_at, ends_at=contest.ends_at, opener=plan.maker
            )
        return contest.id


def _origin(caller: Session, request: NewContest) -> str | None:
    if request.after and request.to:
        one, other = sorted([caller.player.id, request.to])
        return origin_of(one, f"after:{request.after}:{other}")
    return origin_of(caller.player.id, request.ref)
