import asyncio
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "simple_bot.py"


async def test_the_example_bot_wins_a_race_in_which_it_has_to_undo(server, site):
    host = await site.player()
    state = await host.create("friend", seed="109")
    await host.send("ready", race=state["race"])
    command = [sys.executable, EXAMPLE, server.url, state["race"], state["invite"]]
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout, done.stderr) == (0, "I won.\n", "")
    assert (await host.result(state["race"]))["winner"] == 1
    assert "undo" in [message["move"] for message in host.seen if message["type"] == "acted"]
