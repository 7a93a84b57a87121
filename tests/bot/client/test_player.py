"""`scorpion bot` with an author's strategy, against a real server."""

import asyncio
import subprocess

from rig.server import SCORPION
from tests.support.commands import scorpion

FAULTY = """
import os, time
import scorpion_race as sr

class Faulty(sr.Strategy):
    def choose(self, view):
        if not view.history:
            return "reserve"
        if not os.path.exists("has-hung"):
            open("has-hung", "w").close()
            time.sleep(1000)
        return next(FAULTS)()

FAULTS = iter([lambda: {}["key"], lambda: "reserve"])
"""


async def test_online_it_takes_challengers_and_rematches_and_outlives_its_strategys_faults(
    server, site, tmp_path
):
    (tmp_path / "own.py").write_text(FAULTY)
    bot, human = await site.lasting_bot(await site.member()), await site.player()
    flags = ["--url", server.url, f"--token={bot['token']}", "--online", "--pace", "0", "--timeout", "2"]

    async def challenge():
        while True:
            for each in (await site.fetch("/api/races"))["challenges"]:
                if each["player"]["id"] == bot["player"]["id"]:
                    return each["race"]
            await asyncio.sleep(0.05)

    async def win(race):
        await human.send("ready", race=race)
        finished = await human.expect("race", race=race, status="finished")
        assert (finished["result"]["winner"], finished["result"]["reason"]) == (finished["you"], "resigned")

    command = [SCORPION, "bot", "--strategy", "own.py:Faulty", *flags, "--exit-with-stdin"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, **pipes)
    try:
        await human.send("join", race=(first := await challenge()))
        await win(first)
        await human.send("rematch", race=first)
        await win((await human.expect("race", lambda state: state["race"] != first))["race"])
        await human.send("join", race=(third := await challenge()))
        await win(third)
    finally:
        process.stdin.close()
        _, log = await process.communicate()
    assert process.returncode == 0
    for words in ("hung", "raised KeyError: 'key' (own.py, line 14)", "played the illegal move 'reserve'"):
        assert f"since own.py:Faulty {words}" in log.decode()


async def test_with_a_workers_token_an_invited_bot_is_still_a_guest(server, site):
    host = await site.player()
    state = await host.create("friend")
    await host.send("ready", race=state["race"])
    link = f"{server.url}/race/{state['race']}?invite={state['invite']}"
    flags = ("--race", link, "--pace", 0, "--strategy", "level1", "--token", server.bot_token)
    assert (await asyncio.to_thread(scorpion, "bot", *flags)).stdout == "The bot won (solved).\n"
    assert "Hatchling" in (await host.expect("race", status="finished"))["seats"][1]["player"]["name"]
