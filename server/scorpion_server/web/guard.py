"""What every request passes through: limits, checks of origin and club, refusals as JSON, safety headers."""

from aiohttp import web
from aiohttp.typedefs import Handler

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.reasons import ErrorCode
from scorpion_server.limits import REQUESTS_PER_ADDRESS
from scorpion_server.logs import log_bug
from scorpion_server.web.bodies import Json, Refusal
from scorpion_server.web.callers import address_of, check_origin, session_of
from scorpion_server.web.keys import CLUB_GATE, LIMITER
from scorpion_server.web.proxies import notice_silent_proxy, warn_of_unheeded_proxy
from scorpion_server.web.robots import may_be_indexed
from scorpion_server.web.sockets.handshake import WEBSOCKET_VERSION

STATUS_OF_CODE: dict[ErrorCode, int] = {
    "unauthorized": 401,
    "not_allowed": 403,
    "account_needed": 403,
    "no_such_race": 404,
    "no_such_party": 404,
    "not_found": 404,
    "not_finished": 409,
    "name_taken": 409,
    "too_large": 413,
    "rate_limited": 429,
    "server_full": 503,
    "unavailable": 503,
}
#: Whatever is under these is about the game that its `id` names.
_GAMES = ("/api/races/", "/api/parties/", "/api/contests/")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        warn_of_unheeded_proxy(request)
        if request.path.startswith(("/api/", "/ws")):
            request.app[LIMITER].spend_here(REQUESTS_PER_ADDRESS, address_of(request))
        if request.method not in ("GET", "HEAD") or request.path == "/ws":
            check_origin(request)
            notice_silent_proxy(request)
        if request.path.startswith(_GAMES) and (game := request.match_info.get("id")):
            await _check_club(request, game)
        response = await handler(request)
    except RefusalError as refusal:
        response = _refusal(refusal, STATUS_OF_CODE.get(refusal.code, 400))
    except web.HTTPMethodNotAllowed as error:
        allowed = sorted(error.allowed_methods)
        response = _refusal(RefusalError("wrong_method", methods=allowed), 405)
        response.headers["Allow"] = ", ".join(allowed)
    except web.HTTPNotFound:
        response = _refusal(RefusalError("no_such_route"), 404)
    except Exception as error:
        log_bug("a request failed", error)
        response = _refusal(RefusalError("server_fault"), 500)
    if not response.prepared:
        _add_headers(request, response)
    return response


async def _check_club(request: web.Request, game: str) -> None:
    gate = request.app[CLUB_GATE]
    if await gate.is_barred(game, None):
        session = await session_of(request, lasting_bots=True)
        await gate.check(game, session.player.id if session else None)


def _refusal(refusal: RefusalError, status: int) -> web.Response:
    response = Json(Refusal(refusal.code, refusal.message, refusal.reason, refusal.params), status)
    if retry_s := refusal.params.get("retry_s"):
        response.headers["Retry-After"] = str(retry_s)
    return response


def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    # By this the service worker tells the server from whatever answers in its place.
    response.headers["Scorpion-Race"] = "1"
    # An invite travels in the address of its page.
    response.headers["Referrer-Policy"] = "same-origin"
    if not may_be_indexed(request.path):
        response.headers["X-Robots-Tag"] = "noindex"
    if request.path == "/ws":
        response.headers["Sec-WebSocket-Version"] = WEBSOCKET_VERSION
    response.headers.setdefault("Cache-Control", "no-store")
