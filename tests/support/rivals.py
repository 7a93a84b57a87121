"""Making rivals, and reading what one player sees of them."""

from tests.support.client import start


async def beat(site, winner, loser, **wish):
    """A race by invite, which the loser gives up."""
    race, *_ = await site.race((winner, loser), **wish)
    await _give_up(race, winner, loser)
    return race


async def beat_a_stranger(winner, loser):
    race = (await winner.create("friend", open=True))["race"]
    await loser.ask("join", race=race)
    await start(race, winner, loser)
    await _give_up(race, winner, loser)
    return race


async def _give_up(race, winner, loser):
    await loser.send("resign", race=race)
    for socket in (winner, loser):
        await socket.result(race)


async def rivals_of(site, player):
    return {
        each["player"]["id"]: each for each in (await site.fetch("/api/me/rivals", player.token))["rivals"]
    }


async def scores_of(site, player):
    rivals = await rivals_of(site, player)
    return {id_: (each["wins"], each["losses"], each["draws"]) for id_, each in rivals.items()}


async def block(site, player, other, blocked=True):
    reply = await site.post("/api/me/blocks", {"player": other.id, "blocked": blocked}, player.token)
    assert reply.status == 200, reply
