"""Each overload, briefly; and that a missed target or a nameless refusal is a failure."""

import pytest

from benchmarks.overload.__main__ import CASES, main
from benchmarks.overload.answers import Answers
from benchmarks.overload.client import RefusedError
from benchmarks.trials.trial import Trial
from tests.support.backends import Postgres, Redis


@pytest.mark.parametrize("name", CASES)
def test_a_brief_case_holds(name):
    if name in ("creates-distant", "bans", "games"):
        Postgres(), Redis()  # Each skips the test if it is not installed.
    assert main(["--brief", name]) == 0


@pytest.mark.parametrize(("brief", "failures"), [(False, 2), (True, 0)])
def test_a_missed_target_fails_a_full_run_only(brief, failures, tmp_path):
    trial = Trial(1, brief, tmp_path)
    for ratio in (1, 3):
        trial.at_most("slowdown", ratio, 2, "")
        trial.at_least("share", ratio, 2, "")
    assert len(trial.failures) == failures


@pytest.mark.parametrize(
    ("refusal", "fails"),
    [(RefusedError("server_full"), False), (RefusedError("unavailable"), True), (TimeoutError(), True)],
)
def test_only_a_refusal_by_name_passes(refusal, fails, tmp_path):
    trial, answers = Trial(1, True, tmp_path), Answers(served=[0.1])
    with answers.timing():
        raise refusal
    answers.judge(trial, "creates")
    assert bool(trial.failures) == fails
