"""The winnable share of many deals."""

from collections import Counter
from math import sqrt

from scorpion_core.solver.solution import Verdict

Z_95 = 1.959964


def winnable_interval(verdicts: Counter[Verdict]) -> tuple[float, float]:
    """The 95% interval. An unknown deal counts as lost for its lower end and as won for its upper."""
    deals, wins = verdicts.total(), verdicts["winnable"]
    return wilson_interval(wins, deals)[0], wilson_interval(wins + verdicts["unknown"], deals)[1]


def wilson_interval(wins: int, deals: int) -> tuple[float, float]:
    """Unlike the plain standard error, Wilson's interval holds for few deals and for shares near 0."""
    square = Z_95**2
    middle = (wins + square / 2) / (deals + square)
    half = Z_95 * sqrt(wins * (deals - wins) / deals + square / 4) / (deals + square)
    return max(0.0, middle - half), min(1.0, middle + half)
