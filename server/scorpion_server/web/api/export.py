"""All that is stored about the caller, as one download."""

from aiohttp import web

from scorpion_server import limits
from scorpion_server.accounts.export import export_of
from scorpion_server.accounts.export_format import Export
from scorpion_server.web.auth import CallerEvenIfBanned
from scorpion_server.web.bodies import JsonDownload
from scorpion_server.web.keys import ARCHIVE, DATABASE, LIMITER
from scorpion_server.web.routes import Routes

routes = Routes()


@routes.get("/api/me/export", allow_head=False)
async def download(request: web.Request, caller: CallerEvenIfBanned) -> JsonDownload[Export]:
    """Download all that is stored about you."""
    request.app[ARCHIVE].check_not_full()
    await request.app[LIMITER].spend(limits.EXPORTS_PER_PLAYER, caller.player.id)
    pieces = export_of(request.app[DATABASE], request.app[ARCHIVE], caller.player.id)
    return await JsonDownload[Export]("scorpion-race.json").send(request, pieces)
