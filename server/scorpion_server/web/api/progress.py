"""How the caller is doing. Nobody else may see it."""

from aiohttp import web

from scorpion_server.limits import PROGRESS_PER_PLAYER
from scorpion_server.solving.progress import AgainstPar, Progress
from scorpion_server.web.auth import Caller
from scorpion_server.web.keys import LIMITER, PROGRESS
from scorpion_server.web.routes import Routes

routes = Routes()


@routes.get("/api/me/progress")
async def progress(request: web.Request, caller: Caller) -> Progress:
    """Get your skill figure, time against par and mistakes, game by game."""
    await request.app[LIMITER].spend(PROGRESS_PER_PLAYER, caller.player.id)
    return await request.app[PROGRESS].progress_of(caller.player.id)


@routes.get("/api/races/{id}/par")
async def par(request: web.Request, caller: Caller, id_: str) -> AgainstPar:
    """Get the par of a game that you have finished, and how you did against it."""
    await request.app[LIMITER].spend(PROGRESS_PER_PLAYER, caller.player.id)
    return await request.app[PROGRESS].against_par(id_, caller.player.id)
