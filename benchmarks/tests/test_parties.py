import pytest

from benchmarks.parties import __main__ as command


@pytest.mark.parametrize("name", ["cost", "knockout"])
def test_a_brief_run_holds(name):
    assert command.main(["--brief", name]) == 0
