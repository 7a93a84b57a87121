"""A measured figure beside its target."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: str
    #: Empty for a figure that is only reported.
    target: str = ""
    holds: bool = True

    def __str__(self) -> str:
        judgement = f"{self.target}: {'holds' if self.holds else 'MISSED'}" if self.target else ""
        return f"  {self.name:46} {self.value:>26}   {judgement}".rstrip()


def at_most(name: str, value: float, limit: float, form: str) -> Figure:
    return Figure(name, form.format(value), f"at most {form.format(limit)}", value <= limit)


def at_least(name: str, value: float, limit: float, form: str) -> Figure:
    return Figure(name, form.format(value), f"at least {form.format(limit)}", value >= limit)
