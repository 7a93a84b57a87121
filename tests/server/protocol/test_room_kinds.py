"""An id does not say what kind of room it is, so each room refuses what is meant for another kind."""

from tests.support.client import WINNABLE


async def test_a_race_is_no_party_and_a_party_no_race(site):
    player = await site.player()
    race = (await player.ask("create", opponent="friend", seed=WINNABLE))["race"]
    await player.send("host")
    party = (await player.expect("party"))["party"]
    for type_, fields, reason in [
        ("enter", {"party": race}, "no_such_party"),
        ("start", {"party": race}, "no_such_party"),
        ("react", {"party": race, "reaction": "hello"}, "no_such_party"),
        ("watch", {"race": party}, "no_such_race"),
        ("react", {"race": party, "reaction": "hello"}, "no_such_race"),
    ]:
        await player.send(type_, **fields)
        assert (await player.expect("error"))["reason"] == reason, type_
    for path in (f"parties/{race}", f"parties/{race}?format=csv", f"races/{party}"):
        assert (await site.get(f"/api/{path}")).status == 404, path
