"""Turns a wish for a game into a stored race."""

from hashlib import sha256

from msgspec.structs import replace

from scorpion_core.levels import DEFAULT_LEVEL
from scorpion_core.rules.deals import check_deal, check_seed
from scorpion_core.rules.position import RuleSet, opening
from scorpion_core.wire.client_messages import Create
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Mode, Player
from scorpion_server.clock import MINUTE, SECOND, today
from scorpion_server.ids import new_id, new_seed
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.lobby.sources import ghost_of, moves_to_play_on_from
from scorpion_server.races.events import Entrant, Terms
from scorpion_server.races.race import Race, deal_in
from scorpion_server.settings import Settings
from scorpion_server.solving import jobs
from scorpion_server.solving.solver import Solver
from scorpion_server.solving.stock import Stock
from scorpion_server.store.creation import Plan, open_race, race_from
from scorpion_server.store.database import Database
from scorpion_server.store.players import house_bot
from scorpion_server.store.records import public_race

DEFAULT_LIMIT_MS = 10 * MINUTE
LONGEST_LIMIT_MS = 60 * MINUTE


class Openings:
    def __init__(self, settings: Settings, database: Database, stock: Stock, solver: Solver) -> None:
        self._settings = settings
        self._database = database
        self._stock = stock
        self._solver = solver

    async def opened_before(self, player: Player, wish: Create) -> str | None:
        origin = _origin_of(player, wish)
        return await self._database.read(race_from, origin) if origin else None

    async def create(self, player: Player, wish: Create, holder: str) -> str:
        _check_consistent(wish)
        if wish.opponent != "none":
            check_may_race(player, self._settings)
        if wish.opponent == "bot" and not self._settings.bot_races:
            raise RefusalError("not_allowed", "This server has no bots.")
        plan = await self._dealt(self._undealt(player, wish), player, wish)
        return await self._database.write(open_race, replace(plan, origin=_origin_of(player, wish)), holder)

    async def match(self, players: tuple[str, str], rules: RuleSet, rated: bool, holder: str) -> str:
        terms = Terms(
            "quick",
            rules,
            await self._stock.take(rules, None),
            boards="blind" if rated else "open",
            limit_ms=DEFAULT_LIMIT_MS,
            countdown_ms=self._settings.countdown_ms,
            listed=True,
            wants_rating=rated,
        )
        return await self._database.write(open_race, Plan(terms, tuple(map(Entrant, players))), holder)

    async def rematch(self, race: Race, holder: str) -> str:
        terms = replace(race.terms, invite=race.terms.invite and new_id())
        if terms.mode != "ghost":
            terms = replace(terms, seed=await self._stock.take(terms.rules, terms.grade), deal=None)
        entrants = tuple(seat.entrant and replace(seat.entrant, skill=None) for seat in race.seats)
        return await self._database.write(open_race, Plan(terms, entrants, f"rematch:{race.id}"), holder)

    def _undealt(self, player: Player, wish: Create) -> Plan:
        you, rules, limited = Entrant(player.id), wish.rules or "classic", self._settings.rate_limits
        if wish.opponent == "none":
            mode: Mode = "daily" if wish.daily else "solo"
            chosen = wish.seed is not None or wish.deal is not None or wish.source is not None
            terms = Terms(
                mode,
                rules,
                None,
                boards=wish.boards or "open",
                listed=bool(wish.listed) and not wish.daily,
                grade=wish.grade,
                day=today() if wish.daily else None,
                unranked="chosen_deal" if chosen else "bot" if player.kind == "bot" else None,
            )
            return Plan(terms, (you,), limited=limited)
        terms = Terms(
            wish.opponent,
            rules,
            None,
            boards=wish.boards or "open",
            limit_ms=wish.limit_s * SECOND if wish.limit_s else DEFAULT_LIMIT_MS,
            countdown_ms=self._settings.countdown_ms,
            listed=wish.opponent == "bot" if wish.listed is None else wish.listed,
            invite=new_id() if wish.opponent == "friend" else None,
            grade=wish.grade,
        )
        level = wish.level or DEFAULT_LEVEL
        other = Entrant(house_bot(level).id, level) if wish.opponent == "bot" else None
        return Plan(terms, (you, other), limited=limited)

    async def _dealt(self, plan: Plan, player: Player, wish: Create) -> Plan:
        terms = plan.terms
        if wish.source:
            return await self._from_source(plan, wish)
        if wish.seed is None and wish.deal is None:
            seed = new_seed() if wish.any_shuffle else await self._stock.take(terms.rules, terms.grade)
            return replace(plan, terms=replace(terms, seed=seed))
        try:
            if wish.deal is None:
                terms = replace(terms, seed=check_seed(wish.seed or ""))
            else:
                terms = replace(terms, deal=check_deal(wish.deal))
        except ValueError as error:
            raise RefusalError("bad_message", str(error)) from None
        if wish.opponent != "none":
            verdict = await self._solver.run(player.id, jobs.verdict_of, opening(terms.rules, deal_in(terms)))
            if verdict != "winnable":
                why = "cannot be won" if verdict == "unwinnable" else "could not be proved winnable"
                raise RefusalError("unwinnable_deal", f"That deal {why}, and a race needs a winnable one.")
        return replace(plan, terms=terms)

    async def _from_source(self, plan: Plan, wish: Create) -> Plan:
        assert wish.source
        try:
            old = (await self._database.read(public_race, wish.source.race)).race
        except RefusalError as refusal:
            if refusal.code != "not_finished":
                raise
            raise RefusalError("not_allowed", refusal.message) from None
        terms = replace(plan.terms, rules=old.terms.rules, seed=old.terms.seed, deal=old.terms.deal)
        if wish.opponent == "none":
            moves = moves_to_play_on_from(old, wish.source)
            return replace(plan, terms=replace(terms, has_head_start=bool(moves)), first_moves=moves)
        ghost = ghost_of(old, wish.source)
        if wish.limit_s is None:
            enough = (old.clock_ms(0) // MINUTE + 1) * MINUTE
            terms = replace(terms, limit_ms=min(max(DEFAULT_LIMIT_MS, enough), LONGEST_LIMIT_MS))
        return replace(plan, terms=terms, entrants=(plan.entrants[0], ghost))


def _origin_of(player: Player, wish: Create) -> str | None:
    # Hashed, because a ref is a stranger's text; and `1` is not `"1"`.
    return None if wish.ref is None else sha256(f"{player.id}:{wish.ref!r}".encode()).hexdigest()[:32]


def _check_consistent(wish: Create) -> None:
    choices = ("seed", "deal", "grade", "any_shuffle", "daily", "source")
    chosen = [name for name in choices if getattr(wish, name) not in (None, False)]
    if len(chosen) > 1:
        raise RefusalError("bad_message", f"Give only one of {' and '.join(chosen)}.")
    if (wish.any_shuffle or wish.daily) and wish.opponent != "none":
        raise RefusalError("bad_message", f"{chosen[0]} is for solo games only.")
    if wish.daily and wish.rules not in (None, "classic"):
        raise RefusalError("bad_message", "The daily deal is played under the classic rules.")
    if wish.opponent == "ghost" and not wish.source:
        raise RefusalError("bad_message", "A ghost race needs a source.")
    if wish.source and wish.opponent not in ("none", "ghost"):
        raise RefusalError("bad_message", "source is for solo games and ghost races only.")
