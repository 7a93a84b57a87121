import json
from random import Random

import pytest
from typer.testing import CliRunner

from scorpion_core.notation import write_position
from scorpion_server.cli.app import app
from scorpion_server.cli.solve_report import report_range
from tests.core.solver.oracle import replays_to_a_win
from tests.core.solver.samples import dealt, random_moves
from tests.support.commands import scorpion

WINNABLE = dealt("classic", 91)


def solve(*arguments, stdin=None):
    return CliRunner().invoke(app, ["solve", *map(str, arguments)], input=stdin)


def test_a_seed_shows_its_board_and_explains_its_line():
    done = solve("--seed", 91)
    assert done.exit_code == 0
    assert "<4D>  <JS>  <KS>  <4H>   6S    9C    QD" in done.stdout
    assert "Reserve: 9H 6D 3C" in done.stdout
    for words in ("Winnable in", "onto", "into the space", "deal the reserve, turning up", "finishing"):
        assert words in done.stdout


@pytest.mark.parametrize(
    ("arguments", "words"), [(("--seed", 1), "Unwinnable"), (("--seed", 91, "--budget", 2), "Unknown")]
)
def test_every_verdict_is_a_success(arguments, words):
    done = solve(*arguments)
    assert (done.exit_code, words in done.stdout) == (0, True)


def test_a_file_and_standard_input_have_no_seed(tmp_path):
    data = f"My deal\n{write_position(WINNABLE)}".lower().replace("\n", "\r\n").encode("utf-16")
    (tmp_path / "deal.txt").write_bytes(data)
    for done in (solve(tmp_path / "deal.txt", "--json"), solve("-", "--json", stdin=data)):
        answer = json.loads(done.stdout)
        assert (answer["seed"], answer["verdict"]) == (None, "winnable")
        assert replays_to_a_win(WINNABLE, answer["moves"])


def test_a_range_gives_a_line_a_deal_in_order_however_many_jobs():
    alone = solve("--seeds", "5-254", "--rules", "clearing", "--json").stdout
    answers = [json.loads(line) for line in alone.splitlines()]
    assert [answer["seed"] for answer in answers] == [str(seed) for seed in range(5, 255)]
    for answer in answers:
        won = replays_to_a_win(dealt("clearing", answer["seed"]), answer["moves"])
        assert won == (answer["verdict"] == "winnable")
    shared = scorpion("solve", "--seeds", "5-254", "--rules", "clearing", "--json", "--jobs", 2)
    assert (shared.returncode, shared.stdout, shared.stderr) == (0, alone, "")


def test_a_range_gives_the_winnable_share_with_its_interval():
    done = solve("--seeds", "1-100")
    assert "seeds 36 42 61 73 84 91 95\n" in done.stdout
    assert "Winnable: 7.00% (95% interval 3.43% to 13.75%)" in done.stdout


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_output(capsys, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TTY_INTERACTIVE", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    report_range(range(1, 21), "classic", 1000, 1, as_json=True)
    printed = capsys.readouterr()
    assert "20/20" in printed.err
    assert len([json.loads(line) for line in printed.out.splitlines()]) == 20


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Give one of"),
        (("--seed", 1, "--seeds", "1-2"), "Give one of"),
        (("--seed", "Two words"), "a-z, 0-9 and -"),
        (("--seed", ""), "is no seed"),
        (("--seeds", "many"), "such as 1-1000"),
        (("--seeds", "9-3"), "Did you mean 3-9?"),
        (("--seed", 1, "--rules", "spider"), "classic, clearing, wasp"),
        (("--seed", 1, "--jobs", 0), "jobs"),
        (("42",), "For a seed, write --seed 42."),
        ((".",), "Cannot read ."),
        (("-",), "standard input: 9D is doubled, on line 1 and line 5. 7C is missing."),
    ],
)
def test_bad_input_is_named_and_exits_with_2(arguments, cause):
    done = solve(*arguments, stdin=write_position(WINNABLE).replace("7C", "9D"))
    assert (done.exit_code, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_huge_file_is_refused():
    done = solve("-", stdin=b"9S " * 1_000_000)
    assert (done.exit_code, "too large" in done.stderr) == (2, True)


def test_what_it_prints_can_be_given_back_to_it():
    printed = solve("--seed", 91).stdout
    assert solve("-", stdin=printed).stdout == printed.replace("Seed 91", "Position")
    for _, position in random_moves(dealt("classic", 91), Random(1), 12):
        printed = solve("-", stdin=write_position(position)).stdout
        assert solve("-", stdin=printed).stdout == printed
