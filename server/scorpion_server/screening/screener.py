"""Works through the games that wait to be screened, with time that players do not want."""

import asyncio
from time import monotonic

from scorpion_server.clock import now_ms
from scorpion_server.logs import log_bug
from scorpion_server.screening.judging import Finding, judge
from scorpion_server.screening.signals import conclude
from scorpion_server.solving.solver_pool import SolverPool
from scorpion_server.store.database import Database
from scorpion_server.store.moderation import screenings
from scorpion_server.store.moderation.screenings import Unscreened

SCREENING_ROUND_S = 5
_BATCH = 8
#: After a game it rests this many times as long as the game took.
_REST = 4


class Screener:
    def __init__(self, database: Database, solver: SolverPool) -> None:
        self._database = database
        self._solver = solver

    async def catch_up(self) -> None:
        database = self._database
        while due := await database.read_background(screenings.due, now_ms(), _BATCH):
            players = [player for game in due for player in game.players]
            for game in await database.write_locking(players, screenings.take, due, now_ms()):
                await self._solver.until_idle()
                began = monotonic()
                await database.write_locking(game.players, conclude, game, await self._findings(game))
                await asyncio.sleep(_REST * (monotonic() - began))

    async def _findings(self, game: Unscreened) -> list[Finding]:
        journal = await self._database.read_background(screenings.journal_of, game.race)
        try:
            return await self._solver.run_unasked(judge, game.race, journal) if journal else []
        except Exception as error:
            # It would fail again, and hold up the test of its players' later games.
            log_bug("screening failed", error, race=game.race)
            return []
