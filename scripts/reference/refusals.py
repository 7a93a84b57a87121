"""The page of refusals."""

import inspect
from collections.abc import Iterator
from itertools import groupby
from string import Formatter

from scorpion_core.wire.reasons import REASONS, English
from scorpion_server.web.guard import STATUS_OF_CODE
from scripts.reference.markdown import codes, table


def page() -> Iterator[str]:
    yield "# Refusals"
    yield (
        "Each heading is a `code`, and its table lists the values of `reason` that go with it. "
        "[The API](../api.md#refusals) says how to use them. The wording of a message may change."
    )
    for code, reasons in groupby(REASONS.items(), lambda each: each[1][0]):
        yield f"## `{code}`"
        yield f"Over HTTP its status is {STATUS_OF_CODE.get(code, 400)}."
        yield table(
            ("reason", "params", "message"), sorted(_row(name, words) for name, (_, words) in reasons)
        )


def _row(reason: str, words: English) -> list[str]:
    if isinstance(words, str):
        names = dict.fromkeys(name for _, name, _, _ in Formatter().parse(words) if name)
        return [f"`{reason}`", codes(names), words]
    declared = inspect.signature(words).parameters.values()
    named = (each.name for each in declared if each.kind is not each.VAR_KEYWORD)
    return [f"`{reason}`", codes(named), "*It depends on the parameters.*"]
