"""Spoiled HTTP bodies, paths and queries, sent to a real server."""

import asyncio
from random import Random
from typing import Any
from urllib.parse import quote

import aiohttp
from yarl import URL

from benchmarks.trials.fuzz.damage import ODD_NUMBERS, ODD_TEXTS, random_text, spoiled
from benchmarks.trials.fuzz.tally import Tally
from benchmarks.trials.sockets import new_guest, new_http
from scorpion_server.ids import new_id

CALLERS = 4
PASSWORD = "correct horse"

#: Each route with its weight. A sound password costs a fifth of a second, so few bodies carry one.
_POSTS = {
    "session": 40,
    "me/name": 40,
    "account": 12,
    "me/password": 4,
    "me/delete": 3,
    "login": 1,
    "recover": 6,
    "me/recovery": 2,
    "me/bots": 6,
}
_GETS = (
    *("/api/races/{}", "/api/races/{}/analysis", "/api/players/{}", "/api/players/{}/games", "/race/{}"),
    *("/api/players/x/games?before={}", "/api/players/x/games?before={}-x", "/static/{}", "/api/{}", "/{}"),
    *(f"/api/leaderboard?board=daily&{name}={{}}" for name in ("day", "page", "rules", "period")),
    "/api/leaderboard?board={}",
    *("/api/daily?month={}", "/api/daily/{}", "/api/races/{}/tries", "/api/races/{}/win", "/daily/{}"),
    *("/api/races/x/win?seat={}", "/beat/{}", "/beat/x?seat={}", "/review/{}", "/player/{}", "/party/{}"),
    *("/join/{}", "/previews/{}.png", "/previews/beat-{}.png", "/previews/daily-{}.png"),
    *("/api/leaderboard?board=bots&page={}", "/api/schema.json?{}", "/api/me/bots/{}/renew"),
    *("/api/parties/{}", "/api/parties/{}?format=csv", "/api/parties/x?format={}", "/join/{}/qr.svg"),
    "/api/me/parties",
)


async def fuzz_bodies(url: str, inputs: int, seed: int) -> Tally:
    tally = Tally()
    async with new_http() as http, asyncio.TaskGroup() as tasks:
        for caller in range(CALLERS):
            tasks.create_task(_post_bodies(http, url, inputs // CALLERS, Random(f"{seed}:{caller}"), tally))
    return tally


async def fuzz_paths(url: str, inputs: int, seed: int) -> Tally:
    random, tally = Random(seed), Tally()
    async with new_http() as http:
        for _ in range(inputs):
            odd = random.choice((random.choice(ODD_TEXTS), random_text(random), random.choice(ODD_NUMBERS)))
            path = random.choice(_GETS).format(quote(str(odd)[:6000], safe="", errors="surrogatepass"))
            await ask(http, "GET", url, path, None, None, tally)
    return tally


async def _post_bodies(
    http: aiohttp.ClientSession, url: str, inputs: int, random: Random, tally: Tally
) -> None:
    token = (await new_guest(http, url)).token
    member = await _new_member(http, url)
    for _ in range(inputs):
        [route] = random.choices(list(_POSTS), list(_POSTS.values()))
        body = spoiled(_sound_body(route, random), False, random)
        status = await ask(
            http, "POST", url, f"/api/{route}", member if route == "me/bots" else token, body, tally
        )
        if status == 200 and route in ("account", "me/delete"):
            token = (await new_guest(http, url)).token


async def _new_member(http: aiohttp.ClientSession, url: str) -> str:
    body = {"name": f"Owner {new_id()}", "password": PASSWORD}
    async with http.post(f"{url}/api/account", json=body, raise_for_status=True) as reply:
        return str((await reply.json())["token"])


def _sound_body(route: str, random: Random) -> dict[str, Any]:
    name = f"Player {random.randrange(1000)}"
    password = PASSWORD if random.random() < 0.02 else "short"
    match route:
        case "session":
            return {"name": name, "kind": random.choice(("guest", "bot"))}
        case "me/name" | "me/bots":
            return {"name": name}
        case "me/password":
            return {"old": PASSWORD, "new": password}
        case "recover":
            return {"name": name, "code": random_text(random), "password": PASSWORD}
        case "me/delete" | "me/recovery":
            return {"password": PASSWORD}
        case _:
            return {"name": name, "password": password}


async def ask(
    http: aiohttp.ClientSession,
    method: str,
    url: str,
    path: str,
    token: str | None,
    body: bytes | None,
    tally: Tally,
) -> int:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"} if token else None
    target = URL(url + path, encoded=True)
    async with http.request(method, target, data=body, headers=headers, allow_redirects=False) as reply:
        await reply.read()
    if reply.status >= 500:
        tally.fail(f"status {reply.status} from {method} {'/'.join(path.split('/')[:3])[:16]}", (path, body))
    elif body is not None and reply.content_type != "application/json":
        tally.fail(f"an answer in {reply.content_type}", (path, body))
    else:
        tally.outcomes[f"with status {reply.status}"] += 1
    return reply.status
