"""Company for a visitor: who is here, and a ghost for when nobody is."""

from aiohttp import web

from scorpion_core.rules.position import RULE_SETS
from scorpion_core.wire.errors import RefusalError
from scorpion_server.limits import GHOST_OFFERS_PER_PLAYER
from scorpion_server.lobby.eligibility import check_may_race
from scorpion_server.lobby.ghost_offer import ghost_for
from scorpion_server.web.bodies import reply, reply_with_json
from scorpion_server.web.callers import need_session
from scorpion_server.web.keys import DATABASE, LIMITER, LOBBY, SETTINGS

routes = web.RouteTableDef()


@routes.get("/api/lobby")
async def lobby(request: web.Request) -> web.Response:
    return reply_with_json(await request.app[LOBBY].json(request.query.get("version")))


@routes.get("/api/me/ghost")
async def ghost(request: web.Request) -> web.Response:
    player, asked = (await need_session(request)).player, request.query.get("rules")
    rules = next((each for each in RULE_SETS if each == asked), None)
    if asked != rules:
        raise RefusalError("bad_message", f"rules is one of {', '.join(RULE_SETS)}.")
    check_may_race(player, request.app[SETTINGS])
    await request.app[LIMITER].spend(GHOST_OFFERS_PER_PLAYER, player.id)
    return reply({"ghost": await request.app[DATABASE].read_last(ghost_for, player.id, rules)})
