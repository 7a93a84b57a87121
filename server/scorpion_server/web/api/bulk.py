"""Public games in bulk."""

from typing import Annotated, TypeAlias

from aiohttp import web
from msgspec import Meta

from scorpion_server import limits
from scorpion_server.store.games.published import PublishedRecord
from scorpion_server.web.bodies import JsonLines
from scorpion_server.web.callers import address_of
from scorpion_server.web.keys import LIMITER, PUBLISHED_GAMES
from scorpion_server.web.routes import Routes

routes = Routes()

Since: TypeAlias = Annotated[
    int, Meta(ge=0, le=2**53, description="milliseconds since 1970, such as the last line's published_at")
]


@routes.get("/api/games.ndjson", allow_head=False)
async def games(request: web.Request, since: Since = 0) -> JsonLines[PublishedRecord]:
    """Stream the records of public games, oldest first, a line each.

    Those are the listed games and the wins that are on a leaderboard, unless they were aborted or voided, or
    have a banned or deleted player. Contests are left out.

    Pass the last `published_at` that you read as `since`, and you get each later game once. If a download
    breaks off, go on from its last whole line. It gives way to running games, so it can be slow.
    """
    published, address = request.app[PUBLISHED_GAMES], address_of(request)
    request.app[LIMITER].spend_here(limits.BULK_READS_PER_ADDRESS, address)
    with published.admitting(address):
        return await JsonLines[PublishedRecord]().send(request, published.lines_since(since))
