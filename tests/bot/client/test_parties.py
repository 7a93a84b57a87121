"""`scorpion bot` in a party."""

import asyncio

import pytest

from scorpion_bot.errors import BotError
from scorpion_bot.running import read_join_link
from tests.support.commands import failure_of, scorpion
from tests.support.parties import between_rounds, gather, next_round


async def test_it_enters_by_a_join_link_and_races_every_round(server, site):
    state, people = await gather(site, 2, target=2, grace_s=0)
    link = f"{server.url}/join/{state['code'].lower()}"
    bot = asyncio.create_task(asyncio.to_thread(scorpion, "bot", "--party", link, "--pace", 0, "--level", 3))
    await people[0].expect("party", lambda state: len(state["members"]) == 3)
    for number in (1, 2):
        await next_round(state["party"], people)
        await between_rounds(people[0], number)
    done = await bot
    assert (done.returncode, done.stdout, done.stderr) == (
        0,
        "The party is over. The bot ranks 1 of 3.\n",
        "",
    )


def test_a_wrong_code_is_one_clear_line(server):
    assert "no_such_party" in failure_of("bot", "--url", server.url, "--party", "AAAAAA")


def test_join_links_are_read_as_they_are_pasted():
    assert read_join_link(" <127.0.0.1:81/join/cdf%20hjk/?from=chat>.") == ("http://127.0.0.1:81", "cdf hjk")
    with pytest.raises(BotError, match="join link"):
        read_join_link("http://127.0.0.1:81/party/abc")
