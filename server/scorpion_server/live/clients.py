"""All the sockets of this node."""

from collections.abc import Container
from typing import Generic, TypeVar

from scorpion_core.wire.server_messages import Assign
from scorpion_server.live.client import Client
from scorpion_server.live.frames import Frame

C = TypeVar("C", bound=Client)


class Clients(Generic[C]):
    def __init__(self) -> None:
        self.by_id: dict[int, C] = {}
        self._workers: list[C] = []

    def add(self, client: C) -> None:
        self.by_id[client.id] = client
        if client.is_worker:
            self._workers.append(client)

    def remove(self, client: C) -> None:
        del self.by_id[client.id]
        if client.is_worker:
            self._workers.remove(client)

    def assign(self, assignment: Assign) -> bool:
        """Offer a race to the next worker in turn. False if none is connected here."""
        if self._workers:
            self._workers.append(self._workers.pop(0))
            self._workers[-1].send(Frame(assignment))
        return bool(self._workers)

    def followed_races(self) -> set[str]:
        return {race for client in self.by_id.values() for race in client.follows}

    def lose(self, races: Container[str] | None = None) -> None:
        """Tell the followers of these races, or of all, that their rooms are gone."""
        for client in list(self.by_id.values()):
            for race in [race for race in client.follows if races is None or race in races]:
                client.lose(race)

    def follow_again(self) -> None:
        for client in list(self.by_id.values()):
            client.follow_again()
