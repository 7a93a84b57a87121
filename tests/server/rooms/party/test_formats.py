import msgspec
import pytest

from scorpion_core.wire.client_messages import Configure, EndParty, EndRound, Exit, Kick, Start
from scorpion_server.clock import MINUTE, SECOND
from scorpion_server.limits import ROUNDS_PER_PARTY
from scorpion_server.rooms.requests import SuperviseRound
from tests.server.rooms.party.fakes import START_MS, PartyTable


def test_a_round_gives_a_point_for_each_seat_behind_and_a_tie_is_shared():
    table = PartyTable("abcd", target=2)
    table.play(1, 2, 2, 4)
    assert (table.column("points"), table.state["winners"]) == ({"a": 3, "b": 1, "c": 1, "d": 0}, None)
    table.play(3, 1, 4, 2)
    assert table.column("rank") == {"a": 1, "b": 1, "d": 3, "c": 4}
    assert table.column("last")["d"] == {"place": 2, "points": 2}
    assert (table.state["status"], table.state["winners"]) == ("finished", ["a", "b"])


def test_two_people_and_a_target_of_three_play_a_best_of_five():
    table = PartyTable("ab", format="wins", target=3)
    for places in [(1, 2), (2, 1)] * 2:
        table.play(*places)
    assert table.ask("a", Configure, target=2) == "not_allowed"
    assert table.state["status"] == "waiting"
    table.play(2, 1)
    assert (table.state["winners"], table.column("wins")) == (["b"], {"b": 3, "a": 2})


def test_a_knockout_drops_the_worse_half_and_splits_no_shared_place():
    table = PartyTable("abcde", format="knockout")
    table.play(1, 2, 3, 3, 5)
    assert [name for name, out in table.column("out").items() if out] == ["e"]
    table.play(4, 2, 1, 3)
    table.play(1, 2)
    assert (table.state["winners"], table.column("rank")) == (["b"], {"b": 1, "c": 2, "d": 3, "a": 4, "e": 5})


def test_nobody_reaches_a_knockouts_final_by_staying_away():
    table = PartyTable("abcde", format="knockout")
    table.drop("e")
    table.start()
    table.enter("f")
    table.report(1, 2, 3, 4)
    table.enter("e")
    table.start()
    table.enter("g")
    assert table.party.round.players == ("a", "b", "f")
    assert (table.column("out")["e"], table.column("out")["g"]) == (True, True)


def test_a_knockout_is_won_when_the_other_finalist_leaves():
    table = PartyTable("abc", format="knockout")
    table.play(2, 1, 3)
    table.ask("b", Exit)
    assert table.state["winners"] == ["a"]


def test_a_timed_knockout_goes_to_the_only_finalist_who_turns_up():
    table = PartyTable("abc", format="knockout", starts_at=START_MS + MINUTE)
    table.play(1, 2, 3)
    table.drop("a")
    table.wait(3 * MINUTE - 1)
    assert table.state["status"] == "waiting"
    table.wait(1)
    table.kill()
    assert (table.state["winners"], table.column("rank")) == (["b"], {"b": 1, "a": 2, "c": 3})


def test_a_timed_knockout_waits_for_browsers_to_come_back_after_a_kill():
    table = PartyTable("abcdef", format="knockout", starts_at=START_MS + MINUTE)
    table.play(1, 2, 3, 4, 5, 6)
    table.kill(down_ms=MINUTE)
    table.enter("b")
    table.enter("c")
    table.wait(9 * SECOND)
    table.enter("a")
    table.wait(6 * SECOND)
    assert table.party.round.players == ("a", "b", "c")


def test_one_who_leaves_with_enough_wins_has_won():
    table = PartyTable(format="wins", target=1)
    table.start()
    table.ask("b", Exit)
    table.report(2, 1, 3)
    assert table.state["winners"] == ["b"]


def test_a_knockout_that_nobody_tries_to_win_still_ends():
    table = PartyTable("ab", format="knockout")
    for _ in range(ROUNDS_PER_PARTY):
        table.play(1, 1)
    assert table.state["winners"] == ["a", "b"]


def test_an_aborted_round_does_not_count_and_leaves_no_winner():
    table = PartyTable(target=1)
    table.play()
    assert (table.state["status"], table.state["round"], table.state["race"]) == ("waiting", 0, None)
    table.ask("a", EndParty)
    assert table.state["winners"] == []


def series(*games, target=3):
    table = PartyTable("ab", format="wins", target=target, size=2)
    for places in games:
        table.play(*places)
    return table


