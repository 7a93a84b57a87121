"""Builds rooms from their journals."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from scorpion_server.clock import now_ms
from scorpion_server.creation.party_creator import PartyCreator
from scorpion_server.creation.race_creator import RaceCreator
from scorpion_server.races.delay import DelayedBoards
from scorpion_server.rooms.interface import Room, RoomFactory, Runtime
from scorpion_server.rooms.party.room import PartyRoom
from scorpion_server.rooms.race.bot_pacing_room import BotPacingRoom, may_need_pacing
from scorpion_server.rooms.race.room import RaceRoom
from scorpion_server.rooms.race.round_room import RoundRoom
from scorpion_server.settings import Settings
from scorpion_server.solving.solver_pool import SolverPool
from scorpion_server.store.database import Database
from scorpion_server.store.games import journal
from scorpion_server.store.games.parties import parties_among, parties_to_wake
from scorpion_server.store.games.races import races_to_wake


class Loader:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        solver: SolverPool,
        creator: RaceCreator,
        parties: PartyCreator,
    ) -> None:
        self._database = database
        self._delay_ms = settings.spectator_delay_ms
        self._race_room = partial(race_room, settings=settings, solver=solver, creator=creator)
        self._party_room = partial(PartyRoom, settings=settings, races=creator, parties=parties)

    async def load(self, rooms: Sequence[str], failed_at: Mapping[str, int]) -> dict[str, RoomFactory]:
        return await self._database.read_urgent(self._replay, rooms, failed_at)

    async def due(self) -> list[str]:
        return await self._database.read(_rooms_to_wake, now_ms())

    def _replay(
        self, connection: Connection, rooms: Sequence[str], failed_at: Mapping[str, int]
    ) -> dict[str, RoomFactory]:
        factories: dict[str, RoomFactory] = {}
        parties = parties_among(connection, rooms)
        for room in parties:
            try:
                if party := journal.load_party(connection, room):
                    factories[room] = partial(self._party_room, party, failed_at.get(room))
            except DBAPIError:
                raise
            except Exception as error:
                factories[room] = partial(_fail, error)
        for room, loaded in journal.load(connection, [each for each in rooms if each not in parties]).items():
            if isinstance(loaded, Exception):
                factories[room] = partial(_fail, loaded)
                continue
            race = loaded.race
            is_delayed = race.options.boards == "blind" and not race.finish
            delayed = DelayedBoards(race, self._delay_ms) if is_delayed else None
            factories[room] = partial(self._race_room, loaded, delayed, failed_at.get(room))
        return factories


def race_room(loaded: journal.LoadedRace, *args: Any, **parts: Any) -> RaceRoom:
    """The room that this kind of race needs."""
    room = RoundRoom if loaded.race.kind.is_round else BotPacingRoom if may_need_pacing(loaded) else RaceRoom
    return room(loaded, *args, **parts)


def _rooms_to_wake(connection: Connection, now: int) -> list[str]:
    return [*races_to_wake(connection, now), *parties_to_wake(connection, now)]


def _fail(error: Exception, _runtime: Runtime) -> Room:
    """A journal that cannot be replayed is a fault of its own room, like any other."""
    raise error
