"""What search engines are told.

Pages are kept out by a header, and `robots.txt` bars none of them. A crawler that is barred never sees the
header, and may list the address all the same. Chat apps obey the file too, and would lose their previews.
"""

import re

from aiohttp import web

#: The pages that are about the game, and not about a person.
_INDEXED = re.compile(r"/(about|daily|how-to-play|learn(/[^/]+)?|privacy)?")
#: Names come from the API, so a crawler draws the lobby without them. No page starts without `/api/me`.
_ROBOTS_TXT = "User-agent: *\nAllow: /api/me$\nDisallow: /api/\nDisallow: /ws\n"

routes = web.RouteTableDef()


def may_be_indexed(path: str) -> bool:
    return _INDEXED.fullmatch(path) is not None


@routes.get("/robots.txt")
async def robots(_request: web.Request) -> web.Response:
    return web.Response(text=_ROBOTS_TXT)
