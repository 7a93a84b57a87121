import subprocess
import sys


def test_a_fair_player_and_a_cheat_are_measured():
    command = [sys.executable, "-m", "benchmarks.fair_play", "level-1", "cheat", "--quick"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "flagged in 30 games" in done.stdout
    assert "games until flagged" in done.stdout
