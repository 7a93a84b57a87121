"""`scorpion bot` with an invite, and how it fails."""

import asyncio

import pytest
from typer.testing import CliRunner

from rig.programs import free_port
from scorpion_bot.errors import BotError
from scorpion_bot.running import read_invite_link, server_address
from scorpion_server.cli.app import app
from tests.support.commands import failure_of, scorpion


async def test_an_invited_bot_takes_the_seat_wins_and_exits(server, site):
    host = await site.player()
    state = await host.create("friend", boards="blind")
    await host.send("ready", race=state["race"])
    seat = (f"--race={state['race']}", f"--invite={state['invite']}")
    done = await asyncio.to_thread(scorpion, "bot", "--url", server.url, *seat, "--pace", 0, "--level", 4)
    assert (done.returncode, done.stdout, done.stderr) == (0, "The bot won (solved).\n", "")
    finished = await host.expect("race", status="finished")
    assert finished["seats"][1]["player"]["kind"] == "bot"


async def test_a_pasted_invite_link_is_all_that_it_needs(server, site):
    host = await site.player()
    state = await host.create("friend")
    await host.send("ready", race=state["race"])
    link = f"{server.url}/race/{state['race']}?invite={state['invite']}"
    done = await asyncio.to_thread(scorpion, "bot", "--race", link, "--pace", 0, "--level", 5)
    assert (done.returncode, done.stdout) == (0, "The bot won (solved).\n")


@pytest.mark.parametrize(
    "link",
    [
        "127.0.0.1:81/race/abc?invite=k-_",
        " <http://127.0.0.1:81/race/abc/?invite=k-_>.\n",
        "http://127.0.0.1:81/race/abc?from=chat&invite=k-_#top",
    ],
)
def test_links_are_read_as_they_are_pasted(link):
    assert read_invite_link(link) == ("http://127.0.0.1:81", "abc", "k-_")


@pytest.mark.parametrize(("path", "words"), [("/race/abc", "for watching"), ("/daily", "is not an")])
def test_a_link_with_no_invite_is_refused(path, words):
    done = CliRunner().invoke(app, ["bot", "--race", f"127.0.0.1:81{path}"], env={"COLUMNS": "200"})
    assert done.exit_code == 2
    assert words in done.output


async def test_a_wrong_invite_is_one_clear_line(server, site):
    race = (await (await site.player()).create("friend"))["race"]
    line = await asyncio.to_thread(
        failure_of, "bot", "--url", server.url, f"--race={race}", "--invite", "guess"
    )
    assert "not_seated" in line


def test_a_wrong_token_is_one_clear_line(server):
    assert "refused the token" in failure_of("bot", "--url", server.url, "--token", "guess")


async def test_a_players_token_is_one_clear_line(server, site):
    token = (await site.guest())["token"]
    assert "is a player's" in await asyncio.to_thread(
        failure_of, "bot", "--url", server.url, f"--token={token}"
    )


def test_no_server_is_one_clear_line():
    url = f"http://127.0.0.1:{free_port()}"
    assert f"Cannot reach {url}" in failure_of("bot", "--url", url, "--race", "r", "--invite", "i")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Give --race"),
        (("--race", "r"), "go together"),
        (("--token", "t", "--url", "ftp://127.0.0.1"), "not a server's address"),
        (("--token", "t", "--pace", "nan"), "pace"),
        (("--level", "6"), "level"),
    ],
)
def test_bad_flags_are_named(arguments, cause):
    done = CliRunner().invoke(app, ["bot", *arguments], env={"SCORPION_BOT_TOKEN": None, "COLUMNS": "200"})
    assert (done.exit_code, cause in done.stderr) == (2, True)


def test_addresses_are_read_as_people_type_them():
    assert server_address(" localhost:8080/ ") == "http://localhost:8080"
    assert server_address("HTTPS://localhost/games/") == "https://localhost/games"
    for wrong in ("", "http://", "http://localhost:port", "http://[::1"):
        with pytest.raises(BotError, match="not a server's address"):
            server_address(wrong)
