"""Replays a game that a browser says it has played, by the same commands as a live one."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from scorpion_core.records.record import RecordedAction
from scorpion_core.rules.deals import check_seed
from scorpion_core.rules.position import RuleSet
from scorpion_core.solver.grading import is_fit
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import DAY
from scorpion_server.ids import is_offline_seed, new_id
from scorpion_server.limits import ACTIONS_PER_OFFLINE_GAME
from scorpion_server.races import commands
from scorpion_server.races.events import (
    DealOrigin,
    Entrant,
    Event,
    Opened,
    RaceOptions,
    Stakes,
    Started,
    encode_event,
)
from scorpion_server.races.race import Race
from scorpion_server.races.summary import RaceSummary, summary_of
from scorpion_server.state_machine import emit

YEAR = 365 * DAY


class OfflineGame(Struct):
    """A game that was played with no connection.

    - `ref`: Sending the same one again gives the same game.
    - `actions`: The server replays them, and refuses an illegal one.
    - `clock_ms`: A game that the actions do not win was given up at this time, which is at most a year.
    - `finished_at`: It is moved into the last year if it lies outside.
    """

    ref: Annotated[str, Meta(min_length=1, max_length=64)]
    rules: RuleSet
    seed: str
    actions: Annotated[list[RecordedAction], Meta(min_length=1, max_length=ACTIONS_PER_OFFLINE_GAME)]
    clock_ms: Annotated[int, Meta(ge=0, le=YEAR)]
    finished_at: int


class JudgedGame(Struct):
    events: list[bytes]
    summary: RaceSummary


def judge(game: OfflineGame, player: str, now: int) -> JudgedGame | RefusalError:
    """The game as it is to be stored, or why it cannot have been played. One that is not won was given up."""
    try:
        check_seed(game.seed)
    except RefusalError as refusal:
        return refusal
    times = [0, *(action.at_ms for action in game.actions), game.clock_ms]
    if any(later < earlier for earlier, later in pairwise(times)):
        return RefusalError("offline_times_disordered")
    # A device's clock may be wrong, which is no reason to lose a game.
    start = min(now, max(now - YEAR, game.finished_at)) - game.clock_ms
    # Anybody can write a seed of the stock's form, so its deal is proved again.
    is_from_stock = is_offline_seed(game.seed) and is_fit(game.rules, game.seed)
    deal = DealOrigin(game.seed, is_chosen=not is_from_stock)
    options = RaceOptions("solo", game.rules, deal, stakes=Stakes("offline"))
    opened = Opened(start, "", options, (Entrant(player),))
    race = Race.open(new_id(), opened)
    events: list[Event] = [opened, *emit(race, Started(start))]
    for n, action in enumerate(game.actions, 1):
        try:
            events += commands.act(race, 0, n, action.move, start + action.at_ms)
        except RefusalError as refusal:
            return RefusalError("offline_action_refused", n=n, cause=refusal.reason, **refusal.params)
    if not race.finish:
        events += commands.resign(race, 0, start + game.clock_ms)
    return JudgedGame(list(map(encode_event, events)), summary_of(race))
