"""What a chat program gets for each kind of link."""

import io
from html.parser import HTMLParser

import aiohttp
from PIL import Image
from sqlalchemy import func, select, update

from scorpion_server import limits
from scorpion_server.clock import today
from scorpion_server.previews import drawing
from scorpion_server.previews.preview import PICTURE_SIZE
from scorpion_server.store.schema import events, players, races
from tests.support.parties import host
from tests.support.peeking import win_solo

SITE = "Scorpion Race"
NAME = '蠍 "><b>&amp;'


class Head(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.properties, self.tags = {}, []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        if name := dict(attrs).get("property"):
            self.properties[name.removeprefix("og:")] = dict(attrs)["content"]


async def preview(site, path, **options):
    return Head((await site.get(path, **options)).body).properties


async def picture(address):
    async with aiohttp.ClientSession() as http, http.get(address) as reply:
        return reply.status, await reply.read()


def rows_stored(connection):
    return [connection.scalar(select(func.count()).select_from(table)) for table in (players, events)]


async def test_each_kind_of_link_has_a_preview_of_its_own_with_no_secret(own_site, clock):
    site = own_site
    ann = await site.player(await site.guest(name=NAME))
    invite, party = await ann.create("friend"), await host(ann)
    won = (await win_solo(site, clock, ann, 192, daily=True))["race"]
    seeds = [
        site.server.node.rooms.runners[race].room.race.options.deal.seed for race in (won, invite["race"])
    ]
    titles = {
        f"/race/{invite['race']}?invite={invite['invite']}": f"{NAME} invites you to a race",
        f"/join/{party['code']}": f"{NAME} invites you to a party",
        f"/party/{party['party']}": f"{NAME}\u2019s party",
        f"/review/{won}": f"{NAME} solved a deal in 3:",
        f"/beat/{won}": f"{NAME} solved the daily deal of 17 Mar 2030 in 3:",
        f"/player/{ann.id}": f"{NAME} on Scorpion Race",
        "/daily": "The daily deal of 17 Mar 2030",
        "/": SITE,
    }
    before, texts, pictures = await site.server.database.read(rows_stored), set(), set()
    for path, title in titles.items():
        page = await site.get(path)
        head = Head(page.body)
        assert head.properties["title"].startswith(title)
        assert "b" not in head.tags
        assert "Set-Cookie" not in page.headers
        for secret in (invite["invite"], party["code"], party["party"], *seeds):
            assert secret not in page.body
        texts.add(head.properties["description"])
        pictures.add((await picture(head.properties["image"]))[1])
    assert len(texts) == len(pictures) == len(titles)
    assert {Image.open(io.BytesIO(each)).size for each in pictures} == {PICTURE_SIZE}
    assert await site.server.database.read(rows_stored) == before

    async def title_after(statement, path):
        await site.server.database.write(lambda connection: connection.execute(statement))
        return (await preview(site, path))["title"]

    for path in (f"/beat/{won}", f"/review/{won}"):
        assert await title_after(update(races).where(races.c.id == won).values(voided_at=1), path) == SITE
    for path in titles:
        assert NAME not in await title_after(update(players).values(banned_at=1), path)
    for path in ("/race/%00", "/beat/x?seat=x", "/join/x", "/party/x", "/daily/2999-01-01", "/daily/x"):
        assert (await preview(site, path))["title"] == SITE


async def test_a_picture_is_at_the_operators_address_or_else_at_a_plain_host(serve):
    async with serve(trusted_proxies=()) as site:
        page = await site.get("/", headers={"Host": "lan.test:81", "X-Forwarded-Host": "other.test"})
        assert Head(page.body).properties["image"] == "http://lan.test:81/previews/site.png"
        assert "private" in page.headers["Cache-Control"]
        assert "image" not in await preview(site, "/", headers={"Host": 'other.test/"x'})
    async with serve(public_url="https://cards.test/") as site:
        seen = await preview(site, "/daily", headers={"Host": "other.test"})
        assert seen["image"] == f"https://cards.test/previews/daily-{today()}.png"


async def test_a_picture_is_drawn_once_and_guesses_are_limited(serve, monkeypatch):
    drawn = []
    monkeypatch.setattr(drawing, "draw", lambda caption, _: drawn.append(caption) or b"png")
    monkeypatch.setattr(limits, "WRONG_CODES_PER_ADDRESS", limits.WRONG_CODES_PER_ADDRESS._replace(most=2))
    async with serve(rate_limits=True) as site:
        most = limits.PICTURES_PER_ADDRESS.most
        names = [*(f"beat-{n}" for n in range(most + 1)), "beat-0", "beat-00", "hello"]
        statuses = [(await picture(f"{site.urls[0]}/previews/{name}.png"))[0] for name in names]
        assert (statuses, len(drawn)) == ([200] * most + [429, 200, 404, 404], most)

        code = (await host(await site.player()))["code"]
        wrong = code[:-1] + ("4" if code[-1] == "3" else "3")
        titles = [
            (await preview(site, f"/join/{each}"))["title"] for each in (code, wrong, code, wrong, code)
        ]
        assert [title == SITE for title in titles] == [False, True, False, True, True]
