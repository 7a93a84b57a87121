"""Each finished game is analysed once, however many ask."""

from async_lru import alru_cache

from scorpion_core.coach.review import FULL_SEATS
from scorpion_core.wire.errors import RefusalError
from scorpion_server.races.race import Race
from scorpion_server.solving import jobs
from scorpion_server.solving.solver_pool import SolverPool
from scorpion_server.solving.worded_analysis import with_words
from scorpion_server.store.database import Database
from scorpion_server.store.games.analyses import analysis_of, save_analysis
from scorpion_server.store.games.secret_deals import check_unlike_the_daily


class Analyses:
    def __init__(self, database: Database, solver: SolverPool) -> None:
        self._database = database
        self._solver = solver
        # Shared only while it runs. After that the database has it.
        share = alru_cache(maxsize=None, ttl=0, key=lambda race, seat, brief, _asker: (race.id, seat, brief))
        self._shared = share(self._find_or_make)

    async def json_of(self, race: Race, seat: int | None, brief: bool, asker: str) -> bytes:
        """In a race of many, a named seat gets a full budget and the others are null."""
        if seat is not None and not 0 <= seat < len(race.seats):
            raise RefusalError("no_such_seat", last=len(race.seats) - 1)
        if len(race.seats) <= FULL_SEATS:
            seat = None
        return await self._shared(race, seat, brief, asker)

    async def _find_or_make(self, race: Race, seat: int | None, brief: bool, asker: str) -> bytes:
        # One that is already stored is withheld too.
        await self._database.read(check_unlike_the_daily, race.opening)
        stored = await self._database.read(analysis_of, race.id, seat)
        if stored and jobs.is_current_analysis(stored):
            return with_words(stored)
        actions = [each.play.actions for each in race.seats]
        body = await self._solver.analyse(
            asker, jobs.analysis_json, race.id, race.opening, actions, seat, brief
        )
        if not brief:
            await self._database.write(save_analysis, race.id, seat, body)
        return with_words(body)
