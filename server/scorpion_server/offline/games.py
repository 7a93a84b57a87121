"""Takes games that were played offline into the history, each once."""

from hashlib import sha256

from sqlalchemy import Connection

from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import now_ms
from scorpion_server.offline.judging import JudgedGame, OfflineGame, judge
from scorpion_server.solving.solver_pool import SolverPool
from scorpion_server.store.database import Database
from scorpion_server.store.games import journal
from scorpion_server.store.games.creation import races_from
from scorpion_server.store.games.races import add_races
from scorpion_server.store.people.players import players_by_id
from scorpion_server.store.standings.results import save_results


class OfflineGames:
    def __init__(self, database: Database, solver: SolverPool) -> None:
        self._database = database
        self._solver = solver

    async def take(self, player: str, game: OfflineGame) -> str:
        """The game's id. The same `ref` gives the same one."""
        origin = "offline:" + sha256(f"{player}:{game.ref}".encode()).hexdigest()[:32]
        judged = await self._solver.run(player, judge, game, player, now_ms())
        if isinstance(judged, str):
            raise RefusalError("bad_message", judged)
        return await self._database.write_locking([player], _store, player, origin, judged)


def _store(connection: Connection, player: str, origin: str, judged: JudgedGame) -> str:
    if earlier := races_from(connection, [origin]):
        return earlier[origin]
    found = players_by_id(connection, [player]).get(player)
    if found is None or found.deleted:
        raise RefusalError("unauthorized", "This player has been deleted.")
    race = judged.summary.race
    journal.append(connection, [each for row in enumerate(judged.events, 1) for each in (race, *row)])
    add_races(connection, [(judged.summary, origin)])
    save_results(connection, [judged.summary])
    return race
