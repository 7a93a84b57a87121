from scorpion_server.cluster.coordinator import Ticket
from scorpion_server.matching.pairing import level_near, pairs_in


def ticket(player, rating=1500, since=0, rules=None, rated=False):
    return Ticket(player, rules, rated, rating, since, "node", 1)


def pairs(*tickets, now=0):
    return [first.player + second.player for first, second in pairs_in(tickets, now)]


def test_equals_are_served_as_they_came():
    assert pairs(ticket("c", since=2), ticket("a"), ticket("b", since=1), now=2) == ["ab"]


def test_the_window_widens_with_waiting_and_the_nearest_is_taken():
    queue = ticket("a"), ticket("b", 1900, since=1), ticket("c", 1200, since=2)
    assert pairs(*queue, now=4000) == []
    assert pairs(*queue, now=60_000) == ["ac"]


def test_rules_and_rating_must_agree():
    assert pairs(ticket("a", rules="wasp"), ticket("b", rules="classic"), ticket("c")) == ["ac"]
    assert pairs(ticket("a", rated=True), ticket("b")) == []


def test_the_offered_bot_is_near_the_players_rating():
    assert [level_near(rating) for rating in (0, 1500, 3000)] == [1, 2, 5]
