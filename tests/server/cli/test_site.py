"""The site's name, its notice, and what it says of itself."""

import asyncio
import json
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from scorpion_server.cli.app import app
from scorpion_server.previews.captions import caption_of
from scorpion_server.previews.drawing import draw
from scorpion_web.assets import read_assets
from tests.server.previews.test_previews import Head
from tests.support.client import PASSWORD
from tests.support.inside import serve_inside

NAME = '蠍 "><b>&amp; \\1'


def invoke(*arguments):
    return CliRunner().invoke(app, arguments)


async def post_notice(database_url, *arguments):
    done = await asyncio.to_thread(invoke, "notice", *arguments, "--database-url", database_url)
    assert done.exit_code == 0, done.output


async def test_a_notice_reaches_strangers_on_every_node_and_ends_by_itself(site, servers):
    sockets = [await site.socket(url=server.url) for server in servers]
    await post_notice(servers[0].database_url, f" {NAME}\n", "--minutes", "0.03")
    for text in (NAME, None):
        for socket in sockets:
            assert (await socket.expect("notice"))["text"] == text
    assert (await site.fetch("/api/me"))["server"]["notice"] is None


async def test_a_notice_outlives_a_restart_until_it_is_cleared(database_url):
    await post_notice(database_url, "Back soon")
    async with serve_inside(database_url) as site:
        assert (await site.fetch("/api/me"))["server"]["notice"] == "Back soon"
        socket = await site.socket()
        assert socket.welcome["notice"] == "Back soon"
        await post_notice(database_url, "--clear")
        assert (await socket.expect("notice"))["text"] is None
        facts = await site.fetch("/api/site")
        assert (facts["database"], facts["backup_days"]) in {("sqlite", 7), ("postgresql", 0)}
        assert database_url.startswith(facts["database"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["notice", " "], "either the text"),
        (["notice", "Hello", "--clear"], "either the text"),
        (["notice", "x" * 201], "200 characters"),
        (["notice", "Hello", "--minutes", "nan"], "--minutes must"),
        (["serve", "--site-name", "x" * 41], "40 characters"),
        (["restore", "dump.sql", "--database-url", "postgresql:///unused"], "pg_dump"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    done = invoke(*arguments)
    assert (done.exit_code, cause in done.output) == (1, True)


def test_the_version_is_printed():
    assert invoke("--version").output == f"Scorpion Race {version('scorpion-race')}\n"


async def test_the_sites_name_is_text_wherever_it_shows_and_no_player_may_take_it(sqlite_url):
    async with serve_inside(sqlite_url, site_name=NAME) as site:
        profile = f"/player/{(await site.member('Ann'))['player']['id']}"
        for path in ("/", "/nowhere", read_assets().offline[0], profile):
            page = (await site.get(path)).body
            assert "Scorpion Race" not in page
            assert "b" not in Head(page).tags
        assert Head(page).properties.items() >= {("site_name", NAME), ("title", f"Ann on {NAME}")}
        assert json.dumps(NAME) in json.dumps(await site.fetch("/static/manifest.json"))
        assert (await site.fetch("/api/me"))["server"]["name"] == NAME
    async with serve_inside(sqlite_url, site_name="Card Den") as site:
        refused = await site.post("/api/account", {"name": "card den", "password": PASSWORD})
        assert "name_reserved" in str(refused.body)


def test_a_picture_has_the_name_unless_its_font_lacks_a_letter():
    latin, chinese, russian = (draw(caption_of("site"), name) for name in ("Card Den", "蠍", "Скорпион"))
    assert latin != chinese == russian
