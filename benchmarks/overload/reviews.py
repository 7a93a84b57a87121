"""Many finished games are analysed at once, while a stranger asks for hints."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator
from random import Random
from statistics import median

from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from benchmarks.overload.answers import Answers, read_body, spread
from benchmarks.overload.client import Client, Message, new_players
from benchmarks.overload.site import judge_outages, one_node, settle
from benchmarks.trials.games import winnable_deals
from benchmarks.trials.trial import Trial
from rig.server import ServerProcess
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.position import Position, opening
from scorpion_server.races.events import decode_event
from scorpion_server.races.race import Race

MOST_HINT_SLOWDOWN = 20
HINT_EVERY_S = 0.1
MOVES_EACH = 25


async def after_a_round(trial: Trial) -> None:
    """Each result card asks for a brief analysis, and each review for a full one and the winner's."""
    cards, reviews = Answers(), Answers()

    async def look_back(seat: int, racer: Client) -> None:
        with cards.timing():
            await _get(http, f"{url}/analysis?seat={seat}&brief=true", racer)
        with reviews.timing():
            await _get(http, url, racer)
            await asyncio.gather(*(_get(http, f"{url}/analysis?seat={each}", racer) for each in {seat, 0}))

    with one_node(trial) as node:
        async with _new_http() as http:
            racers = await new_players(http, [node.url], 3 if trial.brief else 100)
            race, seats = await _play_a_round(trial, node, racers)
            url = f"{node.url}/api/races/{race}"
            async with _hinted(trial, node, http):
                await asyncio.gather(*map(look_back, seats, racers))
    cards.require_all_served(trial, "result cards")
    reviews.require_all_served(trial, "reviews")


async def of_wasp_games(trial: Trial) -> None:
    answers = Answers()

    async def play_a_game(number: int, player: Client) -> str:
        seed = f"wasp{number}"
        player.send("create", opponent="none", rules="wasp", seed=seed)
        race: str = (await player.hear("race"))["race"]
        await _play_at_random(trial, player, race, 0, opening("wasp", deal_of(seed)), number)
        player.send("resign", race=race)
        await player.hear("race", status="finished")
        return race

    async def review(race: str, player: Client) -> None:
        with answers.timing():
            await _get(http, f"{node.url}/api/races/{race}/analysis", player)

    with one_node(trial) as node:
        async with _new_http() as http:
            players = await new_players(http, [node.url], 1 if trial.brief else 20)
            races = await asyncio.gather(*(play_a_game(*each) for each in enumerate(players)))
            async with _hinted(trial, node, http):
                await asyncio.gather(*map(review, races, players))
    answers.require_all_served(trial, "analyses")


@contextlib.asynccontextmanager
async def _hinted(trial: Trial, node: ServerProcess, http: ClientSession) -> AsyncIterator[None]:
    """The block is the overload. A stranger's hints are timed before it and during it."""
    [stranger] = await new_players(http, [node.url], 1)
    stranger.send("create", opponent="none", seed=winnable_deals(1)[0].seed)
    race = (await stranger.hear("race"))["race"]

    async def ask(answers: Answers) -> None:
        with answers.timing():
            stranger.send("hint", race=race)
            await stranger.hear("hint")
        await asyncio.sleep(HINT_EVERY_S)

    async def keep_asking() -> None:
        while not is_over.is_set() or not (loaded.served or loaded.refused):
            await ask(loaded)

    calm, loaded, is_over = Answers(), Answers(), asyncio.Event()
    await ask(Answers())  # The first starts a process.
    await settle(trial, [node])
    for _ in range(1 if trial.brief else 15):
        await ask(calm)
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(keep_asking())
        yield
        is_over.set()
    loaded.require_all_served(trial, "hints")
    ratio = max(loaded.served, default=0) / median(calm.served)
    trial.at_most("the slowest hint over the calm median", ratio, MOST_HINT_SLOWDOWN, spread(calm.served))
    judge_outages(trial, [node])


async def _play_a_round(trial: Trial, node: ServerProcess, racers: list[Client]) -> tuple[str, list[int]]:
    """Returns the race, and each racer's seat."""
    host = racers[0]
    host.send("host", size=len(racers), grade="easy" if trial.brief else "hard")
    party = await host.hear("party")
    for racer in racers[1:]:
        racer.send("enter", code=party["code"])
        await racer.hear("party")
    host.send("start", party=party["party"])
    while not (race := (await host.hear("party"))["race"]):
        pass
    layout = _opening_of(node, race)

    async def take_part(racer: Client) -> int:
        racer.send("join", race=race)
        state: Message = await racer.hear("race", status="running")
        seat: int = state["you"]
        await _play_at_random(trial, racer, race, seat, layout, seat)
        return seat

    seats = await asyncio.gather(*map(take_part, racers))
    for racer in racers[1:]:
        racer.send("resign", race=race)
    for racer in racers:
        await racer.hear("race", status="finished")
    return race, seats


async def _play_at_random(
    trial: Trial, player: Client, race: str, seat: int, position: Position, number: int
) -> None:
    random = Random(f"{trial.seed} {number}")
    for n in range(1, 2 if trial.brief else MOVES_EACH + 1):
        if not (moves := legal_moves(position)):
            return
        # People leave the reserve until they are stuck.
        move = random.choice([each for each in moves if each != "reserve"] or moves)
        position = play(position, move)
        player.send("act", race=race, n=n, move=move)
        await player.hear("acted", seat=seat, n=n)


def _opening_of(node: ServerProcess, race: str) -> Position:
    """Read from the database, since the server shows no face-down card."""
    with contextlib.closing(sqlite3.connect(node.database)) as database:
        [body] = database.execute("SELECT body FROM events WHERE race = ? AND seq = 1", [race]).fetchone()
    return Race.replay(race, [decode_event(body)]).opening


def _new_http() -> ClientSession:
    return ClientSession(connector=TCPConnector(limit=0), cookie_jar=DummyCookieJar())


async def _get(http: ClientSession, url: str, reader: Client) -> None:
    async with http.get(url, headers=reader.headers) as reply:
        await read_body(reply)
