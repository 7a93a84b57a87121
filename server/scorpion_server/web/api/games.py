"""Races now running, and finished games."""

from aiohttp import web

from scorpion_server.store.races import live_races
from scorpion_server.store.records import public_race, public_record
from scorpion_server.web.bodies import reply, reply_with_json
from scorpion_server.web.callers import SERVICES, address_of, session_of

routes = web.RouteTableDef()


@routes.get("/api/races")
async def live(request: web.Request) -> web.Response:
    return reply({"races": await request.app[SERVICES].database.read(live_races)})


@routes.get("/api/races/{id}")
async def record(request: web.Request) -> web.Response:
    return reply(await request.app[SERVICES].database.read(public_record, request.match_info["id"]))


@routes.get("/api/races/{id}/analysis")
async def analysis(request: web.Request) -> web.Response:
    services, session = request.app[SERVICES], await session_of(request)
    loaded = await services.database.read(public_race, request.match_info["id"])
    asker = session.player.id if session else address_of(request)
    return reply_with_json(await services.analyses.json_of(loaded.race, asker))
