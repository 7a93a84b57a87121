"""A limit on work. It counts positions and not time, so that every machine gives the same verdict."""

DEFAULT_BUDGET = 300_000


class BudgetSpentError(Exception):
    """The search stopped before it had an answer."""


class Budget:
    __slots__ = ("left",)

    def __init__(self, positions: int) -> None:
        self.left = positions

    def spend(self) -> None:
        if self.left <= 0:
            raise BudgetSpentError
        self.left -= 1
