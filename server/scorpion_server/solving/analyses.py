"""Each finished game is analysed once, however many ask."""

import asyncio

from scorpion_server.races.race import Race
from scorpion_server.solving import jobs
from scorpion_server.solving.solver import Solver
from scorpion_server.store.analyses import analysis_of, save_analysis
from scorpion_server.store.database import Database


class Analyses:
    def __init__(self, database: Database, solver: Solver) -> None:
        self._database = database
        self._solver = solver
        self._under_way: dict[str, asyncio.Task[bytes]] = {}

    async def json_of(self, race: Race, asker: str) -> bytes:
        if race.id not in self._under_way:
            task = self._under_way[race.id] = asyncio.create_task(self._find_or_make(race, asker))
            task.add_done_callback(lambda _: self._under_way.pop(race.id))
        # One asker's leaving must not cancel it for the others.
        return await asyncio.shield(self._under_way[race.id])

    async def _find_or_make(self, race: Race, asker: str) -> bytes:
        if stored := await self._database.read(analysis_of, race.id):
            return stored
        actions = [seat.play.actions for seat in race.seats]
        body = await self._solver.run(asker, jobs.analysis_json, race.id, race.opening, actions)
        await self._database.write(save_analysis, race.id, body)
        return body
