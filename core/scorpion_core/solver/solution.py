"""What the solver answers."""

from typing import Literal, TypeAlias

from msgspec import Struct

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


class Solution(Struct, frozen=True):
    verdict: Verdict
    #: A line that wins; empty unless the verdict is `winnable`.
    moves: tuple[str, ...] = ()
