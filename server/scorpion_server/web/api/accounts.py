"""Sessions, accounts, and the caller's own data."""

import contextlib
from typing import Literal

from aiohttp import web
from msgspec import Struct
from sqlalchemy import Connection

from scorpion_core.levels import LEVELS
from scorpion_core.wire.codec import Decoder, encode_json
from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.accounts.accounts import Credentials
from scorpion_server.clock import now_ms, today
from scorpion_server.parties.views import exported
from scorpion_server.races.records import record_of
from scorpion_server.store import parties, profiles, races
from scorpion_server.store.journal import load_party
from scorpion_server.store.name_keys import typed_key
from scorpion_server.store.players import digest_of
from scorpion_server.web.bodies import read_body, reply
from scorpion_server.web.callers import COOKIE, address_of, caller, need_caller, session_of, set_cookie
from scorpion_server.web.keys import ACCOUNTS, ARCHIVE, DATABASE, LIMITER, ONLINE, PLAYER_CHANGES, SETTINGS

routes = web.RouteTableDef()


class NewSession(Struct):
    name: str | None = None
    kind: Literal["guest", "bot"] | None = None


class NameAndPassword(Struct):
    name: str
    password: str


class NewName(Struct):
    name: str


class NewPassword(Struct):
    old: str
    new: str


class Confirmation(Struct):
    password: str | None = None


_new_sessions: Decoder[NewSession] = Decoder(NewSession)
_names_and_passwords: Decoder[NameAndPassword] = Decoder(NameAndPassword)
_new_names: Decoder[NewName] = Decoder(NewName)
_new_passwords: Decoder[NewPassword] = Decoder(NewPassword)
_confirmations: Decoder[Confirmation] = Decoder(Confirmation)


@routes.post("/api/session")
async def start_session(request: web.Request) -> web.Response:
    body = await read_body(request, _new_sessions)
    await request.app[LIMITER].spend(limits.GUESTS_PER_ADDRESS, address_of(request))
    return _signed_in(request, await request.app[ACCOUNTS].add_guest(body.name, body.kind or "guest"))


@routes.post("/api/account")
async def sign_up(request: web.Request) -> web.Response:
    body = await read_body(request, _names_and_passwords)
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_ADDRESS, address_of(request))
    credentials = await request.app[ACCOUNTS].sign_up(await caller(request), body.name, body.password)
    await request.app[PLAYER_CHANGES].pass_on()
    return _signed_in(request, credentials)


@routes.post("/api/login")
async def sign_in(request: web.Request) -> web.Response:
    body = await read_body(request, _names_and_passwords)
    await _spend_a_guess(request, digest_of(typed_key(body.name)))
    return _signed_in(request, await request.app[ACCOUNTS].sign_in(body.name, body.password))


@routes.post("/api/logout")
async def sign_out(request: web.Request) -> web.Response:
    if session := await caller(request, may_be_gone=True):
        await request.app[ACCOUNTS].sign_out(session)
    return await _signed_out(request)


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    session = await session_of(request)
    if session:
        request.app[ONLINE].see(session.player)
    settings = request.app[SETTINGS]
    own = (
        await request.app[DATABASE].read(_own_state, session.player.id)
        if session
        else {"rating": None, "games": [], "parties": []}
    )
    server = {
        "public_url": settings.public_url,
        "bots": settings.bot_races,
        "races_need_account": settings.races_need_account,
        "levels": list(LEVELS.values()),
        "today": today(),
        "now": now_ms(),
    }
    response = reply({"player": session and session.player, **own, "server": server})
    if session and digest_of(token := request.cookies.get(COOKIE, "")) == session.digest:
        set_cookie(request, response, token)  # Use extends the token's life, so it extends the cookie's.
    return response


@routes.post("/api/me/name")
async def rename(request: web.Request) -> web.Response:
    session = await need_caller(request)
    body = await read_body(request, _new_names)
    await request.app[LIMITER].spend(limits.RENAMES_PER_PLAYER, session.player.id)
    player = await request.app[ACCOUNTS].rename(session, body.name)
    await request.app[PLAYER_CHANGES].pass_on()
    return reply({"player": player})


@routes.post("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    session = await need_caller(request)
    body = await read_body(request, _new_passwords)
    await _spend_a_guess(request, session.player.id)
    credentials = await request.app[ACCOUNTS].change_password(session, body.old, body.new)
    await request.app[PLAYER_CHANGES].pass_on()
    return _signed_in(request, credentials)


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    session, body = await need_caller(request), await read_body(request, _confirmations)
    await _spend_a_guess(request, session.player.id)
    await request.app[ACCOUNTS].delete(session, body.password or "")
    return await _signed_out(request)


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    player = (await need_caller(request)).player.id
    await request.app[LIMITER].spend(limits.EXPORTS_PER_PLAYER, player)
    profile = await request.app[DATABASE].read(profiles.profile_of, player)
    finished = await request.app[DATABASE].read(profiles.finished_races, player)
    response = web.StreamResponse(
        headers={
            "Content-Type": "application/json; charset=utf-8",
            "Content-Disposition": 'attachment; filename="scorpion-race.json"',
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
    )
    await response.prepare(request)
    with contextlib.suppress(RefusalError, ConnectionError):
        await response.write(b'{"profile":' + encode_json(profile) + b',"games":[')
        comma, secret = b"", []
        for race in finished:
            game, now = await request.app[ARCHIVE].game(race), now_ms()
            if game.race.is_secret(now):
                secret.append(record_of(game.race, game.players, now))
            else:
                await response.write(comma + request.app[ARCHIVE].record_json(game))
                comma = b","
        joined = [
            exported(loaded.party, player)
            for party in await request.app[DATABASE].read(parties.all_parties_of, player)
            if (loaded := await request.app[DATABASE].read_last(load_party, party))
        ]
        await response.write(b'],"parties":' + encode_json(joined))
        await response.write(b',"secret_games":' + encode_json(secret) + b"}")
        return response
    # It is too late for a status, and half a file must not pass for the whole.
    if request.transport:
        request.transport.abort()
    return response


def _own_state(connection: Connection, player: str) -> dict[str, object]:
    return {
        "rating": profiles.rating_of_player(connection, player),
        "games": races.unfinished_games(connection, player),
        "parties": parties.unfinished_parties(connection, player),
    }


async def _spend_a_guess(request: web.Request, account: str) -> None:
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_ADDRESS, address_of(request))
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_NAME, f"{account}:{address_of(request)}")
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_NAME_ANYWHERE, account)


def _signed_in(request: web.Request, credentials: Credentials) -> web.Response:
    response = reply(credentials)
    set_cookie(request, response, credentials.token)
    return response


async def _signed_out(request: web.Request) -> web.Response:
    await request.app[PLAYER_CHANGES].pass_on()
    response = reply({})
    set_cookie(request, response, "")
    return response
