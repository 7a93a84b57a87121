"""All the routes."""

from aiohttp import web

from scorpion_core.wire.codec import MAX_MESSAGE_BYTES
from scorpion_server.web import previews, robots
from scorpion_server.web.api import (
    accounts,
    bots,
    deals,
    export,
    games,
    lobby,
    moderation,
    offline,
    operations,
    parties,
    standings,
)
from scorpion_server.web.files import Files
from scorpion_server.web.guard import guard
from scorpion_server.web.sockets.handshake import Handshake


def make_app(handshake: Handshake) -> web.Application:
    """The caller puts a part under each of `keys`."""
    files = Files()
    app = web.Application(middlewares=[guard, files.missing_page], client_max_size=MAX_MESSAGE_BYTES)
    app.router.add_get("/ws", handshake.accept, allow_head=False)
    for part in (
        accounts,
        bots,
        deals,
        export,
        games,
        lobby,
        moderation,
        offline,
        parties,
        previews,
        robots,
        standings,
        operations,
    ):
        app.add_routes(part.routes)
    app.add_routes(files.routes())
    return app
