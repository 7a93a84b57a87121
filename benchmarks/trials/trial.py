"""What a trial is given, and what it gives back."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

#: For what must happen in the end. It is no target, and leaves room for a busy machine.
PATIENCE_S = 60


@dataclass
class Trial:
    seed: int
    #: A short run, for a machine that may be busy: times and memory are reported, but not judged.
    brief: bool
    folder: Path
    #: Another checkout, with its own `.venv`, for a case that compares two versions.
    against: Path | None = None
    figures: dict[str, str] = field(default_factory=dict)
    failures: list[str] = field(default_factory=list)

    def require(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self.failures.append(otherwise)

    def at_most(self, what: str, value: float, target: float, detail: str) -> None:
        self._judge(what, f"{value:.2f} (at most {target:g}); {detail}", value <= target)

    def at_least(self, what: str, value: float, target: float, detail: str) -> None:
        self._judge(what, f"{value:.2f} (at least {target:g}); {detail}", value >= target)

    def _judge(self, what: str, figure: str, is_met: bool) -> None:
        self.figures[what] = figure
        self.require(is_met or self.brief, f"Missed the target: {what}.")


class StuckError(Exception):
    """The trial cannot go on."""


async def wait_until_none(outstanding: Callable[[], list[str]], patience_s: float = PATIENCE_S) -> None:
    deadline = monotonic() + patience_s
    while left := outstanding():
        if monotonic() > deadline:
            raise StuckError(f"After {patience_s} s, {len(left)} outstanding: {'; '.join(left[:5])}")
        await asyncio.sleep(0.1)
