from msgspec import UNSET

from scorpion_core.coach import review as reviewing
from scorpion_core.coach.review import LosingMove, review
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_core.solver.analysis import analyse
from tests.core.coach.games import late_losses


def late_risk():
    return next(game for game in late_losses() if review(game[0], [game[1]]).seats[0].actions[-1].odds)


def test_only_losing_moves_gain_anything():
    deal, moves = late_risk()
    *kept, loss = review(deal, [moves]).seats[0].actions
    *plain, plain_loss = analyse(deal, [moves]).seats[0].actions
    assert kept == plain
    assert (loss.verdict, loss.lost, loss.better) == ("unwinnable", True, plain_loss.better)


def test_a_risk_is_a_mistake_once_every_card_has_been_seen():
    deal, moves = late_risk()
    line = analyse(deal, []).line
    actions = [*line[:-1], "restart", *moves]
    loss = review(deal, [actions]).seats[0].actions[-1]
    assert (loss.blame, loss.odds, loss.best_odds) == ("mistake", 0, 1)
    assert (loss.best_keeps, loss.hindsight) == (True, False)


def test_many_seats_share_the_budget_of_two(monkeypatch):
    deal, moves = late_risk()
    monkeypatch.setattr(reviewing, "MOST_LOSSES", 2)
    monkeypatch.setattr(reviewing, "_ODDS_BUDGET", 10)
    losses = [seat.actions[-1] for seat in review(deal, [moves] * 6).seats]
    assert all(loss.lost for loss in losses)
    assert [isinstance(loss, LosingMove) for loss in losses] == [True] * 4 + [False] * 2
    assert losses[0].blame is UNSET


def test_a_move_that_loses_only_outside_the_sample_is_not_called_certain():
    moves = ["JS>4", "QH>3", "3H>2", "QC>2", "3D>5", "KC>6", "TS>3", "5D>3", "2C>3", "AC>3"]
    loss = review(opening("classic", deal_of("cla67")), [moves]).seats[0].actions[-1]
    assert (loss.lost, loss.blame, loss.odds, loss.best_odds) == (True, "luck", 0.999, 0.999)
