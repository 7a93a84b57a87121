"""A report as people read it."""

from collections.abc import Iterator

from scorpion_bot.bench.figures import FEWEST_DEALS_TO_JUDGE, Difference, Interval, Report, Result
from scorpion_bot.hosting.faults import MOST_ACTIONS

_FAULTS_NAMED = 10


def lines_of(report: Report) -> Iterator[str]:
    seeds = f"from seed {report.first_seed} to {report.last_seed}"
    yield f"Winnable {report.rules} deals: {report.deals}, {seeds}."
    yield f"Intervals are 95% ones. A deal that is not won counts as {MOST_ACTIONS} actions."
    for result in report.results:
        yield from ("", result.strategy, *_figures(result, report.deals))
    for each in report.comparisons:
        yield from ("", f"{each.first} against {each.second}, deal by deal")
        yield _row("wins", _difference(each.wins, "+.1%", report.deals))
        yield _row("wins with no undo", _difference(each.wins_no_undo, "+.1%", report.deals))
        yield _row("mean actions", _difference(each.actions, "+.1f", report.deals))


def _figures(result: Result, deals: int) -> Iterator[str]:
    def share(count: int, interval: Interval) -> str:
        return f"{count}, or {_with_interval(count / deals, interval, '.1%')}"

    yield _row("wins", share(result.wins, result.wins_interval))
    yield _row("wins with no undo", share(result.wins_no_undo, result.wins_no_undo_interval))
    yield _row("mean actions", _with_interval(result.mean_actions, result.mean_actions_interval, ".1f"))
    if result.cpu_s_per_game is not None:
        yield _row("CPU a game", f"{result.cpu_s_per_game:.3f} s")
    for fault in result.faults[:_FAULTS_NAMED]:
        yield f"  On seed {fault.seed} it {fault.cause}"
    if len(result.faults) > _FAULTS_NAMED:
        yield f"  It had {len(result.faults)} faults in all. --json lists them."


def _difference(difference: Difference, form: str, deals: int) -> str:
    verdict = "a real difference" if difference.is_real else "could be chance"
    if deals < FEWEST_DEALS_TO_JUDGE:
        verdict = "too few deals to say"
    return f"{_with_interval(difference.mean, difference.interval, form)}: {verdict}"


def _with_interval(value: float, interval: Interval | None, form: str) -> str:
    return f"{value:{form}}" + (f" ({interval[0]:{form}} to {interval[1]:{form}})" if interval else "")


def _row(name: str, value: str) -> str:
    return f"  {name:19}{value}"
