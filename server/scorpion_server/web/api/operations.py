"""What proxies and monitors ask."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from scorpion_server.web.bodies import reply
from scorpion_server.web.callers import SERVICES

routes = web.RouteTableDef()


@routes.get("/healthz")
async def health(request: web.Request) -> web.Response:
    request.app[SERVICES].node.need_term()
    return reply({"status": "ok"})


@routes.get("/metrics")
async def metrics(request: web.Request) -> web.Response:
    body = generate_latest(request.app[SERVICES].metrics.registry)
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
