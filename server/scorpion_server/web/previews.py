"""Which preview a page gets, and the route of the pictures."""

import asyncio

from aiohttp import web

from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.clock import day_of, now_ms, read_day
from scorpion_server.languages import Words
from scorpion_server.parties.codes import read_code
from scorpion_server.previews import subjects
from scorpion_server.previews.captions import caption_of
from scorpion_server.previews.preview import Preview, of_site
from scorpion_server.web.callers import address_of
from scorpion_server.web.keys import CLUB_GATE, DATABASE, LIMITER, PICTURES, SETTINGS

#: A person may be waiting for the page, and needs no preview.
PATIENCE_S = 1
_GAMES = ("race", "review", "beat", "party", "contest")

routes = web.RouteTableDef()


async def preview_for(request: web.Request, words: Words) -> Preview:
    """It never fails: the site's own stands in for one that is not to be had."""
    own = of_site(words, request.app[SETTINGS].site_name)
    try:
        async with asyncio.timeout(PATIENCE_S):
            return await _look_up(request, words) or own
    except (RefusalError, TimeoutError):
        return own


@routes.get("/previews/{name}.png")
async def picture(request: web.Request) -> web.Response:
    if (caption := caption_of(request.match_info["name"])) is None:
        raise RefusalError("no_such_picture")
    pictures = request.app[PICTURES]
    if (body := pictures.cached(caption)) is None:
        request.app[LIMITER].spend_here(limits.PICTURES_PER_ADDRESS, address_of(request))
        body = await pictures.draw(caption)
    headers = {"Cache-Control": "public, max-age=86400"}
    return web.Response(body=body, content_type="image/png", headers=headers)


async def _look_up(request: web.Request, words: Words) -> Preview | None:
    section, subject = request.path.split("/")[1], request.match_info.get("id", "")
    if not subject and section != "daily":
        return None
    request.app[LIMITER].spend_here(limits.PREVIEWS_PER_ADDRESS, address_of(request))
    read = request.app[DATABASE].read
    if section in _GAMES and await request.app[CLUB_GATE].is_barred(subject, None):
        return None
    match section:
        case "club":
            return await read(subjects.of_club, words, subject, request.query.get("invite"))
        case "race":
            return await read(subjects.of_race, words, subject, "invite" in request.query)
        case "review":
            return await read(subjects.of_review, words, subject)
        case "beat":
            return await read(subjects.of_win, words, subject, request.query.get("seat"))
        case "party" if "invite" in request.query:
            return await _of_party_invite(request, words, request.query["invite"]) or await read(
                subjects.of_party, words, subject
            )
        case "party":
            return await read(subjects.of_party, words, subject)
        case "join":
            return await _of_party_invite(request, words, subject)
        case "contest":
            return await read(subjects.of_contest, words, subject, "invite" in request.query)
        case "player":
            return await read(subjects.of_player, words, subject, request.app[SETTINGS].site_name)
        case "daily" if day := (read_day(subject) if subject else day_of(now_ms())):
            return await read(subjects.of_daily, words, day, now_ms())
    return None


async def _of_party_invite(request: web.Request, words: Words, typed: str) -> Preview | None:
    """A preview tells whether a code is in use, so a wrong one counts as a guess."""
    limiter, address = request.app[LIMITER], address_of(request)
    if (code := read_code(typed)) is None:
        return None
    limiter.check_not_spent(limits.WRONG_CODES_PER_ADDRESS, address)
    preview = await request.app[DATABASE].read(subjects.of_party_invite, words, code)
    if preview is None:
        await limiter.spend(limits.WRONG_CODES_PER_ADDRESS, address)
    return preview
