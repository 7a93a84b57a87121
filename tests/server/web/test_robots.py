from urllib.robotparser import RobotFileParser

from scorpion_web import PAGES


async def test_only_pages_about_the_game_are_indexed_and_every_preview_may_be_fetched(serve):
    async with serve() as site:
        robots = RobotFileParser()
        robots.parse((await site.fetch("/robots.txt")).splitlines())
        indexed = set()
        for page in (*PAGES, "/previews/site.png"):
            path = page.format(id="x")
            assert robots.can_fetch("Twitterbot", path)
            if (await site.request("HEAD", path)).headers.get("X-Robots-Tag") != "noindex":
                indexed.add(page)
        assert indexed == {"/", "/about", "/privacy", "/daily", "/how-to-play", "/learn", "/learn/{id}"}
        assert not robots.can_fetch("Googlebot", "/api/lobby")
        assert (await site.get("/api/players/x")).headers["X-Robots-Tag"] == "noindex"
