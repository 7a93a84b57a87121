import subprocess
import sys

from tests.support.backends import Postgres


def test_every_page_is_timed_on_both_databases():
    Postgres()  # Skips where it is not installed.
    command = [sys.executable, "-m", "benchmarks.standings", "--games", "2000"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert [line.split()[0] for line in done.stdout.splitlines()[1:]] == ["sqlite"] * 15 + ["postgresql"] * 15
