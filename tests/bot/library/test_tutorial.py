"""The code and the commands of docs/library.md, on fewer deals."""

import asyncio
import json
import re
from pathlib import Path

import pytest

from tests.support.commands import scorpion

TUTORIAL = (Path(__file__).parents[3] / "docs" / "library.md").read_text(encoding="utf-8")
CODE = re.findall(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)
COMMANDS = [line.split() for line in re.findall(r"```sh\nscorpion (.*?)\n```", TUTORIAL)]


@pytest.fixture
def folder(tmp_path):
    for name, code in zip(re.findall(r"Save this as `(.*?)`", TUTORIAL), CODE[1:], strict=True):
        (tmp_path / name).write_text(code)
    return tmp_path


def test_the_first_game_is_won(capsys):
    exec(CODE[0], {})
    assert "Reserve: 3 cards" in capsys.readouterr().out


def test_both_strategies_play_without_a_fault_and_the_second_is_better(folder):
    strategies = [command[1] for command in COMMANDS[:2]]
    done = scorpion("bench", *strategies, "--deals", 3, "--timeout", 100, "--json", cwd=folder)
    curious, guesser = json.loads(done.stdout)["results"]
    assert (curious["faults"], guesser["faults"], guesser["wins"]) == ([], [], 3)
    assert guesser["mean_actions"] < curious["mean_actions"]


async def test_the_second_plays_as_a_lasting_bot(folder, server, site):
    bot = await site.lasting_bot(await site.member())
    command = [*COMMANDS[2], "--url", server.url, "--deals", 1, "--timeout", 100]
    done = await asyncio.to_thread(scorpion, *command, cwd=folder, env={"SCORPION_BOT_TOKEN": bot["token"]})
    assert (done.returncode, done.stderr) == (0, "")
    assert "of 1. Mean actions" in done.stdout
    assert (await site.fetch(f"/api/players/{bot['player']['id']}"))["stats"]["solo_played"] == 1
