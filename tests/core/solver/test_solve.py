import csv
from collections import Counter
from itertools import accumulate
from random import Random

import pytest

from scorpion_core.notation import read_position
from scorpion_core.rules.moves import RESERVE, is_shift, legal_moves, play
from scorpion_core.rules.rule_sets import RULE_SETS
from scorpion_core.solver.solution import Solution
from scorpion_core.solver.solve import Oracle, is_winnable, solve
from tests.core.solver.oracle import replays_to_a_win, scrambled, wins_unpruned
from tests.core.solver.samples import dealt, random_moves, typed, winnable_deals
from tests.support.vectors import vector_path

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


def test_verdicts_agree_with_the_reference():
    with vector_path("verdicts.tsv").open() as lines:
        rows = list(csv.DictReader(lines, delimiter="\t"))
    assert rows
    for row in rows:
        assert solve(dealt(row["rules"], row["seed"])).verdict == row["verdict"], row


def test_reference_positions():
    paths = list(vector_path("positions").iterdir())
    assert paths
    for path in paths:
        assert solve(read_position(path.read_text(), "classic")).verdict == path.name.split("-")[0], path


@every_rule_set
def test_it_agrees_with_unpruned_search(rules):
    checked = Counter()
    for seed in range(150):
        position = scrambled(rules, seed)
        solution = solve(position)
        if solution.verdict == "winnable":
            assert replays_to_a_win(position, solution.moves), seed
        elif (wins := wins_unpruned(position, limit=150)) is None:
            continue
        else:
            assert (solution.verdict, wins) == ("unwinnable", False), seed
        assert is_winnable(position, 100_000) == (solution.verdict == "winnable"), seed
        checked[solution.verdict] += 1
    assert min(checked["winnable"], checked["unwinnable"]) >= 20


@every_rule_set
def test_no_move_leads_from_a_lost_position_to_a_winnable_one(rules):
    """Real games are too large for unpruned search. But a wrong proof is wrong about some one move."""
    refuted = 0
    for number, deal in enumerate(winnable_deals(rules, 20)):
        for _, position in random_moves(deal, Random(number), 25):
            if solve(position, 2_000).verdict == "unwinnable":
                assert not any(is_winnable(play(position, move), 500) for move in legal_moves(position))
                refuted += 1
                break
    assert refuted >= 5


@every_rule_set
def test_lines_win_and_never_repeat_a_position(rules):
    for deal in winnable_deals(rules, 20):
        moves = solve(deal).moves
        assert replays_to_a_win(deal, moves)
        assert len(set(accumulate(moves, play, initial=deal))) == len(moves) + 1


@every_rule_set
def test_a_whole_column_is_shifted_only_before_the_reserve_and_only_if_dealing_at_once_loses(rules):
    for position in (*winnable_deals(rules, 20), *(scrambled(rules, seed) for seed in range(150))):
        for move in solve(position).moves:
            if is_shift(position, move):
                assert position.reserve
                assert solve(play(position, RESERVE)).verdict == "unwinnable"
            position = play(position, move)


def test_it_finds_a_win_that_needs_a_shift():
    # Unless the diamonds move aside, two Aces land on each other's Twos and neither can ever move.
    position = typed("classic", "KD..2D", "KC..AC", "KS..2S", "-", "-", "KH..2H", "-", "Reserve: AS AH AD")
    moves = solve(position).moves
    assert replays_to_a_win(position, moves)
    assert [
        is_shift(*turn) for turn in zip(accumulate(moves, play, initial=position), moves, strict=False)
    ].count(True) == 1


def test_a_run_on_its_own_face_down_king_is_lost_unless_it_can_be_parked():
    lines = ("<KS> QS..AS", "KH..2H", "KD..2D AH", "KC..2C AD", "AC", "-", "-")
    assert solve(typed("classic", *lines)).verdict == "unwinnable"
    assert solve(typed("clearing", *lines)).verdict == "unwinnable"
    assert solve(typed("wasp", *lines)).verdict == "winnable"


def test_a_won_position_needs_no_moves():
    position = typed("classic", "KS..AS", "KH..AH", "KD..AD", "KC..AC", "-", "-", "-")
    assert solve(position, budget=0) == Solution("winnable", ())


@every_rule_set
def test_a_spent_budget_is_unknown_and_never_a_guess(rules):
    verdicts = Counter()
    for seed in range(30):
        full = solve(dealt(rules, seed))
        for budget in (0, 3, 30):
            short = solve(dealt(rules, seed), budget)
            assert short in (full, Solution("unknown"))
            verdicts[short.verdict] += 1
    assert verdicts["unknown"] > 30
    assert not is_winnable(winnable_deals(rules, 20)[0], budget=3)


@every_rule_set
def test_an_oracle_agrees_with_a_fresh_search_whatever_it_was_asked_before(rules):
    chance, verdicts = Random(1), set()
    for deal in winnable_deals(rules, 20)[:3]:
        oracle = Oracle(deal, 100_000)
        for _ in range(3):
            position, moves = deal, ()
            while len(moves) < 12 and (options := legal_moves(position)):
                moves = (*moves, chance.choice(options))
                position = play(position, moves[-1])
                verdicts.add(verdict := oracle.wins(moves))
                assert verdict == is_winnable(position, 100_000)
    assert verdicts == {True, False} or rules == "wasp"
