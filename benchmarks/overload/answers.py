"""How one kind of request was answered."""

import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median
from time import monotonic

from aiohttp import ClientPayloadError, ClientResponse

from benchmarks.overload.client import RefusedError
from benchmarks.trials.trial import Trial

AT_ONCE_S = 1
#: `unavailable` is not among them, for it leaves the outcome unknown.
NAMED_REFUSALS = {"rate_limited", "server_full"}


@dataclass
class Answers:
    #: Seconds that each took.
    served: list[float] = field(default_factory=list)
    refused: list[float] = field(default_factory=list)
    codes: Counter[str] = field(default_factory=Counter)

    @contextlib.contextmanager
    def timing(self) -> Iterator[None]:
        """Time the one request inside the block, which a refusal ends."""
        began = monotonic()
        try:
            yield
        except (RefusedError, TimeoutError) as refusal:
            self.refused.append(monotonic() - began)
            self.codes[str(refusal) or "no answer"] += 1
        else:
            self.served.append(monotonic() - began)

    def judge(self, trial: Trial, what: str) -> None:
        trial.figures[what] = f"{spread(self.served)} served; refused: {dict(self.codes) or 'none'}"
        trial.require(bool(self.served), f"None of the {what} was served.")
        trial.require(self.codes.keys() <= NAMED_REFUSALS, f"Some {what} were not refused by name.")
        if self.refused:
            trial.at_most(f"{what}, slowest refusal, s", max(self.refused), AT_ONCE_S, spread(self.refused))

    def require_all_served(self, trial: Trial, what: str) -> None:
        self.judge(trial, what)
        trial.require(not self.refused, f"Some {what} were refused.")


async def read_body(reply: ClientResponse) -> None:
    if not reply.ok:
        raise RefusedError((await reply.json())["code"])
    try:
        async for _ in reply.content.iter_any():
            pass
    except ClientPayloadError:
        raise RefusedError("broken off") from None


def spread(seconds: list[float]) -> str:
    if not seconds:
        return "none"
    return (
        f"median {median(seconds) * 1000:,.1f} ms, worst {max(seconds) * 1000:,.1f} ms, of {len(seconds):,}"
    )
