import json

from tests.support.commands import failure_of, scorpion

STRATEGIES = """
import os, random
import scorpion_race as sr

class Unsteady(sr.Strategy):
    def choose(self, view):
        print("thinking")
        moves = list(set(view.legal_moves))
        return random.choice(moves) if len(view.history) < 5 else str(view.history)

class Faulty(sr.Strategy):
    def choose(self, view):
        if view.board == sr.Game(36).board:
            while True: pass
        return next(FAULTS)()

FAULTS = iter([lambda: 1 / 0, lambda: "KS>9", lambda: None, exit, lambda: os._exit(3)])
"""


def bench(folder, *arguments):
    (folder / "own.py").write_text(STRATEGIES)
    done = scorpion("bench", *arguments, "--json", cwd=folder)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_same_arguments_give_the_same_figures_in_any_number_of_processes(tmp_path):
    arguments = ("level1", "own.py:Unsteady", "--deals", 3, "--first-seed", 1000)
    report = bench(tmp_path, *arguments, "--jobs", 1)
    assert report == bench(tmp_path, *arguments, "--jobs", 2)
    assert (report["deals"], [result["wins"] for result in report["results"]]) == (3, [3, 0])
    assert int(report["first_seed"]) >= 1000


def test_each_fault_loses_one_deal_and_is_named(tmp_path):
    (result,) = bench(tmp_path, "own:Faulty", "--deals", 7, "--jobs", 1, "--timeout", 2, "--cpu")["results"]
    causes = ["hung", "by zero (own.py, line 17)", "'KS>9'", "move None", "SystemExit", "status 3", "by zero"]
    for fault, cause in zip(result["faults"], causes, strict=True):
        assert cause in fault["cause"]
    assert (result["faults"][0]["seed"], result["wins"], result["mean_actions"]) == ("36", 0, 500)
    assert result["cpu_s_per_game"] is not None


def test_a_bad_strategy_is_one_clear_line():
    assert failure_of("bench", "absent.py:Mine") == "scorpion bench: There is no file absent.py."
