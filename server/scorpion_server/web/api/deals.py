"""Deals that many play: each day's, and that of a win which its player has shared."""

from aiohttp import web
from msgspec.structs import asdict

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import day_of, now_ms, read_day
from scorpion_server.limits import TABLES_PER_ADDRESS
from scorpion_server.lobby.sources import ghost_time_ms
from scorpion_server.races.race import Race
from scorpion_server.races.summary import deal_key
from scorpion_server.store.standings import dailies, tries
from scorpion_server.web.api.games import seat_in
from scorpion_server.web.bodies import reply
from scorpion_server.web.callers import address_of, session_of
from scorpion_server.web.keys import ARCHIVE, DATABASE, DEAL_TABLES, LIMITER

routes = web.RouteTableDef()


@routes.get("/api/daily")
async def month(request: web.Request) -> web.Response:
    now = now_ms()
    first = read_day(request.query.get("month", f"{day_of(now):%Y-%m}") + "-01")
    if first is None:
        raise RefusalError("bad_message", "month must be a month of the calendar, such as 2026-12.")
    return reply(await request.app[DATABASE].read(dailies.month_for, first, await _caller(request), now))


@routes.get("/api/daily/{day}")
async def day(request: web.Request) -> web.Response:
    if (asked := read_day(request.match_info["day"])) is None:
        raise RefusalError("bad_message", "day must be a day of the calendar, such as 2026-12-25.")
    request.app[LIMITER].spend_here(TABLES_PER_ADDRESS, address_of(request))
    own = await request.app[DATABASE].read(dailies.day_for, asked, await _caller(request), now_ms())
    # Read second, so that a win made in between cannot leave the rank greater than the count of wins.
    return reply({**asdict(own), "spread": await request.app[DEAL_TABLES].spread(asked)})


@routes.get("/api/races/{id}/tries")
async def table(request: web.Request) -> web.Response:
    request.app[LIMITER].spend_here(TABLES_PER_ADDRESS, address_of(request))
    race = (await request.app[ARCHIVE].game(request.match_info["id"])).race
    caller = await _caller(request)
    return reply(await request.app[DEAL_TABLES].table(_deal_of(race), caller.id if caller else None))


@routes.get("/api/races/{id}/win")
async def win(request: web.Request) -> web.Response:
    """It tells nothing of the cards or the moves, and so may be had of today's daily game too."""
    database, wanted = request.app[DATABASE], seat_in(request)
    game = await request.app[ARCHIVE].game(request.match_info["id"])
    race = game.race
    solvers = [seat for seat in race.solvers if wanted in (None, seat) and not race.seats[seat].is_ghost]
    if not solvers:
        raise RefusalError("not_found", "That player did not solve the deal, so there is no time to beat.")
    seat = solvers[0]
    player = game.players[race.seats[seat].player or ""]
    if game.voided or player.is_gone:
        raise RefusalError("not_found", "That win no longer stands.")
    return reply(
        {
            "seat": seat,
            "player": player,
            "rules": race.options.rules,
            "day": race.options.day,
            "secret": race.is_secret(now_ms()),
            "time_ms": None if race.options.has_head_start else race.seats[seat].play.times[-1],
            "ghost_ms": None if race.is_secret(now_ms()) else ghost_time_ms(race, seat),
            "offline": race.options.unranked == "offline",
            "helped": race.has_hint or race.unranked == "practice",
            "first_try": await database.read(tries.first_try, _deal_of(race), player.id) == race.id,
        }
    )


async def _caller(request: web.Request) -> Player | None:
    session = await session_of(request)
    return session.player if session else None


def _deal_of(race: Race) -> str:
    return deal_key(race.options.rules, race.options.seed, race.options.deal)
