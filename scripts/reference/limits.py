"""The page of limits, from the constants of `limits.py` and the `#:` comment above each."""

import inspect
import re
from collections.abc import Iterator

from scorpion_core.wire.reasons import RATES
from scorpion_server import limits
from scripts.reference.markdown import table

_CONSTANT = re.compile(r"^((?:#: .*\n)*)([A-Z_]+) = \d", re.MULTILINE)


def page() -> Iterator[str]:
    fixed, liftable = inspect.getsource(limits).split("\n# `--no-rate-limits` lifts")
    yield "# Limits"
    yield (
        "A request that would pass a limit gets a [refusal](refusals.md) that names it, such as one with "
        "the code `rate_limited` or, if the limit is the node's, `server_full`. "
        "An IPv6 address counts as its /64."
    )
    yield from ("## Limits that always hold", _constants(fixed))
    yield from ("## Limits that `--no-rate-limits` lifts", _constants(liftable))
    yield "It also lifts these rates. Past one, the refusal is `too_often`, and its `limit` names the rate."
    rates = [each for each in vars(limits).values() if isinstance(each, limits.Rate)]
    rows = [(f"`{each.name}`", RATES[each.name], f"{each.most:,} in {each.seconds} s") for each in rates]
    yield table(("rate", "what it counts", "limit"), rows)


def _constants(source: str) -> str:
    rows = [
        (comment.replace("#: ", "") or f"`{name}`", f"{getattr(limits, name):,}")
        for comment, name in _CONSTANT.findall(source)
    ]
    return table(("what is limited", "limit"), rows)
