"""Sessions, accounts, and the caller's own data."""

from typing import Annotated, Literal

from aiohttp import web
from msgspec import Meta, Struct
from sqlalchemy import Connection

from scorpion_core.levels import LEVELS
from scorpion_core.wire.codec import Decoder
from scorpion_core.wire.server_messages import Player
from scorpion_server import limits
from scorpion_server.accounts.accounts import Credentials
from scorpion_server.clock import now_ms, today
from scorpion_server.store.games import parties, races
from scorpion_server.store.moderation import moderation_log
from scorpion_server.store.people import profiles
from scorpion_server.store.people.name_keys import typed_key
from scorpion_server.store.people.players import Session, digest_of, is_moderator, recovery_digest_of
from scorpion_server.web.bodies import read_body, reply
from scorpion_server.web.callers import COOKIE, address_of, caller, need_caller, session_of, set_cookie
from scorpion_server.web.keys import ACCOUNTS, DATABASE, LIMITER, ONLINE, SETTINGS

routes = web.RouteTableDef()

_NOBODYS_STATE: dict[str, object] = {
    "rating": None,
    "games": [],
    "parties": [],
    "moderator": False,
    "has_recovery_code": False,
    "ban": None,
    "renames": [],
}


class NewSession(Struct):
    name: str | None = None
    kind: Literal["guest", "bot"] | None = None


class NameAndPassword(Struct):
    name: str
    password: str


class SignIn(NameAndPassword):
    allow_banned: bool = False
    take_games: bool = False


class NewName(Struct):
    name: str


class NewPassword(Struct):
    old: str
    new: str


class Recovery(Struct):
    name: str
    code: str
    password: str
    allow_banned: bool = False
    take_games: bool = False


class Seen(Struct):
    until: Annotated[int, Meta(ge=0, lt=2**53)]


class Confirmation(Struct):
    password: str | None = None


_new_sessions: Decoder[NewSession] = Decoder(NewSession)
_names_and_passwords: Decoder[NameAndPassword] = Decoder(NameAndPassword)
_sign_ins: Decoder[SignIn] = Decoder(SignIn)
_seen: Decoder[Seen] = Decoder(Seen)
_new_names: Decoder[NewName] = Decoder(NewName)
_new_passwords: Decoder[NewPassword] = Decoder(NewPassword)
_recoveries: Decoder[Recovery] = Decoder(Recovery)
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
    return _signed_in(request, credentials)


@routes.post("/api/login")
async def sign_in(request: web.Request) -> web.Response:
    body = await read_body(request, _sign_ins)
    await _spend_a_guess(request, digest_of(typed_key(body.name)))
    credentials = await request.app[ACCOUNTS].sign_in(
        body.name, body.password, allow_banned=body.allow_banned, guest=await _guest_of(request, body)
    )
    return _signed_in(request, credentials)


@routes.post("/api/recover")
async def recover(request: web.Request) -> web.Response:
    body = await read_body(request, _recoveries)
    await _spend_a_guess(request, digest_of(typed_key(body.name)))
    credentials = await request.app[ACCOUNTS].recover(
        body.name,
        body.code,
        body.password,
        allow_banned=body.allow_banned,
        guest=await _guest_of(request, body),
    )
    return _signed_in(request, credentials)


@routes.post("/api/logout")
async def sign_out(request: web.Request) -> web.Response:
    if session := await caller(request, may_be_gone=True, banned=True):
        await request.app[ACCOUNTS].sign_out(session)
    return await _signed_out(request)


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    session = await session_of(request, owned_bots=True, banned=True)
    if session and not session.player.banned:
        request.app[ONLINE].see(session.player)
    settings = request.app[SETTINGS]
    own = await request.app[DATABASE].read(_own_state, session.player) if session else _NOBODYS_STATE
    server = {
        "public_url": settings.public_url,
        "contact": settings.contact,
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
    return reply({"player": player})


@routes.post("/api/me/renames/seen")
async def see_renames(request: web.Request) -> web.Response:
    player, body = (await need_caller(request)).player.id, await read_body(request, _seen)
    database = request.app[DATABASE]
    # Only a moderator can give cause for a write, so this needs no limit.
    if any(each.at <= body.until for each in await database.read(moderation_log.unseen_renames, player)):
        await database.write(moderation_log.see_renames, player, body.until)
    return reply({})


@routes.post("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    session = await need_caller(request)
    body = await read_body(request, _new_passwords)
    await _spend_a_guess(request, session.player.id)
    credentials = await request.app[ACCOUNTS].change_password(session, body.old, body.new)
    return _signed_in(request, credentials)


@routes.post("/api/me/recovery")
async def make_recovery_code(request: web.Request) -> web.Response:
    session, body = await need_caller(request), await read_body(request, _confirmations)
    await _spend_a_guess(request, session.player.id)
    code = await request.app[ACCOUNTS].make_recovery_code(session, body.password or "")
    return reply({"recovery_code": code})


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    session, body = await need_caller(request, banned=True), await read_body(request, _confirmations)
    await _spend_a_guess(request, session.player.id)
    await request.app[ACCOUNTS].delete(session, body.password or "")
    return await _signed_out(request)


def _own_state(connection: Connection, whose: Player) -> dict[str, object]:
    player = whose.id
    if whose.banned:
        return _NOBODYS_STATE | {"ban": moderation_log.ban_of(connection, player)}
    return {
        "ban": None,
        "renames": moderation_log.unseen_renames(connection, player),
        "rating": profiles.rating_of_player(connection, player),
        "games": races.unfinished_games(connection, player),
        "parties": parties.unfinished_parties(connection, player),
        "moderator": is_moderator(connection, player),
        "has_recovery_code": recovery_digest_of(connection, player) is not None,
    }


async def _guest_of(request: web.Request, body: SignIn | Recovery) -> Session | None:
    """They are gone if this very call went through before, and only its reply was lost."""
    return await caller(request, may_be_gone=True) if body.take_games else None


async def _spend_a_guess(request: web.Request, account: str) -> None:
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_ADDRESS, address_of(request))
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_NAME, f"{account}:{address_of(request)}")
    await request.app[LIMITER].spend(limits.SIGN_INS_PER_NAME_ANYWHERE, account)


def _signed_in(request: web.Request, credentials: Credentials) -> web.Response:
    response = reply(credentials)
    set_cookie(request, response, credentials.token)
    return response


async def _signed_out(request: web.Request) -> web.Response:
    response = reply({})
    set_cookie(request, response, "")
    return response
