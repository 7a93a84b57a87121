"""All that is stored about the caller, as one download."""

import contextlib

from aiohttp import web
from sqlalchemy import Connection

from scorpion_core.wire.codec import encode_json
from scorpion_core.wire.errors import RefusalError
from scorpion_server import limits
from scorpion_server.clock import now_ms
from scorpion_server.parties.views import exported
from scorpion_server.store.games import parties, races
from scorpion_server.store.games.journal import load_party
from scorpion_server.store.moderation import flags, moderation_log
from scorpion_server.store.moderation.addresses import addresses_of
from scorpion_server.store.moderation.screenings import luck_of_finished
from scorpion_server.store.people import profiles
from scorpion_server.store.people.owned_bots import bots_of
from scorpion_server.store.people.players import is_moderator, recovery_digest_of
from scorpion_server.visibility import Viewer
from scorpion_server.web.callers import need_caller
from scorpion_server.web.keys import ARCHIVE, DATABASE, LIMITER

routes = web.RouteTableDef()


@routes.get("/api/me/export", allow_head=False)
async def export(request: web.Request) -> web.StreamResponse:
    player = (await need_caller(request)).player.id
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
        await _write_player(request.app, response, player)
        return response
    # It is too late for a status, and half a file must not pass for the whole.
    if request.transport:
        request.transport.abort()
    return response


async def _write_player(app: web.Application, response: web.StreamResponse, player: str) -> None:
    database, archive = app[DATABASE], app[ARCHIVE]
    profile = await database.read(profiles.profile_of, player)
    await response.write(b'{"profile":' + encode_json(profile) + b',"games":[')
    comma, secret, viewer = b"", [], Viewer(frozenset([player]))
    for race in await database.read(profiles.finished_races, player):
        game = await archive.game(race, is_admitted=True)
        if game.race.is_secret(now_ms()):
            secret.append(game.record(viewer))
        else:
            await response.write(comma + archive.record_json(game, viewer))
            comma = b","
    joined = [
        exported(loaded.party, player)
        for party in await database.read(parties.all_parties_of, player)
        if (loaded := await database.read_last(load_party, party))
    ]
    await response.write(b'],"parties":' + encode_json(joined))
    await response.write(b',"secret_games":' + encode_json(secret))
    unfinished = await database.read(races.unfinished_games, player)
    await response.write(b',"unfinished_games":' + encode_json(unfinished))
    has_code = await database.read(recovery_digest_of, player) is not None
    await response.write(b',"has_recovery_code":' + encode_json(has_code))
    await response.write(b',"moderation":' + encode_json(await database.read(_moderation_of, player)))
    screening = {
        "addresses": await database.read(addresses_of, player),
        "luck": await database.read_last(luck_of_finished, player),
    }
    await response.write(b',"screening":' + encode_json(screening))
    await response.write(b',"bots":[')
    for index, bot in enumerate(await database.read(bots_of, player)):
        if index:
            await response.write(b",")
        await _write_player(app, response, bot.player.id)
    await response.write(b"]}")


def _moderation_of(connection: Connection, player: str) -> dict[str, object]:
    return {
        "moderator": is_moderator(connection, player),
        "reports": flags.reports_by(connection, player),
        "flags": flags.flags_on(connection, player),
        "acts": moderation_log.acts_on(connection, player),
        "own_acts": moderation_log.acts_by(connection, player),
    }
