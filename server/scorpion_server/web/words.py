"""The language in which a request is answered."""

from aiohttp import web

from scorpion_server.languages import Words
from scorpion_server.web.keys import LANGUAGES


async def words_for(request: web.Request, *, heeds_link: bool = True) -> Words:
    """A chat or calendar program names no language of its own, so a link may name one with `lang`."""
    named = request.query.get("lang", "") if heeds_link else ""
    return await request.app[LANGUAGES].words_for(request.headers.get("Accept-Language", ""), named)
