"""One socket's search for a race, from `seek` until that race starts."""

from scorpion_core.wire.server_messages import RaceState, Seeking
from scorpion_server.clock import now_ms
from scorpion_server.cluster.coordinator import Ticket
from scorpion_server.live.client import Client
from scorpion_server.live.frames import Frame


class Seeker:
    def __init__(self, client: Client, ticket: Ticket) -> None:
        self.client = client
        self.ticket = ticket
        #: The matched race, until it starts or is aborted.
        self.race: str | None = None
        #: Since when the ticket has been out of the queue; 0 if it should go back at once.
        self.missing_since: int | None = None
        self.was_offered_a_bot = False

    @property
    def is_current(self) -> bool:
        return self.client.seeker is self and self.client.is_open

    def stop(self) -> None:
        if self.is_current:
            self.client.seeker = None

    def confirm(self) -> None:
        ticket = self.ticket
        self.client.send(Frame(Seeking(ticket.rules, ticket.rated, max(0, now_ms() - ticket.since))))

    def on_match(self, race: str) -> None:
        if self.race is None:
            self.race = race
            self.client.take_seat(race)

    def on_snapshot(self, state: RaceState) -> None:
        if state.race != self.race or state.you is None or not self.is_current:
            return
        if state.status in ("waiting", "countdown"):
            return
        if _was_let_down(state, state.you):
            self.race, self.missing_since = None, 0
            self.confirm()
        else:
            self.stop()


def _was_let_down(state: RaceState, seat: int) -> bool:
    if state.result is None or state.result.reason != "aborted":
        return False
    return state.seats[seat].ready if state.aborted_by is None else state.aborted_by != seat
