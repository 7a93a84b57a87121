"""Several nodes on one new database and one Redis."""

from contextlib import ExitStack
from pathlib import Path
from typing import Self

from rig.postgres import Postgres
from rig.redis import Redis
from rig.server import SCORPION, ServerProcess


class Cluster:
    """`with Cluster(folder, postgres, redis, 3, *flags) as cluster:`. The nodes start together."""

    def __init__(
        self, folder: Path, postgres: Postgres, redis: Redis, size: int, *flags: str, command: str = SCORPION
    ) -> None:
        self.postgres = postgres
        self.redis = redis
        self.database_url = postgres.new_database()
        self.nodes = [
            ServerProcess(
                folder, "--redis-url", redis.url, *flags, database_url=self.database_url, command=command
            )
            for _ in range(size)
        ]
        self.urls = [node.url for node in self.nodes]

    def races_of(self, node: ServerProcess) -> set[str]:
        owners: dict[str, str] = self.redis.run("HGETALL", "scorpion:owners")
        lease = node.lease
        return {race for race, owner in owners.items() if owner == lease}

    def owner_of(self, race: str) -> ServerProcess | None:
        return next((node for node in self.nodes if race in self.races_of(node)), None)

    def wait_until_healthy(self) -> None:
        for node in self.nodes:
            node.wait_until_healthy()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            for node in self.nodes:
                stack.callback(node.stop)
                node.launch()
            self.wait_until_healthy()
            self._stopping = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.close()
