import subprocess
import sys

from benchmarks.speed.__main__ import ROWS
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
