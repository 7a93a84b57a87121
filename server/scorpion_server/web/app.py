"""All the routes."""

from aiohttp import web

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES
from scorpion_server.web import previews, robots
from scorpion_server.web.api import all_routes
from scorpion_server.web.api.schemas import openapi_json
from scorpion_server.web.files import Files
from scorpion_server.web.guard import guard
from scorpion_server.web.keys import LANGUAGES
from scorpion_server.web.sockets.handshake import Handshake


def make_app(site_name: str, handshake: Handshake) -> web.Application:
    """The caller puts a part under each of `keys`."""
    files = Files(site_name)
    app = web.Application(middlewares=[guard, files.missing_page], client_max_size=MAX_MESSAGE_BYTES)
    app.router.add_get("/ws", handshake.accept, allow_head=False)
    for module in all_routes():
        app.add_routes(module.served)
    app[LANGUAGES] = files.languages
    app.add_routes([*previews.routes, *robots.routes, *files.routes()])
    openapi_json()  # Made now, so that no race waits for it later.
    return app
