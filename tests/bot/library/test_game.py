import subprocess
import sys
from xml.etree import ElementTree

import pytest

import scorpion_race as sr
from scorpion_core.notation import write_position
from tests.core.solver.samples import typed


def test_the_solvers_line_wins_and_a_copy_is_left_behind():
    game = sr.Game(seed=91)
    copy, solution = game.copy(), sr.solve(game)
    for move in solution.moves:
        game.play(move)
    assert (solution.verdict, game.is_won, game.progress) == ("winnable", True, 100)
    assert (copy.history, copy.board, copy.seed) == ((), sr.Game("91").board, "91")
    game.undo()
    assert not game.is_won


@pytest.mark.parametrize(
    ("move", "why"),
    [("undo", "take back"), ("KS>1", "KS|King"), ("9s3", "move"), (None, "move"), ([], "move")],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, why):
    game = sr.Game("91")
    with pytest.raises(sr.IllegalMoveError, match=why):
        game.play(move)
    assert (game.to_text(), game.view) == (sr.Game("91").to_text(), sr.Game("91").view)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match="classic, clearing, wasp"):
        sr.Game("1", "spider")
    with pytest.raises(sr.BadDealError, match="seed"):
        sr.Game("not a seed")
    with pytest.raises(sr.NotationError, match="no cards"):
        sr.Game.from_text("")
    with pytest.raises(TypeError, match="sample"):
        sr.solve(sr.Game().view)


def test_a_position_from_text_knows_that_a_suit_has_left():
    text = write_position(typed("clearing", "KS..2S", "KH..AH QD", "<AS> KD", "JD..AD", "-", "-", "-"))
    game = sr.Game.from_text(text, "clearing")
    assert (game.to_text(), game.view.unseen, game.view.sample(1).to_text()) == (text, ("AS",), text)


def test_it_is_drawn_with_its_face_up_cards_only():
    game = sr.Game("91")
    face_up = [card for column in game.board.columns for card in column if card != "??"]
    assert {word for word in str(game).split() if len(word) == 2} == {*face_up, "??"}
    labels = ElementTree.fromstring(game._repr_svg_()).findall("{*}text")
    assert sum(label.text[-1] in "\u2660\u2665\u2666\u2663" for label in labels) == len(face_up)


def test_importing_it_loads_nothing_of_the_server():
    code = "import sys, scorpion_race; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"scorpion_server", "scorpion_bot", "asyncio", "aiohttp", "sqlalchemy", "rich"}
