import asyncio
import subprocess
import sys
from pathlib import Path

from tests.support.client import until
from tests.support.parties import between_rounds, gather, next_round

EXAMPLE = Path(__file__).parents[2] / "examples" / "simple_bot.py"


def run(*arguments):
    command = [sys.executable, EXAMPLE, *arguments]
    return asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=120)


async def test_the_example_bot_wins_a_race_in_which_it_has_to_undo(server, site):
    host = await site.player()
    state = await host.create("friend", seed="109")
    await host.send("ready", race=state["race"])
    done = await run(f"{server.url}/race/{state['race']}?invite={state['invite']}")
    assert (done.returncode, done.stdout, done.stderr) == (0, "I won.\n", "")
    assert (await host.result(state["race"]))["winner"] == 1
    assert "undo" in [message["move"] for message in host.seen if message["type"] == "acted"]


async def test_it_wins_when_its_opponent_resigns(server, site):
    host = await site.player()
    state = await host.create("friend")
    running = asyncio.create_task(run(f"{server.url}/race/{state['race']}?invite={state['invite']}"))
    await host.send("ready", race=state["race"])
    await host.expect("acted", seat=1)
    await host.send("resign", race=state["race"])
    assert (await running).stdout == "I won.\n"


async def test_it_races_every_round_of_a_party(server, site):
    state, [person] = await gather(site, 1, target=2, boards="open")
    running = asyncio.create_task(run(f"{server.url}/join/{state['code']}"))
    await person.expect("party", lambda party: len(party["members"]) == 2)
    for number in (1, 2):
        race = await next_round(state["party"], [person])
        await person.expect("acted", race=race, n=1)
        await person.send("resign", race=race)
        await between_rounds(person, number)
    done = await running
    assert (done.returncode, done.stdout, done.stderr) == (0, "I won.\nI won.\n", "")


async def test_it_plays_deals_and_prints_what_the_board_would_count(server, site):
    bot = await site.lasting_bot(await site.member())
    done = await run(server.url, "--deals", "1", "--token", bot["token"])
    [game] = (await site.fetch(f"/api/players/{bot['player']['id']}/games", bot["token"]))["games"]
    won, record = game["outcome"] == "won", await site.fetch(f"/api/races/{game['race']}")
    actions = len(record["seats"][0]["actions"]) if won else 500
    assert done.stdout == f"Won {won:d} of 1. Mean actions: {actions}.0.\n"


async def test_it_stays_online_until_its_token_is_revoked(server, site):
    owner, person = await site.member(), await site.player()
    bot = await site.lasting_bot(owner)
    running = asyncio.create_task(run(server.url, "--online", "--token", bot["token"]))

    async def its_challenges():
        listed = (await site.fetch("/api/races"))["challenges"]
        return [each["race"] for each in listed if each["player"] == bot["player"]]

    [race] = await until(its_challenges)
    await person.ask("join", race=race)
    await person.send("ready", race=race)
    await person.expect("acted", seat=0)
    await person.ask("resign", race=race)
    assert await until(its_challenges) != [race]
    await site.post(f"/api/me/bots/{bot['player']['id']}/revoke", None, owner["token"])
    done = await running
    assert (done.returncode, done.stdout.splitlines()[1:]) == (1, ["I won."])
    assert "revoked" in done.stderr
