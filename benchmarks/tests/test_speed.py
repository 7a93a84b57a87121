import subprocess
import sys

from benchmarks.speed.__main__ import OTHER, ROWS, report, report_against_other
from tests.support.backends import Postgres
from tests.support.programs import need_program


def test_every_case_runs_for_a_moment():
    Postgres()  # Skips where it is not installed.
    for program in ("node", "npm", "redis-server"):
        need_program(program)
    command = [sys.executable, "-m", "benchmarks.speed", "--brief", "--rounds", "1"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert [line[:46].strip() for line in done.stdout.splitlines()[1:]] == [row[0] for row in ROWS]


def test_a_missed_target_is_reported():
    relay = {("busy-colyseus", "cpu_us"): [100]}
    assert report(relay | {("busy-two-nodes", "cpu_us"): [199]})
    assert not report(relay | {("busy-two-nodes", "cpu_us"): [201]})


def test_another_checkout_is_compared_by_medians_and_ranges(capsys):
    report_against_other({("busy", "cpu_us"): [30, 10, 20], ("busy" + OTHER, "cpu_us"): [40, 40, 50]})
    assert capsys.readouterr().out.endswith("20.0     40.0   0.50  10.0 to 30.0, 40.0 to 50.0\n")
