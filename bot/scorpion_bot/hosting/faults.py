"""What a strategy did wrong, in words for its author."""

import reprlib
import sysconfig
from pathlib import Path
from traceback import extract_tb

from scorpion_bot.errors import StrategyFaultError
from scorpion_core.rules.moves import IllegalMoveError

#: A game that is not won in so many actions is given up, and counts as so many, as on the bots' board.
MOST_ACTIONS = 500


def raised(error: BaseException) -> StrategyFaultError:
    return StrategyFaultError(f"raised {describe(error)}")


def illegal(action: object, why: IllegalMoveError) -> StrategyFaultError:
    return StrategyFaultError(f"played the illegal move {reprlib.repr(action)}: {why}")


def describe(error: BaseException) -> str:
    """On one line, with the last place in the author's own code through which it came."""
    text = f"{type(error).__name__}: {' '.join(str(error).split())}".removesuffix(": ")
    frames = [frame for frame in extract_tb(error.__traceback__) if _is_authors(frame.filename)]
    return f"{text} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else text


def _is_authors(file: str) -> bool:
    is_ours = not {"scorpion_bot", "scorpion_core", "scorpion_race"}.isdisjoint(Path(file).parts[-4:-1])
    return not is_ours and not file.startswith(
        ("<", sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
    )
