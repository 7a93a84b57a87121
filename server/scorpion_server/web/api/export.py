"""All that is stored about the caller, as one download."""

import contextlib

from aiohttp import web

from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.accounts.export import export_of
from scorpion_server.web.callers import need_caller
from scorpion_server.web.keys import ARCHIVE, DATABASE, LIMITER

routes = web.RouteTableDef()


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    player = (await need_caller(request, banned=True)).player.id
    request.app[ARCHIVE].check_not_full()
    await request.app[LIMITER].spend(limits.EXPORTS_PER_PLAYER, player)
    response = web.StreamResponse(
        headers={
            "Content-Type": "application/json; charset=utf-8",
            "Content-Disposition": 'attachment; filename="scorpion-race.json"',
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
    )
    await response.prepare(request)
    with contextlib.suppress(RefusalError, ConnectionError):
        async for piece in export_of(request.app[DATABASE], request.app[ARCHIVE], player):
            await response.write(piece)
        return response
    # It is too late for a status, and half a file must not pass for the whole.
    if request.transport:
        request.transport.abort()
    return response
