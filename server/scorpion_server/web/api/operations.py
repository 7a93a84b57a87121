"""What proxies and monitors ask."""

import re

from aiohttp import HttpVersion11, web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from scorpion_core.wire.errors import RefusalError
from scorpion_server.ids import same_secret
from scorpion_server.web.bodies import reply
from scorpion_server.web.callers import bearer_token
from scorpion_server.web.keys import METRICS, NODE, SETTINGS
from scorpion_server.web.proxies import peer_of

routes = web.RouteTableDef()

_LOCAL_HOST = re.compile(r"(localhost|127[.0-9]+|\[::1\])(:[0-9]+)?", re.IGNORECASE)
_PROXY_HEADER = re.compile(r"(x-)?forwarded.*|x-real-ip|via", re.IGNORECASE)


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    request.app[NODE].need_service()
    return reply({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    if not _may_read_metrics(request):
        raise RefusalError("not_allowed", "The metrics need the server's --metrics-token as a bearer token.")
    body = generate_latest(request.app[METRICS].registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


def _may_read_metrics(request: web.Request) -> bool:
    settings = request.app[SETTINGS]
    if settings.metrics_token:
        return same_secret(bearer_token(request) or "", settings.metrics_token)
    # A public site may stand behind a proxy that leaves no trace on what it passes on.
    return not settings.public_url and _began_on_this_machine(request)


def _began_on_this_machine(request: web.Request) -> bool:
    """What a proxy on this machine passes on comes from loopback too. A bare nginx speaks HTTP/1.0."""
    peer = peer_of(request)
    return (
        peer is not None
        and peer.is_loopback
        and request.version == HttpVersion11
        and _LOCAL_HOST.fullmatch(request.headers.get("Host", "")) is not None
        and not any(map(_PROXY_HEADER.fullmatch, request.headers))
    )
