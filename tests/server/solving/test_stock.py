"""The servers of the other tests prove no deal ahead of need."""

import asyncio
import contextlib
from collections import Counter

import pytest

from scorpion_core.levels import GRADES
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_server.solving import stock as module
from tests.server.node.fakes import FakeTimeLoop


class Prover:
    """Stands in for the process pool, and finds one seed a job."""

    def __init__(self):
        self.jobs = Counter()

    async def run(self, job, rules, grade, tries):
        await asyncio.sleep(0.01)
        self.jobs[rules, grade] += 1
        return [f"{rules} {grade} {self.jobs[rules, grade]}"]


@pytest.fixture
def prover(monkeypatch):
    fake = Prover()
    monkeypatch.setattr(module, "ProcessPool", lambda *_, **__: fake)
    return fake


def simulate(scenario, *, ahead):
    async def main():
        stock = module.DealStock(ahead=ahead)
        filling = asyncio.create_task(stock.keep_filled())
        await scenario(stock)
        filling.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await filling

    with asyncio.Runner(loop_factory=FakeTimeLoop) as runner:
        runner.run(main())


def test_every_shelf_is_filled_the_graded_ones_later_and_what_is_taken_is_replaced(prover):
    async def scenario(stock):
        await asyncio.sleep(module.GRADED_AFTER_S - 1)
        assert prover.jobs == {(rules, None): 32 if rules == "classic" else 4 for rules in RULE_SETS}
        await asyncio.sleep(60)
        assert {prover.jobs[rules, grade] for rules in RULE_SETS for grade in GRADES} == {3}
        assert await stock.take("wasp", "hard") == "wasp hard 1"
        await asyncio.sleep(60)
        assert prover.jobs["wasp", "hard"] == 4

    simulate(scenario, ahead=True)


def test_with_no_stock_only_what_is_asked_for_is_proved(prover):
    async def scenario(stock):
        assert await stock.take("wasp", "hard") == "wasp hard 1"
        await asyncio.sleep(60)
        assert prover.jobs == {("wasp", "hard"): 1}

    simulate(scenario, ahead=False)


def test_a_solver_that_fails_is_tried_again(prover):
    async def fail_once(*_):
        del prover.run
        raise OSError

    async def scenario(stock):
        assert await stock.take("classic", None) == "classic None 1"

    prover.run = fail_once
    simulate(scenario, ahead=False)


def test_it_counts_the_deals_that_wait(prover):
    async def scenario(stock):
        assert stock.count("classic") == 0
        await asyncio.sleep(60)
        await stock.take("classic", None)
        assert (stock.count("classic"), stock.count("wasp")) == (31, 4)

    simulate(scenario, ahead=True)
