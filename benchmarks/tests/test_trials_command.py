"""The trials on one node, briefly; and that a failure reaches the exit status."""

import tempfile

import pytest

from benchmarks.trials import __main__ as command
from benchmarks.trials.fuzz.parsers import feed
from benchmarks.trials.trial import Trial, wait_until_none


@pytest.mark.parametrize("name", ["chaos", "soak"])
def test_a_brief_trial_holds(name):
    assert command.main(["--brief", name]) == 0


async def with_a_finding(trial):
    trial.require(False, "the finding")


async def that_gets_stuck(trial):
    await wait_until_none(lambda: ["the finding"], patience_s=0)


async def that_crashes(trial):
    raise ConnectionError("the finding")


@pytest.mark.parametrize("failing", [with_a_finding, that_gets_stuck, that_crashes])
def test_a_failed_trial_fails_the_command(failing, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setitem(command.TRIALS, "chaos", failing)
    assert command.main(["chaos"]) == 1
    assert "the finding" in capsys.readouterr().out


def test_fuzzing_reports_an_input_that_crashes_its_reader(tmp_path):
    trial = Trial(1, True, tmp_path)
    feed(lambda random: random.randbytes(1), bytes.decode, 50, trial.seed).report(trial, "bytes")
    [failure] = trial.failures
    assert failure.startswith("bytes: UnicodeDecodeError, on b'\\x")
