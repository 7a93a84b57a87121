from scorpion_core.wire.client_messages import Configure, EndParty, Exit
from scorpion_server.clock import MINUTE, SECOND
from scorpion_server.limits import ROUNDS_PER_PARTY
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


def test_one_who_returns_with_enough_wins_has_won():
    table = PartyTable(format="wins", target=1)
    table.start()
    table.ask("b", Exit)
    table.report(2, 1, 3)
    assert table.enter("b").last("party")["winners"] == ["b"]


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
