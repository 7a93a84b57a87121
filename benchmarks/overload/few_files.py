"""More visitors than the server may have open files, each with a socket and an HTTP connection."""

import asyncio
import contextlib

from benchmarks.overload.answers import Answers, read_body
from benchmarks.overload.client import Client, RefusedError, new_players
from benchmarks.overload.site import judge_outages, one_node
from benchmarks.trials.games import winnable_deals
from benchmarks.trials.sockets import new_http
from benchmarks.trials.trial import Trial


async def run(trial: Trial) -> None:
    files = 256 if trial.brief else 1024
    sockets, checks, hints = Answers(), Answers(), Answers()
    node = one_node(trial)
    node.command = ["sh", "-c", f'ulimit -n {files} && exec "$@"', "sh", *node.command]
    async with contextlib.AsyncExitStack() as visitors:
        visitors.enter_context(node)
        [player] = await new_players(await visitors.enter_async_context(new_http()), [node.url], 1)
        for _ in range(files + 50):
            http = await visitors.enter_async_context(new_http())
            with checks.timing():
                async with http.get(f"{node.url}/healthz") as reply:
                    await read_body(reply)
            with sockets.timing():
                visitor = await Client.open(node.url)
                visitors.callback(visitor.close)
                visitor.send("ping")
                try:
                    await visitor.hear("pong")
                except RefusedError:
                    visitor.close()
                    raise
        with hints.timing():
            player.send("create", opponent="none", seed=winnable_deals(1)[0].seed)
            player.send("hint", race=(await player.hear("race"))["race"])
            await player.hear("hint")
        await asyncio.to_thread(judge_outages, trial, [node])
    sockets.judge(trial, "sockets")
    checks.require_all_served(trial, "health checks")
    hints.require_all_served(trial, "first hints")
    trial.require(sockets.codes.keys() == {"server_full"}, "No socket was refused as server_full.")
    trial.require(len(node.logged("refusing sockets")) == 1, "The refusals were not logged once.")
