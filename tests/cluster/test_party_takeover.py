"""A party and its round on different nodes, each of which dies."""

from tests.support.client import until
from tests.support.parties import enter, host, next_round

OUTAGE = ("unavailable",)


async def test_a_round_that_ends_while_its_party_has_no_owner_counts_once(cluster, site):
    first, second, third = cluster.nodes
    ann, bob = await site.player(url=first.url), await site.player(url=third.url)
    state = await host(ann, target=2)
    await enter(bob, state)
    party, race = state["party"], await next_round(state["party"], [ann, bob])
    assert cluster.owner_of(party) is first

    first.kill()
    # One node would take up both, so the test settles which gets which.
    cluster.redis.run("HSET", "scorpion:owners", party, second.lease, race, third.lease)
    await bob.expect("error", code="unavailable", despite=OUTAGE)
    await bob.expect("party", despite=OUTAGE)
    ann = await site.player(ann.credentials, url=third.url)
    await ann.send("enter", party=party)
    await ann.expect("race", race=race)
    assert (cluster.owner_of(party), cluster.owner_of(race)) == (second, third)

    second.kill()
    await bob.send("resign", race=race)
    await ann.expect("race", race=race, status="finished", despite=OUTAGE)
    await ann.expect("party", status="waiting", despite=OUTAGE)

    async def both_are_back():
        members = (await site.get(f"/api/parties/{party}", url=third.url)).body["members"]
        return not any(member["away"] for member in members)

    await until(both_are_back)
    await ann.send("start", party=party)
    state = await ann.expect("party", status="racing", despite=OUTAGE)
    assert (state["round"], [member["points"] for member in state["members"]]) == (2, [1, 0])
