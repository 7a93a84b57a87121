"""Fetches the final records and statistics over HTTP, audits them, and adds up the figures."""

from collections.abc import Sequence
from statistics import median
from typing import Any

import aiohttp
import msgspec

from benchmarks.trials.chaos.audit import Standing, faults_of_player, faults_of_race
from benchmarks.trials.chaos.crowd import Crowd
from benchmarks.trials.chaos.parties import faults_of_party
from benchmarks.trials.sockets import Guest, new_http
from benchmarks.trials.trial import Trial
from scorpion_core.records.record import Record
from scorpion_core.wire.server_messages import PartyState


async def judge(trial: Trial, crowd: Crowd, url: str) -> None:
    stored = solved = 0
    async with new_http() as http:
        for ledger in crowd.ledgers:
            record = msgspec.convert(await get_json(http, f"{url}/api/races/{ledger.race}"), Record)
            trial.failures += [f"Race {ledger.race}: {fault}" for fault in faults_of_race(ledger, record)]
            stored += sum(len(seat.actions) for seat in record.seats)
            solved += record.result.reason == "solved"
        for guest in crowd.guests:
            faults = faults_of_player(await _standing(http, url, guest), crowd.ledgers)
            trial.failures += [f"Player {guest.player.id}: {fault}" for fault in faults]
        await _judge_parties(trial, crowd, http, url)
    acknowledged = sum(len(ledger.acknowledgements) for ledger in crowd.ledgers)
    trial.figures |= {
        "connections cut": f"{crowd.cuts:,}",
        "races": f"{len(crowd.ledgers):,}, of which {solved:,} solved",
        "actions": f"{stored:,} stored, {acknowledged:,} acknowledged by `acted`, {crowd.resends:,} resent",
    }


async def _judge_parties(trial: Trial, crowd: Crowd, http: aiohttp.ClientSession, url: str) -> None:
    rounds: list[Record] = []
    for ledger in crowd.parties:
        final = msgspec.convert(await get_json(http, f"{url}/api/parties/{ledger.party}"), PartyState)
        records = [
            msgspec.convert(await get_json(http, f"{url}/api/races/{race}"), Record) for race in final.rounds
        ]
        trial.failures += {
            f"Party {ledger.party}: {fault}" for fault in faults_of_party(ledger, final, records)
        }
        rounds += records
    for guest in (guest for group in crowd.groups for guest in group):
        own = [each.race for each in rounds if any(seat.player == guest.player for seat in each.seats)]
        standing, me = await _standing(http, url, guest), await get_json(http, f"{url}/api/me", guest)
        trial.require(
            (sorted(standing.history), standing.played, standing.unfinished, me["parties"])
            == (sorted(own), len(own), [], []),
            f"Player {guest.player.id} has a round or a party that no table knows of.",
        )
    trial.figures["parties"] = f"{len(crowd.parties):,}, with {len(rounds):,} rounds"


def spread(seconds: Sequence[float]) -> str:
    return f"median {median(seconds):.1f} s, worst {max(seconds):.1f} s, of {len(seconds):,}"


async def _standing(http: aiohttp.ClientSession, url: str, guest: Guest) -> Standing:
    stats = (await get_json(http, f"{url}/api/players/{guest.player.id}"))["stats"]
    history = await history_of(http, url, guest)
    unfinished = [game["race"] for game in (await get_json(http, f"{url}/api/me", guest))["games"]]
    return Standing(guest.player.id, stats["races_played"], stats["races_won"], history, unfinished)


async def history_of(http: aiohttp.ClientSession, url: str, guest: Guest) -> list[str]:
    history, before = [], ""
    while before is not None:
        page = await get_json(http, f"{url}/api/players/{guest.player.id}/games?before={before}", guest)
        history += [game["race"] for game in page["games"]]
        before = page["next"]
    return history


async def get_json(http: aiohttp.ClientSession, url: str, caller: Guest | None = None) -> Any:
    headers = {"Authorization": f"Bearer {caller.token}"} if caller else None
    async with http.get(url, headers=headers, raise_for_status=True) as reply:
        return await reply.json()
