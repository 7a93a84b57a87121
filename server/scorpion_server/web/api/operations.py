"""What proxies and monitors ask."""

from aiohttp import web
from msgspec import Struct
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from scorpion_core.wire.errors import RefusalError
from scorpion_server.ids import same_secret
from scorpion_server.web.callers import bearer_token
from scorpion_server.web.keys import METRICS, NODE, SETTINGS
from scorpion_server.web.routes import Routes

routes = Routes()


class Health(Struct):
    status: str = "ok"


@routes.get("/healthz")
async def health(request: web.Request) -> Health:
    request.app[NODE].need_service()
    return Health()


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    # Loopback is no sign of the operator: a proxy or tunnel may leave no trace on what it passes on.
    token = request.app[SETTINGS].metrics_token
    if not (token and same_secret(bearer_token(request) or "", token)):
        raise RefusalError("metrics_need_token")
    body = generate_latest(request.app[METRICS].registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
