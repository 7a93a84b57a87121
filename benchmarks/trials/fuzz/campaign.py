"""All the fuzzing: the parsers alone, then a server on each kind of database."""

import psutil

from benchmarks.trials.fuzz.frames import FrameFuzzer
from benchmarks.trials.fuzz.moderation import fuzz_moderation
from benchmarks.trials.fuzz.parsers import fuzz_parsers
from benchmarks.trials.fuzz.requests import fuzz_bodies, fuzz_paths
from benchmarks.trials.fuzz.streams import fuzz_streams
from benchmarks.trials.fuzz.tally import cap_memory
from benchmarks.trials.trial import Trial, wait_until_none
from rig.postgres import Postgres
from rig.server import ServerProcess

SERVER_CAP_MIB = 512

_FLAGS = ("--countdown", "0", "--spectator-delay", "0.05", "--bot-pace", "0.05", "--no-rate-limits")


async def run(trial: Trial) -> None:
    inputs = 1000 if trial.brief else 100_000
    await fuzz_parsers(trial, inputs)
    with ServerProcess(trial.folder, *_FLAGS) as server:
        await _fuzz_server(trial, server, "SQLite", inputs, max(600, inputs // 5))
    # PostgreSQL refuses some text and numbers that SQLite stores.
    with (
        Postgres() as postgres,
        ServerProcess(trial.folder, *_FLAGS, database_url=postgres.new_database()) as server,
    ):
        await _fuzz_server(trial, server, "PostgreSQL", inputs // 5, max(600, inputs // 10))


async def _fuzz_server(trial: Trial, server: ServerProcess, name: str, bodies: int, frames: int) -> None:
    cap_memory(server.process.pid, SERVER_CAP_MIB)
    (await fuzz_bodies(server.url, bodies, trial.seed)).report(trial, f"HTTP bodies, {name}")
    (await fuzz_paths(server.url, frames // 4, trial.seed)).report(trial, f"HTTP paths and queries, {name}")
    (await fuzz_moderation(server, frames // 2, trial.seed)).report(trial, f"reports and moderation, {name}")
    (await fuzz_streams(server.port, frames // 4, trial.seed)).report(trial, f"raw socket streams, {name}")
    fuzzer = FrameFuzzer(server.url, trial.seed)
    await fuzzer.run(frames)
    fuzzer.tally.report(trial, f"frames through sockets, {name}")
    trial.figures[f"answers to those, {name}"] = ", ".join(
        f"{count:,} {answer}" for answer, count in fuzzer.answers.most_common()
    )
    trial.require(fuzzer.answers["Acted"] > 0, f"{name}: the frames did not reach running races.")
    trial.require(fuzzer.answers["PartyState"] > 0, f"{name}: the frames did not reach a party.")
    await wait_until_none(lambda: ["a closed socket is kept"] * _sockets_kept(server))
    outages = server.metric("scorpion_outages_total")
    trial.figures[f"outages, {name}"] = f"{outages:.0f}"
    trial.require(not outages, f"{name}: the server let go of its races.")
    trial.failures += dict.fromkeys(line.partition(", ")[2] or line for line in server.logged_errors())


def _sockets_kept(server: ServerProcess) -> int:
    """Beyond those of the bot worker, which has one for each seat that it has played in one round."""
    children = psutil.Process(server.process.pid).children()
    links = (link for child in children for link in child.net_connections("tcp"))
    workers = sum(bool(link.raddr) and link.raddr[1] == server.port for link in links)
    return int(server.metric("scorpion_sockets")) - workers
