"""Runs the client's unit tests, which are the `*.test.js` files in these folders."""

import re
from pathlib import Path

import pytest

from tests.web.support.node import run_node

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.js"))
)
def test_unit_tests_pass(path):
    report = run_node("--test-reporter=tap", str(HERE / path))
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE), report
