"""Deals for offline play, and the games played on them."""

from aiohttp import web

from scorpion_core.rules.position import RULE_SETS
from scorpion_core.wire.codec import Decoder
from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.offline.judging import OfflineGame
from scorpion_server.web.bodies import read_body, reply
from scorpion_server.web.callers import need_caller
from scorpion_server.web.keys import LIMITER, OFFLINE_DEALS, OFFLINE_GAMES

routes = web.RouteTableDef()

_games: Decoder[OfflineGame] = Decoder(OfflineGame)


@routes.get("/api/offline/deals")
async def deals(request: web.Request) -> web.Response:
    for rules in RULE_SETS:
        if rules == request.query.get("rules", "classic"):
            return reply({"deals": await request.app[OFFLINE_DEALS].batch(rules)})
    raise RefusalError("bad_message", f"rules is one of {', '.join(RULE_SETS)}.")


@routes.post("/api/offline/games")
async def take_game(request: web.Request) -> web.Response:
    player = (await need_caller(request)).player.id
    await request.app[LIMITER].spend(limits.OFFLINE_GAMES_PER_PLAYER, player)
    game = await read_body(request.clone(client_max_size=limits.OFFLINE_GAME_BYTES), _games)
    return reply({"race": await request.app[OFFLINE_GAMES].take(player, game)})
