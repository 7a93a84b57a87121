"""Spoiled reports and acts, from a moderator and from somebody who is none."""

import asyncio
from random import Random
from typing import Any
from urllib.parse import quote

import aiohttp

from benchmarks.trials.fuzz.damage import ODD_NUMBERS, ODD_TEXTS, spoiled
from benchmarks.trials.fuzz.requests import PASSWORD, ask
from benchmarks.trials.fuzz.tally import Tally
from benchmarks.trials.sockets import new_http
from rig.server import SCORPION, ServerProcess

_NAME = "Fuzzing Judge"
_ACTS = ("dismiss", "rename", "ban", "unban", "void", "unvoid")
_GAME = {
    "ref": "fuzz",
    "rules": "classic",
    "seed": "1",
    "actions": [{"move": "reserve", "at_ms": 1}],
    "clock_ms": 1,
    "finished_at": 0,
}


async def fuzz_moderation(server: ServerProcess, inputs: int, seed: int) -> Tally:
    random, tally, url = Random(seed), Tally(), server.url
    async with new_http() as http:
        moderator = (await _post(http, f"{url}/api/account", {"name": _NAME, "password": PASSWORD}))["token"]
        stranger, suspect = [await _post(http, f"{url}/api/session", {}) for _ in range(2)]
        game = await _post(http, f"{url}/api/offline/games", _GAME, suspect["token"])
        await _appoint(server)
        sound = {"player": suspect["player"]["id"], "race": game["race"], "name": "Renamed", "why": "A test"}
        for _ in range(inputs):
            token = random.choices((moderator, stranger["token"], None), (6, 1, 1))[0]
            method, path, body = _request(sound, random)
            status = await ask(http, method, url, path, token, body, tally)
            if token != moderator and path != "/api/reports" and status not in (401, 403):
                tally.fail(f"status {status} from {path[:24]} for no moderator", (path, body))
        if not (await _log(http, url, moderator))[1:]:
            tally.fail("no act reached the log", inputs)
    return tally


def _request(sound: dict[str, Any], random: Random) -> tuple[str, str, bytes | None]:
    match route := random.choice((*_ACTS, "reports", "reports", "queue", "log", "player")):
        case "queue" | "log" | "player":
            odd = quote(
                str(random.choice((*ODD_TEXTS, *ODD_NUMBERS)))[:2000], safe="", errors="surrogatepass"
            )
            return "GET", f"/api/moderation/{route}?{'id' if route == 'player' else 'before'}={odd}", None
        case "reports":
            report = {**sound, "reason": random.choice(("name", "cheating"))}
            return "POST", "/api/reports", spoiled(report, False, random)
        case _:
            return "POST", f"/api/moderation/{route}", spoiled(dict(sound), False, random)


async def _appoint(server: ServerProcess) -> None:
    arguments = ("moderator", _NAME, "--database-url", server.database_url)
    process = await asyncio.create_subprocess_exec(SCORPION, *arguments, stdout=asyncio.subprocess.DEVNULL)
    await process.wait()


async def _post(http: aiohttp.ClientSession, address: str, body: object, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else None
    async with http.post(address, json=body, headers=headers, raise_for_status=True) as reply:
        return await reply.json()


async def _log(http: aiohttp.ClientSession, url: str, token: str) -> Any:
    headers = {"Authorization": f"Bearer {token}"}
    async with http.get(f"{url}/api/moderation/log", headers=headers, raise_for_status=True) as reply:
        return (await reply.json())["entries"]
