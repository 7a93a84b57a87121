from sqlalchemy import select

from scorpion_server.store import pruning
from scorpion_server.store.games.analyses import save_analysis
from scorpion_server.store.moderation.flags import add_flag
from scorpion_server.store.moderation.suspicions import Suspicion
from scorpion_server.store.schema import analyses, bests, events, races, seats
from tests.support.client import LINE, WINNABLE
from tests.support.peeking import rows_of, win_solo

DAY_S = 86_400


async def test_only_boards_that_nobody_can_ask_for_are_pruned(own_site, clock, monkeypatch):
    monkeypatch.setattr(pruning, "ROWS_PER_BATCH", 1)
    site, player = own_site, await own_site.player()
    first = await win_solo(site, clock, player, daily=True)
    for _ in range(2):
        clock.advance(20 * DAY_S)
        await win_solo(site, clock, player)
    paths = [f"/api/leaderboard?period={period}" for period in ("day", "week", "all")]
    paths.append(f"/api/leaderboard?board=daily&day={first['day']}")
    before = [await site.fetch(path) for path in paths]
    assert all(page["rows"] for page in before)
    await site.server.pruner.prune()
    assert [await site.fetch(path) for path in paths] == before
    boards = await rows_of(site, select(bests.c.board))
    assert sorted(board.partition(":")[0] for (board,) in boards) == ["all", "daily", "day", "week"]


async def test_only_games_that_nobody_would_miss_are_pruned(own_site, clock, monkeypatch):
    monkeypatch.setattr(pruning, "GAMES_PER_ROUND", 5)
    site, database = own_site, own_site.server.database
    regular, absent, gone = [await site.player() for _ in range(3)]
    bot = await site.player(await site.guest(kind="bot"))

    async def game(player, opponent="none", *, moves=(), resigned=False, **wish):
        race = (await player.create(opponent, **wish))["race"]
        if moves:
            await player.play(race, moves)
        if resigned:
            await player.send("resign", race=race)
            await player.result(race)
        return race

    raced, *_ = await site.race((regular, absent))
    await regular.play(raced, LINE)
    for socket in (regular, absent):
        await socket.send("rematch", race=raced)
    rematch = (await regular.expect("race", status="waiting"))["race"]
    await regular.send("resign", race=rematch)
    await regular.result(rematch)
    reported = await game(regular, resigned=True)
    kept = {
        raced,
        rematch,
        reported,
        await game(regular),
        await game(gone, seed=WINNABLE, resigned=True),
        await game(regular, moves=["reserve"], resigned=True),
        await game(regular, daily=True, resigned=True),
        await game(absent, moves=["reserve"]),
        await game(gone, daily=True),
        await game(bot, resigned=True),
    }
    called_off = await game(regular, "friend", resigned=True)
    abandoned = {
        called_off,
        await game(regular, resigned=True),
        await game(absent),
        await game(gone, moves=["reserve"]),
    }
    await site.post("/api/logout", {}, gone.token)
    await database.write(add_flag, regular.id, "cheating", Suspicion("cheating_reported"), reported)
    for race, seat in ((called_off, None), (called_off, 0), (raced, None)):
        await database.write(save_analysis, race, seat, b"{}")

    async def games_after(days):
        clock.advance(days * DAY_S)
        await site.fetch("/api/me", regular.token)
        for _ in range(6):
            await site.server.pruner.prune()
        columns = (races.c.id, seats.c.race, events.c.race)
        return [{race for (race,) in await rows_of(site, select(column))} for column in columns]

    assert await games_after(29) == [kept | abandoned] * 3
    assert await games_after(2) == [kept] * 3
    assert await rows_of(site, select(analyses.c.race)) == [(raced,)]
    assert (await site.get(f"/api/races/{called_off}")).status == 404
