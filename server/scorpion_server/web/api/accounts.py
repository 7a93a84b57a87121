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
from scorpion_server.store import profiles, races
from scorpion_server.store.name_keys import typed_key
from scorpion_server.store.players import Session, digest_of
from scorpion_server.store.records import own_records
from scorpion_server.web.bodies import read_body, reply
from scorpion_server.web.callers import COOKIE, SERVICES, address_of, need_session, session_of, set_cookie
from scorpion_server.web.sockets.upkeep import changes_passed_on

routes = web.RouteTableDef()

_RECORDS_PER_READ = 20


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
    services, body = request.app[SERVICES], await read_body(request, _new_sessions)
    await services.spend(limits.GUESTS_PER_ADDRESS, address_of(request))
    return _signed_in(request, await services.accounts.add_guest(body.name, body.kind or "guest"))


@routes.post("/api/account")
async def sign_up(request: web.Request) -> web.Response:
    services, body = request.app[SERVICES], await read_body(request, _names_and_passwords)
    await services.spend(limits.SIGN_INS_PER_ADDRESS, address_of(request))
    credentials = await services.accounts.sign_up(await _caller(request), body.name, body.password)
    await changes_passed_on(request)
    return _signed_in(request, credentials)


@routes.post("/api/login")
async def sign_in(request: web.Request) -> web.Response:
    body = await read_body(request, _names_and_passwords)
    await _spend_a_guess(request, digest_of(typed_key(body.name)))
    return _signed_in(request, await request.app[SERVICES].accounts.sign_in(body.name, body.password))


@routes.post("/api/logout")
async def sign_out(request: web.Request) -> web.Response:
    if session := await _caller(request, may_be_gone=True):
        await request.app[SERVICES].accounts.sign_out(session)
    return await _signed_out(request)


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    services, session = request.app[SERVICES], await session_of(request)
    settings = services.settings
    own = (
        await services.database.read(_own_state, session.player.id)
        if session
        else {"rating": None, "games": []}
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
    services, session = request.app[SERVICES], await _need_caller(request)
    body = await read_body(request, _new_names)
    await services.spend(limits.RENAMES_PER_PLAYER, session.player.id)
    player = await services.accounts.rename(session, body.name)
    await changes_passed_on(request)
    return reply({"player": player})


@routes.post("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    services, session = request.app[SERVICES], await _need_caller(request)
    body = await read_body(request, _new_passwords)
    await _spend_a_guess(request, session.player.id)
    credentials = await services.accounts.change_password(session, body.old, body.new)
    await changes_passed_on(request)
    return _signed_in(request, credentials)


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    session, body = await _need_caller(request), await read_body(request, _confirmations)
    await _spend_a_guess(request, session.player.id)
    await request.app[SERVICES].accounts.delete(session, body.password or "")
    return await _signed_out(request)


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    services, player = request.app[SERVICES], (await _need_caller(request)).player.id
    await services.spend(limits.EXPORTS_PER_PLAYER, player)
    profile = await services.database.read(profiles.profile_of, player)
    finished = await services.database.read(profiles.finished_races, player)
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
        for start in range(0, len(finished), _RECORDS_PER_READ):
            public, withheld = await services.database.read(
                own_records, finished[start : start + _RECORDS_PER_READ]
            )
            secret += withheld
            for record in public:
                await response.write(comma + encode_json(record))
                comma = b","
        await response.write(b'],"secret_games":' + encode_json(secret) + b"}")
        return response
    # It is too late for a status, and half a file must not pass for the whole.
    if request.transport:
        request.transport.abort()
    return response


async def _caller(request: web.Request, *, may_be_gone: bool = False) -> Session | None:
    """A browser's tabs share one cookie, so each names the player that it shows."""
    session, meant = await session_of(request), request.headers.get("Scorpion-Player")
    if meant is None or (session.player.id == meant if session else may_be_gone):
        return session
    why = "This browser is now signed in as somebody else." if session else "You have been signed out."
    raise RefusalError("unauthorized", f"{why} Nothing was done.")


async def _need_caller(request: web.Request) -> Session:
    return await _caller(request) or await need_session(request)


def _own_state(connection: Connection, player: str) -> dict[str, object]:
    return {
        "rating": profiles.rating_of_player(connection, player),
        "games": races.unfinished_games(connection, player),
    }


async def _spend_a_guess(request: web.Request, account: str) -> None:
    services = request.app[SERVICES]
    await services.spend(limits.SIGN_INS_PER_ADDRESS, address_of(request))
    await services.spend(limits.SIGN_INS_PER_NAME, f"{account}:{address_of(request)}")
    await services.spend(limits.SIGN_INS_PER_NAME_ANYWHERE, account)


def _signed_in(request: web.Request, credentials: Credentials) -> web.Response:
    response = reply(credentials)
    set_cookie(request, response, credentials.token)
    return response


async def _signed_out(request: web.Request) -> web.Response:
    await changes_passed_on(request)
    response = reply({})
    set_cookie(request, response, "")
    return response
