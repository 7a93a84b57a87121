import pytest

from scorpion_core.rules.cards import FULL_SUITS
from scorpion_core.rules.deals import check_deal, check_seed, deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import IllegalMoveError, is_dead_end, play
from scorpion_core.rules.position import Position, finished_suits, is_won, opening
from scorpion_core.rules.scoring import progress, score

S, H, D, C = (FULL_SUITS[suit] for suit in "SHDC")


def table(*columns, rules="classic", hidden=(), reserve=()):
    return Position(rules, (*columns, *[()] * 7)[:7], (*hidden, *[0] * 7)[:7], reserve)


def test_seed_1_deals_as_the_rules_say():
    assert " ".join(deal_of("1")[:7]) == "JC 4D 9S 5C 2D 8S AC"


@pytest.mark.parametrize("seed", ["", "A", "a b", "a\n", "é", "x" * 65])
def test_what_is_not_a_seed_is_refused(seed):
    with pytest.raises(ValueError, match="A seed is"):
        check_seed(seed)


def test_a_bad_deal_names_its_fault():
    deal = list(deal_of("1"))
    with pytest.raises(ValueError, match="lacks JC"):
        check_deal(deal[1:])
    with pytest.raises(ValueError, match="repeats JC"):
        check_deal([*deal, "JC"])


@pytest.mark.parametrize("rules", ["classic", "clearing", "wasp"])
def test_a_suit_on_its_own_face_down_king_is_not_finished(rules):
    position = play(table(S[:-1], ("KH", "AS"), rules=rules, hidden=[1]), "AS>1")
    assert finished_suits(position) == ""
    assert progress(position) == 11 + 3 * 11


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (table(S, H, D, C[:-1], ("AC",)), "AC>4"),
        (table(S, H, D + C), "KC>5"),
        (table(S[:-1], H[:-1], D[:-1], C, reserve=("AS", "AH", "AD")), "reserve"),
    ],
)
def test_any_kind_of_action_can_win(position, move):
    assert not is_won(position)
    assert progress(play(position, move)) == 100


def test_a_suit_that_leaves_can_expose_another_and_turn_a_card():
    game = Game.start(table(("5D", *H, *S[:-1]), ("AS",), rules="clearing", hidden=[1]))
    game.act("AS>1")
    assert (game.position.cleared, game.position.columns[0], game.line[0].turned) == ("SH", ("5D",), ("5D",))
    game.act("undo")
    assert game.position == game.opening


def test_a_buried_card_carries_all_on_it_but_not_within_its_column():
    assert play(table(("9S", "2H", "KD"), ("TS",)), "9S>2").columns[1] == ("TS", "9S", "2H", "KD")
    with pytest.raises(IllegalMoveError, match="already in column 1"):
        play(table(("9S", "2H", "TS")), "9S>1")


def test_the_reserve_comes_back_whole():
    game = Game.start(opening("classic", deal_of("1")))
    for action in ("reserve", "undo", "reserve"):
        game.act(action)
    assert game.line[0].turned == deal_of("1")[49:]
    game.act("restart")
    assert (game.position, game.line) == (game.opening, [])


def test_a_dead_end_needs_a_spent_reserve_and_ignores_shifts():
    assert not is_dead_end(table(("KS", "2H"), reserve=("3D", "5D", "7D")))
    assert is_dead_end(table(("KS", "2H")))
    assert not is_dead_end(table(("2H", "KS")))


def test_the_score_counts_whole_seconds():
    assert score(50, 100_999) == 5_000_000 // 600
