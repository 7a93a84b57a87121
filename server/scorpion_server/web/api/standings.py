"""Leaderboards and profiles."""

import re
from datetime import date
from typing import Annotated, Literal

import msgspec
from aiohttp import web
from msgspec import Meta, Struct

from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import day_of, now_ms
from scorpion_server.store.people import profiles
from scorpion_server.store.standings import leaderboards
from scorpion_server.web.bodies import reply
from scorpion_server.web.callers import session_of, viewer_behind
from scorpion_server.web.keys import DATABASE

routes = web.RouteTableDef()

_CURSOR = re.compile(r"([0-9]{1,15})-([0-9A-Za-z]{1,64})")


class BoardQuery(Struct):
    board: Literal["score", "daily", "rating", "bots"] = "score"
    rules: RuleSet = "classic"
    period: leaderboards.Period = "all"
    day: date | None = None
    page: Annotated[int, Meta(ge=1, le=100)] = 1

    def board_name(self) -> str:
        today = day_of(now_ms())
        if self.board == "score":
            return leaderboards.score_board(self.rules, self.period, today)
        if self.board == "daily":
            return leaderboards.daily_board((self.day or today).isoformat())
        return leaderboards.BOTS_BOARD if self.board == "bots" else leaderboards.RATING_BOARD


def _check_day(text: str) -> None:
    try:
        msgspec.convert(text, date | None, strict=False)
    except ValueError:
        raise RefusalError("bad_message", "day must be a day of the calendar, such as 2026-12-25.") from None


@routes.get("/api/leaderboard")
async def leaderboard(request: web.Request) -> web.Response:
    if "day" in request.query:
        _check_day(request.query["day"])
    try:
        query = msgspec.convert(dict(request.query), BoardQuery, strict=False)
    except ValueError as error:
        raise RefusalError("bad_message", ascii(str(error))[1:-1][:200]) from None
    session, database = await session_of(request, owned_bots=True), request.app[DATABASE]
    caller = session.player if session else None
    return reply(await database.read(leaderboards.page_of, query.board_name(), query.page, caller))


@routes.get("/api/players/{id}")
async def profile(request: web.Request) -> web.Response:
    return reply(await request.app[DATABASE].read(profiles.profile_of, request.match_info["id"]))


@routes.get("/api/players/{id}/ladder")
async def ladder(request: web.Request) -> web.Response:
    return reply(await request.app[DATABASE].read(profiles.public_ladder, request.match_info["id"]))


@routes.get("/api/players/{id}/games")
async def history(request: web.Request) -> web.Response:
    before = None
    if cursor := request.query.get("before"):
        if not (parts := _CURSOR.fullmatch(cursor)):
            raise RefusalError("bad_message", "before must be the next of an earlier page.")
        before = (int(parts[1]), parts[2])
    player, viewer = request.match_info["id"], await viewer_behind(request)
    return reply(await request.app[DATABASE].read(profiles.history_of, player, viewer, before))
