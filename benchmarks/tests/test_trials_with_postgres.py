"""The trials that need PostgreSQL and Redis, briefly."""

import pytest

from benchmarks.trials.__main__ import main
from tests.support.backends import Postgres, Redis


@pytest.mark.parametrize("name", ["cluster", "restarts", "counting", "fuzz"])
def test_a_brief_trial_holds(name):
    Postgres(), Redis()  # Each skips the test if it is not installed.
    assert main(["--brief", name]) == 0
