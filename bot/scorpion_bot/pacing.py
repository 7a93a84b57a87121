"""How long the bot takes over an action."""

from random import Random

from scorpion_core.levels import LEVELS
from scorpion_core.rules.game import UNDO

#: A person stops to look at a new card, and is quick to undo. Over a game these average about 1.
_AFTER_NEWS, _ROUTINE, _UNDOING = 1.5, 0.88, 0.6
_SPREAD = 0.35


def pause_before(action: str, *, after_news: bool, level: int, chance: Random) -> float:
    """In seconds, at pace 1."""
    weight = _AFTER_NEWS if after_news else _UNDOING if action == UNDO else _ROUTINE
    # Log-normal with a mean of 1: mostly near it, and now and then a long think.
    return LEVELS[level].seconds * weight * chance.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
