"""What one game's journal says of its players. It runs in a solver process."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from msgspec import Struct

from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_server.races.events import Event, Hinted, Moved, decode_event
from scorpion_server.races.race import Race
from scorpion_server.screening.luck import luck_of
from scorpion_server.screening.timing import why_inhuman
from scorpion_server.store.moderation.suspicions import Suspicion


class Finding(Struct, frozen=True):
    player: str
    luck: float | None
    #: Whether they solved the deal with no hint and, if it is a daily one, on its day.
    solved: bool
    timing: Suspicion | None


def judge(race_id: str, journal: Sequence[bytes]) -> list[Finding]:
    """One for each seat. A game that is not over is judged as far as it has gone."""
    events = [decode_event(body) for body in journal]
    race = Race.replay(race_id, events)
    findings = []
    for index, seat in enumerate(race.seats):
        solved = index in race.solvers and race.unranked in (None, "too_fast")
        timing = why_inhuman(seat.play.times, len(seat.play.game.line)) if solved else None
        findings.append(Finding(seat.player or "", _luck(race, index, events), solved, timing))
    return findings


def _luck(race: Race, seat: int, events: Sequence[Event]) -> float | None:
    options = race.options
    if RULE_SETS[options.rules].is_slow_to_solve:
        return None
    unaided = takewhile(lambda event: not isinstance(event, Hinted), events)
    if not (actions := [event.move for event in unaided if isinstance(event, Moved) and event.seat == seat]):
        return None
    chance = Random(f"{race.id}/{seat}")
    return luck_of(
        race.opening, actions, chance, proved=not options.deal.is_any_shuffle, grade=options.deal.grade
    )
