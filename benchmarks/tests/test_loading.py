import subprocess
import sys

from tests.support.programs import need_program


def test_both_visits_are_measured():
    need_program("chromium", "chromium-browser", "google-chrome")
    flags = ["--rounds", "1", "--latency-ms", "0", "--stay-s", "1"]
    command = [sys.executable, "-m", "benchmarks.loading", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    first, second = (int(line.split()[-1]) for line in done.stdout.splitlines()[1:])
    assert 0 < second < 50_000 < first < 150_000
    assert 0 < int(done.stdout.splitlines()[1].split()[-2]) < first / 2
