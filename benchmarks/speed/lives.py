"""Whole games at a set rate: two players connect, open a race, play a winning line, and go."""

import asyncio

from aiohttp import ClientSession

from benchmarks.speed.contender import Contender, Table
from benchmarks.speed.load import DEALS, PATIENCE_S, winning_lines

#: A game lasts this many times the gap between two starts, which is how many are under way at once.
_AT_ONCE = 50


async def live_games(contender: Contender, http: ClientSession, per_second: int, seconds: float) -> int:
    """Returns how many, once all have ended."""
    games = max(1, round(per_second * seconds))
    async with asyncio.timeout(seconds + PATIENCE_S), asyncio.TaskGroup() as tasks:
        for number in range(games):
            seed, line = winning_lines()[number % DEALS]
            tasks.create_task(_live(contender, http, seed, line, min(games, _AT_ONCE) / per_second))
            await asyncio.sleep(1 / per_second)
    return games


async def _live(
    contender: Contender, http: ClientSession, seed: str, line: list[str], seconds: float
) -> None:
    table = await contender.open_table(http, seed, spectators=0)
    # Seat 0 wins, with its opponent one move behind.
    actions = [(seat, n, move) for n, move in enumerate(line, 1) for seat in (0, 1)][:-1]
    try:
        for seat, n, move in actions:
            contender.act(table, seat, n, move)
            await asyncio.gather(_all_hear(contender, table, "acted"), asyncio.sleep(seconds / len(actions)))
        if contender.announces_results:
            await _all_hear(contender, table, "race", "finished")
    finally:
        for socket in table.sockets:
            socket.transport.abort()


async def _all_hear(contender: Contender, table: Table, kind: str, status: str = "") -> None:
    for socket in table.sockets:
        while (heard := contender.read(await socket.inbox.get())).type != kind or heard.status != status:
            if heard.type == "error":
                raise RuntimeError(f"The server refused: {heard.code}")
