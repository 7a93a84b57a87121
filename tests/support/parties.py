"""Setting the scene for a party, through the public interface."""

from itertools import count

_refs = count(1)


async def host(socket, **settings):
    ref = f"party-{next(_refs)}"
    await socket.send("host", ref=ref, **settings)
    return await socket.expect("party", ref=ref)


async def enter(socket, state):
    await socket.send("enter", code=state["code"])
    return await socket.expect("party", party=state["party"])


async def gather(site, size, **settings):
    """A party's first state, and the sockets of its members, of whom the first is the host."""
    sockets = [await site.player(binary=bool(index % 2)) for index in range(size)]
    state = await host(sockets[0], **settings)
    for socket in sockets[1:]:
        await enter(socket, state)
    return state, sockets


async def next_round(party, sockets):
    """The first socket starts it. Returns the race's id once it runs for all."""
    await sockets[0].send("start", party=party)
    race = (await sockets[0].expect("party", party=party, status="racing"))["race"]
    for socket in sockets:
        await socket.expect("race", race=race, status="running")
    return race


async def resign_in_turn(race, sockets):
    """So the first comes last."""
    for socket in sockets:
        await socket.send("resign", race=race)
        await socket.expect(
            "race", lambda state: state["seats"][state["you"]]["place"] is not None, race=race
        )


async def between_rounds(socket, number):
    return await socket.expect("party", lambda state: state["status"] != "racing", round=number)


def column(state, name, sockets):
    members = {member["player"]["id"]: member for member in state["members"]}
    return [members[socket.id][name] for socket in sockets]
