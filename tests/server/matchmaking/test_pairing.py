from random import Random

from scorpion_server.cluster.coordinator import Ticket
from scorpion_server.matchmaking.pairing import level_near, pairs_in


def ticket(player, rating=1500, since=0, rules=None, rated=False, **bots):
    return Ticket(player, rules, rated, rating, since, "node", 1, **bots)


def pairs(*tickets, now=0):
    return [first.player + second.player for first, second in pairs_in(tickets, now)]


def test_equals_are_served_as_they_came():
    assert pairs(ticket("c", since=2), ticket("a"), ticket("b", since=1), now=2) == ["ab"]


def test_whoever_is_avoided_is_passed_over_for_the_next_nearest():
    parted = ticket("a"), ticket("b", since=1, avoids=("a",))
    assert pairs(*parted) == []
    assert pairs(*parted, ticket("c", 1900, 2), ticket("d", 1600, 3)) == ["ad", "bc"]


def test_the_window_widens_with_waiting_and_the_nearest_is_taken():
    queue = [ticket(*each, rated=True) for each in (("a", 1500, 0), ("b", 1900, 1), ("c", 1200, 2))]
    assert pairs(*queue, now=4000) == []
    assert pairs(*queue, now=60_000) == ["ac"]


def test_an_unrated_seeker_takes_the_nearest_at_once_however_far():
    assert pairs(ticket("a"), ticket("b", 2400), ticket("c", 900)) == ["ac"]


def test_rules_and_rating_must_agree():
    assert pairs(ticket("a", rules="wasp"), ticket("b", rules="classic"), ticket("c")) == ["ac"]
    assert pairs(ticket("a", rated=True), ticket("b")) == []


def test_the_offered_bot_is_near_the_players_rating():
    assert [level_near(rating) for rating in (0, 1500, 3000)] == [1, 2, 5]


def by_brute_force(tickets, now):
    queue = sorted(tickets, key=lambda each: each.since)
    while queue:
        first = queue.pop(0)
        gaps = {
            other: abs(other.rating - first.rating)
            for other in queue
            if other.rated == first.rated
            and (other.rules == first.rules or None in (other.rules, first.rules))
            and not any(one.is_bot and not two.accepts_bots for one, two in ((first, other), (other, first)))
        }
        window = 100 + 40 * (now - first.since) / 1000 if first.rated else 1000
        if gaps and gaps[partner := min(gaps, key=gaps.get)] <= window:
            queue.remove(partner)
            yield first, partner


def test_it_pairs_as_comparing_everybody_with_everybody_would():
    chance = Random(1)
    for _ in range(200):
        queue = [
            ticket(
                str(n),
                chance.randrange(1000, 2000, 50),
                n,
                chance.choice([None, "wasp", "classic"]),
                n % 5 == 0,
                is_bot=chance.random() < 0.3,
                accepts_bots=chance.random() < 0.5,
            )
            for n in range(chance.randrange(30))
        ]
        now = chance.choice([30, 5000])
        assert list(pairs_in(queue, now)) == list(by_brute_force(queue, now))
