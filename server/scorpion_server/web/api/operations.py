"""What proxies and monitors ask."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from scorpion_server.web.bodies import reply
from scorpion_server.web.keys import METRICS, NODE

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    request.app[NODE].need_service()
    return reply({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    body = generate_latest(request.app[METRICS].registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
