"""The work of a room that takes time: hints and rematches."""

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Error, HintGiven
from scorpion_server.clock import now_ms
from scorpion_server.live.frames import Follower
from scorpion_server.live.stage import Stage
from scorpion_server.lobby.openings import Openings
from scorpion_server.races import commands
from scorpion_server.races.race import Race
from scorpion_server.races.views import is_secret_daily
from scorpion_server.solving import jobs
from scorpion_server.solving.solver import Solver
from scorpion_server.tasks import Tasks

_HINT_ATTEMPTS = 3


class Errands:
    def __init__(self, solver: Solver, openings: Openings, holder: str, tasks: Tasks) -> None:
        self._solver = solver
        self._openings = openings
        self._holder = holder
        self._tasks = tasks
        self._under_way: list[str] = []
        #: The winning line that each game's last hint came from. Keeping to it is why hints never circle.
        self._plans: dict[str, tuple[str, ...]] = {}

    def has_one_for(self, race: Race) -> bool:
        return race.id in self._under_way

    def forget(self, race: Race) -> None:
        self._plans.pop(race.id, None)

    def give_hint(self, stage: Stage, asker: Follower, now: int) -> None:
        commands.check_hint(stage.race)
        if is_secret_daily(stage.race, now):
            raise RefusalError("not_allowed", "The daily deal has no hints until its day is over.")
        self._under_way.append(stage.race.id)
        self._tasks.start(self._hint(stage, asker))

    def open_rematch_if_due(self, stage: Stage) -> None:
        if commands.is_rematch_due(stage.race) and not self.has_one_for(stage.race):
            self._under_way.append(stage.race.id)
            self._tasks.start(self._rematch(stage))

    async def _hint(self, stage: Stage, asker: Follower) -> None:
        race = stage.race
        try:
            hint = await self._advice_for_now(race)
            now = race.now(now_ms())
            # The game is stored as unranked before the hint is shown.
            stage.record(commands.hint(race, now), now)
            stage.tell((asker,), hint)
        except RefusalError as refusal:
            stage.tell((asker,), Error(refusal.code, refusal.message, race.id))
        finally:
            self._under_way.remove(race.id)

    async def _advice_for_now(self, race: Race) -> HintGiven:
        seat = race.seats[0]
        for _ in range(_HINT_ATTEMPTS):
            kept, plan = seat.play.game.kept_moves, self._plans.get(race.id, ())
            advice = await self._solver.run(seat.player or "", jobs.advise, race.opening, kept, plan)
            self._plans[race.id] = tuple(advice.plan)
            if kept == seat.play.game.kept_moves:
                return HintGiven(race.id, advice.move, advice.undo, advice.verdict)
        raise RefusalError("not_allowed", "The position kept changing while the solver thought. Ask again.")

    async def _rematch(self, stage: Stage) -> None:
        race = stage.race
        try:
            next_race = await self._openings.rematch(race, self._holder)
            now = race.now(now_ms())
            stage.record(commands.link_rematch(race, next_race, now), now)
        except RefusalError:
            pass  # It is still due, so the room tries again.
        finally:
            self._under_way.remove(race.id)
