"""Wins whose timing no person has. The times are those at which actions reached the server."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from scorpion_server.store.moderation.suspicions import Suspicion

#: Over a whole game, since actions that waited for a lost connection arrive together.
_FASTEST_MOVE_MS = 500
_FEWEST_PAUSES = 30
#: A key that is held down repeats evenly too, but faster than this.
_SHORTEST_BEAT_MS = 250
_BEAT_TOLERANCE, _ON_THE_BEAT = 0.1, 0.9


def why_inhuman(times: Sequence[int], moves: int) -> Suspicion | None:
    """Takes the race time of each action of a win, and how many moves were kept."""
    if times[-1] < _FASTEST_MOVE_MS * moves:
        return Suspicion("inhuman_speed", {"clock_ms": times[-1], "moves": moves})
    pauses = [later - earlier for earlier, later in pairwise(times)]
    if len(pauses) < _FEWEST_PAUSES or (beat := median(pauses)) < _SHORTEST_BEAT_MS:
        return None
    even = sum(abs(pause - beat) <= _BEAT_TOLERANCE * beat for pause in pauses)
    if even < _ON_THE_BEAT * len(pauses):
        return None
    return Suspicion("inhuman_rhythm", {"even": even, "pauses": len(pauses), "beat_ms": round(beat)})
