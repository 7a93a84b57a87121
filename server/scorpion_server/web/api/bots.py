"""For the authors of bots: a member's lasting bots, and the protocol's schema."""

from aiohttp import web
from msgspec import Struct

from scorpion_core.wire.codec import Decoder, encode_json
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.schema import protocol_schema
from scorpion_server import limits
from scorpion_server.accounts import bots
from scorpion_server.accounts.names import clean_name
from scorpion_server.store.people.owned_bots import bots_of
from scorpion_server.store.people.players import Session
from scorpion_server.web.bodies import read_body, reply, reply_with_json
from scorpion_server.web.callers import need_caller
from scorpion_server.web.keys import ACCOUNTS, DATABASE, LIMITER

routes = web.RouteTableDef()


class NewBot(Struct):
    name: str


_new_bots: Decoder[NewBot] = Decoder(NewBot)
_SCHEMA = encode_json(protocol_schema())
_CHANGES = {"renew": bots.renew_token, "revoke": bots.revoke_token, "delete": bots.delete_bot}


@routes.get("/api/schema.json")
async def schema(_request: web.Request) -> web.Response:
    return reply_with_json(_SCHEMA)


@routes.get("/api/me/bots")
async def own_bots(request: web.Request) -> web.Response:
    owned = await request.app[DATABASE].read(bots_of, (await _need_member(request)).player.id)
    return reply({"bots": owned, "limit": limits.BOTS_PER_MEMBER})


@routes.post("/api/me/bots")
async def add_bot(request: web.Request) -> web.Response:
    session, body = await _need_member(request), await read_body(request, _new_bots)
    await request.app[LIMITER].spend(limits.BOT_CHANGES_PER_PLAYER, session.player.id)
    name = clean_name(body.name, request.app[ACCOUNTS].blocklist)
    return reply(await request.app[DATABASE].write(bots.add_bot, session, name))


@routes.post("/api/me/bots/{id}/{change:renew|revoke|delete}")
async def change_bot(request: web.Request) -> web.Response:
    session, change = await _need_member(request), _CHANGES[request.match_info["change"]]
    await request.app[LIMITER].spend(limits.BOT_CHANGES_PER_PLAYER, session.player.id)
    credentials = await request.app[DATABASE].write(change, session, request.match_info["id"])
    return reply(credentials or {})


async def _need_member(request: web.Request) -> Session:
    session = await need_caller(request)
    if session.player.kind != "member":
        raise RefusalError("account_needed", "Only a member has bots. Sign up first.")
    return session