def test_a_drawn_game_of_a_series_is_a_win_for_nobody():
    table = series((1, 1), (1, 1), target=2)
    assert (table.column("wins"), table.state["status"]) == ({"a": 0, "b": 0}, "waiting")


@pytest.mark.parametrize(("game", "winners"), [((1, 2), []), ((2, 1), ["b"])])
def test_a_host_who_ends_a_series_can_lose_it_but_not_win_it(game, winners):
    table = series(game)
    table.ask("a", Configure, size=3)
    table.ask("a", EndParty)
    table.kill()
    assert table.state["winners"] == winners


@pytest.mark.parametrize("format_", ["points", "wins"])
@pytest.mark.parametrize(
    ("rounds", "winners"), [([(1, 2, 3)], []), ([(1, 2, 3), (2, 1, 3)], []), ([(2, 1, 3)], ["b"])]
)
def test_a_host_who_ends_a_party_while_top_of_the_table_crowns_nobody(format_, rounds, winners):
    table = PartyTable(format=format_, target=3)
    for places in rounds:
        table.play(*places)
    table.ask("a", EndParty)
    table.kill()
    assert table.state["winners"] == winners


def test_a_host_cannot_win_by_stopping_a_game_or_removing_the_opponent():
    table = series((1, 2))
    table.start()
    table.ask("a", EndRound)
    table.ask("a", Kick, "b")
    assert table.told[-1] == ("round2", SuperviseRound(stop=True, gone=["b"], host="a", removed=["b"]))
    table.report(1, 1)
    assert (table.state["walkover_ms"], table.ask("a", Start)) == (None, "not_allowed")

    final = PartyTable(format="knockout")
    final.play(2, 1, 3)
    final.ask("a", Kick, "b")
    assert final.state["winners"] == []


def test_a_series_keeps_the_score_and_the_seat_of_one_who_leaves():
    table = series((1, 2), (2, 1), (1, 2))
    table.ask("b", Exit)
    assert (table.column("wins"), table.column("gone")) == ({"a": 2, "b": 1}, {"a": False, "b": True})
    assert table.enter("c").last("error")["code"] == "party_full"
    table.enter("b")
    assert table.column("gone") == {"a": False, "b": False}


def test_a_series_can_be_claimed_from_one_who_is_away_for_a_minute():
    table = series((1, 2))
    table.drop("a")
    table.wait(MINUTE - 1)
    assert table.state["walkover_ms"] == 1
    table.wait(1)
    table.ask("b", Start)
    table.kill()
    assert (table.state["winners"], table.column("rank")) == (["b"], {"b": 1, "a": 2})


def test_an_absent_finalist_does_not_stall_the_final():
    table = PartyTable(format="knockout")
    table.play(3, 1, 2)
    table.drop("b")
    assert table.ask("a", Start) == "not_allowed"
    table.wait(MINUTE)
    table.ask("a", Start)
    assert (table.state["winners"], table.column("out_in")) == (["c"], {"c": None, "b": 2, "a": 1})


def test_an_absent_finalist_is_not_crowned_when_the_party_is_ended():
    table = PartyTable(format="knockout")
    table.play(3, 1, 2)
    table.drop("b")
    table.ask("a", EndParty)
    assert table.state["winners"] == ["c"]


def test_one_who_missed_the_start_of_a_knockouts_round_is_out_at_once():
    table = PartyTable(format="knockout")
    table.drop("c")
    table.start()
    table.enter("d")
    assert table.column("out") == table.column("missed") == {"a": False, "b": False, "c": True, "d": False}
    table.report()
    assert not table.column("out")["c"]


def test_a_final_that_both_leave_goes_to_its_winner_and_not_to_one_who_was_out():
    table = PartyTable(format="knockout")
    table.play(3, 1, 2)
    table.start()
    table.ask("b", Exit)
    table.ask("c", Exit)
    table.report(2, 1)
    assert (table.state["winners"], table.column("rank")) == (["c"], {"c": 1, "b": 2, "a": 3})


def test_a_stored_finish_that_crowned_the_loser_opens_with_the_true_winner():
    table = PartyTable("ab")
    table.play(2, 1)
    table.ask("b", Exit)
    table.events.append(msgspec.msgpack.encode(["finished", table.time, ["a"]]))
    table.kill()
    assert (table.state["winners"], table.column("rank")) == (["b"], {"b": 1, "a": 2})


def test_a_ban_takes_the_crown_until_it_is_lifted():
    table = PartyTable(target=1)
    table.play(1, 2, 3)
    table.change("a", banned=True)
    assert (table.state["winners"], table.state["host"]) == (["b"], "b")
    table.change("a", banned=False)
    assert table.state["winners"] == ["a"]
