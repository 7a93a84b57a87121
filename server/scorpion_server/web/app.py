"""All the routes."""

from aiohttp import web

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES
from scorpion_server.services import Services
from scorpion_server.web.api import accounts, games, operations, standings
from scorpion_server.web.callers import SERVICES
from scorpion_server.web.files import Files
from scorpion_server.web.guard import guard
from scorpion_server.web.sockets.gate import Gate
from scorpion_server.web.sockets.upkeep import UPKEEP, Upkeep


def make_app(services: Services, upkeep: Upkeep) -> web.Application:
    files = Files()
    app = web.Application(middlewares=[guard, files.missing_page], client_max_size=MAX_MESSAGE_BYTES)
    app[SERVICES], app[UPKEEP] = services, upkeep
    app.router.add_get("/ws", Gate(services).enter, allow_head=False)
    for routes in (accounts.routes, games.routes, standings.routes, operations.routes):
        app.add_routes(routes)
    app.add_routes(files.routes())
    return app
