"""Two nodes far from PostgreSQL, one of which is killed each time that many games end together."""

import asyncio
from collections.abc import Sequence
from random import Random

import aiohttp
import msgspec

from benchmarks.trials.chaos.verdict import get_json, history_of
from benchmarks.trials.counting.audit import Counted, faults_of_count
from benchmarks.trials.counting.players import Player, RatedRacer, Soloist
from benchmarks.trials.sockets import Guest, new_guest, new_http
from benchmarks.trials.trial import PATIENCE_S, Trial, wait_until_none
from rig.cluster import Cluster
from rig.distance import DistantPostgres
from rig.redis import Redis
from rig.server import QUICK
from scorpion_core.records.record import Record
from scorpion_core.records.verify import verify

#: The finishes are spread over this time, and the kill comes at some moment in it.
CUE_WINDOW_S = 0.3


async def run(trial: Trial) -> None:
    racers, soloists, kills = (2, 2, 1) if trial.brief else (12, 12, 5)
    random = Random(trial.seed)
    with (
        DistantPostgres() as postgres,
        Redis() as redis,
        Cluster(trial.folder, postgres, redis, 2, *QUICK, "--no-bots") as cluster,
    ):
        trial.figures["round trip to PostgreSQL"] = f"{postgres.round_trip_ms():.1f} ms"
        url, urls = cluster.urls[0], cluster.urls
        async with new_http() as http:
            members = [await _new_member(http, url, f"Racer {number}") for number in range(racers)]
            guests = [await new_guest(http, url) for _ in range(soloists)]
        players: list[Player] = [RatedRacer(each, urls, Random(random.random())) for each in members]
        players += [Soloist(each, urls, Random(random.random()), not trial.brief) for each in guests]
        async with asyncio.timeout(None) as deadline, asyncio.TaskGroup() as tasks:
            for player in players:
                tasks.create_task(player.keep_playing())
            cued = [await _kill_amid_finishes(cluster, players, random) for _ in range(kills)]
            for player in players:
                player.is_leaving = True
                player.cue.set()
            deadline.reschedule(asyncio.get_running_loop().time() + PATIENCE_S)
        trial.figures["SIGKILLs"] = (
            f"{kills}, each within {CUE_WINDOW_S} s of {min(cued)} to {max(cued)} finishes"
        )
        await _judge(trial, players, url)
    for node in cluster.nodes:
        trial.failures += node.logged_errors()


async def _kill_amid_finishes(cluster: Cluster, players: Sequence[Player], random: Random) -> int:
    """Returns how many games were told to end."""

    def poised(kind: type[Player]) -> list[Player]:
        return [each for each in players if isinstance(each, kind) and each.is_poised]

    await wait_until_none(
        lambda: [
            f"no {kind.__name__} is about to finish" for kind in (RatedRacer, Soloist) if not poised(kind)
        ]
    )
    # A ranked win takes longer than a failover, so half of them are kept for the next kill.
    cued = poised(RatedRacer) + poised(Soloist)[::2]
    for player in cued:
        asyncio.get_running_loop().call_later(random.uniform(0, CUE_WINDOW_S), player.cue.set)
    counts = {player: len(player.finishes) for player in cued}
    node = max(cluster.nodes, key=lambda node: len(cluster.races_of(node)))
    await asyncio.sleep(random.uniform(CUE_WINDOW_S / 3, CUE_WINDOW_S))
    node.kill()
    await asyncio.to_thread(node.start)
    await wait_until_none(
        lambda: [
            f"{each.guest.player.id} has no result" for each in cued if len(each.finishes) == counts[each]
        ]
    )
    return len(cued)


async def _judge(trial: Trial, players: Sequence[Player], url: str) -> None:
    async with new_http() as http:
        for player in players:
            faults = [
                *player.complaints,
                *faults_of_count(await _counted(http, url, player.guest), player.finishes),
            ]
            for finish in player.finishes:
                record = msgspec.convert(await get_json(http, f"{url}/api/races/{finish.race}"), Record)
                verify(record)
                if record.result != finish.result:
                    faults.append(f"was told {finish.result}, but the record has {record.result}")
            trial.failures += [f"Player {player.guest.player.id}: {fault}" for fault in faults]
    games = {finish.race: finish for player in players for finish in player.finishes}.values()
    rated = sum(bool(each.result.ratings) for each in games)
    ranked = sum(each.ranked and each.result.score is not None for each in games)
    trial.figures["games"] = f"{len(games):,}, of which {rated:,} rated races and {ranked:,} ranked wins"
    trial.require(rated > 0, "No race was rated.")
    trial.require(ranked > 0 or trial.brief, "No win was ranked.")


async def _counted(http: aiohttp.ClientSession, url: str, guest: Guest) -> Counted:
    profile = await get_json(http, f"{url}/api/players/{guest.player.id}")
    rows = [
        (await get_json(http, f"{url}/api/leaderboard?board={board}", guest))["you"]
        for board in ("score", "rating")
    ]
    rating, listed_score, listed_rating = (each and each["value"] for each in (profile["rating"], *rows))
    past_ratings = [each["value"] for each in profile["ratings"]]
    history = await history_of(http, url, guest)
    return Counted(profile["stats"], history, rating, past_ratings, listed_score, listed_rating)


async def _new_member(http: aiohttp.ClientSession, url: str, name: str) -> Guest:
    body = {"name": name, "password": "a long enough password"}
    async with http.post(f"{url}/api/account", json=body, raise_for_status=True) as reply:
        return msgspec.json.decode(await reply.read(), type=Guest)
