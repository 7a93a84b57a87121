"""Reports, and the routes that only moderators may use."""

import re
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from aiohttp import web
from msgspec import Struct

from scorpion_core.wire.codec import Decoder
from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.moderation.acts import ModeratorActs, check_moderator
from scorpion_server.moderation.reports import Report, add_report
from scorpion_server.store.moderation import flags, moderation_log
from scorpion_server.store.people.players import living_player, protected_among
from scorpion_server.web.bodies import read_body, reply
from scorpion_server.web.callers import address_of, need_caller
from scorpion_server.web.keys import ACCOUNTS, DATABASE, LIMITER

routes = web.RouteTableDef()

#: Takes the moderator's id, and gives the reply's body.
ModeratorHandler: TypeAlias = Callable[[web.Request, str], Awaitable[object]]


class OnPlayer(Struct):
    player: str
    race: str | None = None
    name: str | None = None
    why: str | None = None


class OnRace(Struct):
    race: str
    why: str | None = None


_reports: Decoder[Report] = Decoder(Report)
_on_players: Decoder[OnPlayer] = Decoder(OnPlayer)
_on_races: Decoder[OnRace] = Decoder(OnRace)


@routes.post("/api/reports")
async def report(request: web.Request) -> web.Response:
    reporter, body = (await need_caller(request)).player.id, await read_body(request, _reports)
    await request.app[LIMITER].spend(limits.REPORTS_PER_PLAYER, reporter)
    await request.app[LIMITER].spend(limits.REPORTS_PER_ADDRESS, address_of(request))
    await request.app[DATABASE].write_locking([reporter], add_report, reporter, body)
    return reply({})


def _for_moderators(method: str, name: str) -> Callable[[ModeratorHandler], ModeratorHandler]:
    """The role is read from the database for each request, so no node goes on believing in it."""

    def add(handler: ModeratorHandler) -> ModeratorHandler:
        @routes.route(method, f"/api/moderation/{name}")
        async def guarded(request: web.Request) -> web.Response:
            moderator = (await need_caller(request)).player.id
            await request.app[DATABASE].read(check_moderator, moderator)
            return reply(await handler(request, moderator))

        return handler

    return add


@_for_moderators("GET", "queue")
async def queue(request: web.Request, _moderator: str) -> object:
    return await request.app[DATABASE].read(flags.queue_of)


@_for_moderators("GET", "log")
async def log(request: web.Request, _moderator: str) -> object:
    before = request.query.get("before")
    if before and not re.fullmatch("[0-9]{1,9}", before):
        raise RefusalError("bad_message", "before must be the next of an earlier page.")
    return await request.app[DATABASE].read(moderation_log.page_of, int(before) if before else None)


@_for_moderators("GET", "player")
async def player(request: web.Request, _moderator: str) -> object:
    """A profile is public, and so does not say who moderates."""
    database = request.app[DATABASE]
    found = await database.read(living_player, request.query.get("id", ""))
    return {"protected": bool(await database.read(protected_among, [found.id]))}


@_for_moderators("POST", "dismiss")
async def dismiss(request: web.Request, moderator: str) -> object:
    body = await read_body(request, _on_players)
    await _acts(request, moderator, body.why).dismiss(body.player, body.race)
    return {}


@_for_moderators("POST", "rename")
async def rename(request: web.Request, moderator: str) -> object:
    body = await read_body(request, _on_players)
    renamed = await _acts(request, moderator, body.why).rename(body.player, body.name)
    return {"player": renamed}


@_for_moderators("POST", "{act:ban|unban}")
async def ban(request: web.Request, moderator: str) -> object:
    body, banned = await read_body(request, _on_players), request.match_info["act"] == "ban"
    await _acts(request, moderator, body.why).set_banned(body.player, banned=banned)
    return {}


@_for_moderators("POST", "{act:void|unvoid}")
async def void(request: web.Request, moderator: str) -> object:
    body, voided = await read_body(request, _on_races), request.match_info["act"] == "void"
    await _acts(request, moderator, body.why).set_voided(body.race, voided=voided)
    return {}


def _acts(request: web.Request, moderator: str, why: str | None) -> ModeratorActs:
    return ModeratorActs(request.app[DATABASE], request.app[ACCOUNTS].blocklist, moderator, why or "")
