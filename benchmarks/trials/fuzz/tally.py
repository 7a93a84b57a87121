"""What became of a run of inputs, and the memory cap under which it ran."""

from collections import Counter
from dataclasses import dataclass, field

import psutil

from benchmarks.trials.trial import Trial

MIB = 1024 * 1024


def cap_memory(pid: int | None, mebibytes: int) -> None:
    """Past the cap an allocation fails, even one whose pages would never be touched."""
    psutil.Process(pid).rlimit(psutil.RLIMIT_DATA, (mebibytes * MIB, mebibytes * MIB))


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    #: The shortest input that led to each kind of failure.
    examples: dict[str, str] = field(default_factory=dict)

    def fail(self, how: str, given: object) -> None:
        self.outcomes["failed"] += 1
        self.examples[how] = min(self.examples.get(how, ascii(given)), ascii(given), key=len)

    def report(self, trial: Trial, name: str) -> None:
        parts = ", ".join(f"{count:,} {outcome}" for outcome, count in sorted(self.outcomes.items()))
        trial.figures[name] = f"{self.outcomes.total():,} ({parts})"
        trial.failures += [f"{name}: {how}, on {given[:600]}" for how, given in self.examples.items()]
