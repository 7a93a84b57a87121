"""An analysis as it is sent: what is stored, with the coach's English beside its facts."""

import msgspec
from msgspec import UNSET, Struct, UnsetType

from scorpion_core.coach.review import LosingMove
from scorpion_core.coach.why import Cause
from scorpion_core.coach.wording import Why, worded
from scorpion_core.solver.solution import Verdict


class ReviewedAction(LosingMove, frozen=True):
    why: Why | UnsetType | None = UNSET


class ReviewedSeat(Struct):
    #: An action that did not lose has only the first three fields.
    actions: list[ReviewedAction]


class GameAnalysis(Struct):
    version: int
    race: str
    verdict: Verdict
    line: tuple[str, ...] | None
    seats: list[ReviewedSeat | None]


def with_words(stored: bytes) -> bytes:
    """The JSON of a `GameAnalysis`."""
    analysis = msgspec.json.decode(stored)
    for seat in filter(None, analysis["seats"]):
        for action in seat["actions"]:
            if cause := action.get("why"):
                action["why"] = worded(msgspec.convert(cause, Cause))
    return msgspec.json.encode(analysis)
