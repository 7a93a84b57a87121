"""Group commit: the events of all races are stored together, and only then is anyone told."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from scorpion_server.live.frames import Follower, Frame
from scorpion_server.live.lease import Lease
from scorpion_server.metrics import Metrics
from scorpion_server.races.events import Event, Moved, encode_event
from scorpion_server.races.race import Race
from scorpion_server.races.summary import MILESTONES, Summary, summary_of
from scorpion_server.store import journal
from scorpion_server.store.database import MOST_DIRECT_ROWS, Database


class Batch:
    __slots__ = ("actions", "is_stored", "news", "summaries", "values")

    def __init__(self) -> None:
        #: Rows of `events`, end to end.
        self.values: list[object] = []
        self.summaries: list[Summary] = []
        self.actions = 0
        self.news: list[tuple[Sequence[Follower], Frame]] = []
        self.is_stored = False


class Journal:
    def __init__(self, database: Database, lease: Lease, metrics: Metrics) -> None:
        self._database = database
        self._lease = lease
        self._metrics = metrics
        self._loop = asyncio.get_running_loop()
        self._open = Batch()
        self._is_busy = False
        self._began_at = 0.0

    def record(self, race: Race, events: Sequence[Event]) -> Batch:
        """Queue the events that were just applied to a race, and return the batch that will store them."""
        batch = self._open
        seq = race.seq - len(events)
        for event in events:
            seq += 1
            batch.values += (race.id, seq, encode_event(event))
            if type(event) is Moved:
                batch.actions += 1
            elif isinstance(event, MILESTONES):
                batch.summaries.append(summary_of(race))
        if not self._is_busy:
            self._schedule()
        return batch

    def tell(self, after: Batch | None, followers: Sequence[Follower], frame: Frame) -> None:
        if after is not None and not after.is_stored:
            after.news.append((followers, frame))
        elif self._lease.held:
            for follower in followers:
                follower.send(frame)

    async def drain(self) -> None:
        while self._is_busy and self._lease.held:  # noqa: ASYNC110 - an event would cost every commit
            await asyncio.sleep(0.005)

    def _schedule(self) -> None:
        """A batch is all that happens in one turn of the loop, or during the commit before it."""
        self._is_busy = True
        self._loop.call_soon(self._commit)

    def _commit(self) -> None:
        if not self._lease.held:
            return
        batch, self._open = self._open, Batch()
        self._began_at = monotonic()
        storing: asyncio.Future[None]
        if batch.summaries or len(batch.values) > 3 * MOST_DIRECT_ROWS:
            storing = asyncio.create_task(self._database.write(journal.append, batch.values, batch.summaries))
        else:
            storing = self._database.append_events(batch.values)
        storing.add_done_callback(lambda done: self._committed(batch, done))

    def _committed(self, batch: Batch, storing: asyncio.Future[None]) -> None:
        if storing.cancelled():
            return
        if error := storing.exception():
            self._lease.fail(error)
        if not self._lease.held:
            return
        self._metrics.commit.observe(monotonic() - self._began_at)
        self._metrics.actions.inc(batch.actions)
        # Sending can add to the news, when a socket answers a frame with a request of its own.
        for followers, frame in batch.news:
            for follower in followers:
                follower.send(frame)
        batch.is_stored = True
        # A quiet room goes on pointing at its last batch.
        batch.news, batch.values, batch.summaries = [], [], []
        self._is_busy = False
        if self._open.values:
            self._schedule()
