"""Races now running, and finished games."""

import re

from aiohttp import web

from scorpion_core.wire.errors import RefusalError
from scorpion_server.store.games.challenges import open_challenges
from scorpion_server.store.games.parties import listed_parties
from scorpion_server.store.games.races import live_races
from scorpion_server.web.bodies import reply, reply_with_json
from scorpion_server.web.callers import address_of, session_of, viewer_behind
from scorpion_server.web.keys import ANALYSES, ARCHIVE, DATABASE, NODE

routes = web.RouteTableDef()


@routes.get("/api/races")
async def live(request: web.Request) -> web.Response:
    return reply(
        {
            "races": await request.app[DATABASE].read(live_races),
            "parties": await request.app[DATABASE].read(listed_parties),
            "challenges": await request.app[DATABASE].read(open_challenges, request.app[NODE].living_ids),
        }
    )


@routes.get("/api/races/{id}")
async def record(request: web.Request) -> web.Response:
    archive, viewer = request.app[ARCHIVE], await viewer_behind(request)
    return reply_with_json(archive.record_json(await archive.game(request.match_info["id"]), viewer))


@routes.get("/api/races/{id}/analysis")
async def analysis(request: web.Request) -> web.Response:
    session = await session_of(request, owned_bots=True)
    race = await request.app[ARCHIVE].public_race(request.match_info["id"])
    asker = session.player.id if session else address_of(request)
    return reply_with_json(await request.app[ANALYSES].json_of(race, seat_in(request), asker))


def seat_in(request: web.Request) -> int | None:
    seat = request.query.get("seat")
    if seat is not None and not re.fullmatch("[0-9]{1,3}", seat):
        raise RefusalError("bad_message", "seat is the number of a seat, from 0.")
    return None if seat is None else int(seat)
