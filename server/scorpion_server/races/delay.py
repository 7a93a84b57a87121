"""The boards that a blind race's spectators may see: late, and with no card that a racer has yet to turn.

Any spectator may be a racer's second tab, and a card stays where it lay however late it is shown.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice

from scorpion_core.rules.cards import Card
from scorpion_server.races.race import Play, Race

#: One turned card can free a whole game. It is shown in parts, which neither stall a node nor flood a socket.
MOST_AT_ONCE = 200
PAUSE_MS = 100


class DelayedBoards:
    """Kept up whether or not anybody watches, so that the first spectator of a long race costs no replay."""

    def __init__(self, race: Race, delay_ms: int) -> None:
        self._race = race
        self.delay_ms = delay_ms
        self.plays = [Play.start(race.opening) for _ in race.seats]
        #: The cards that each seat still playing has turned; and for each card, how many of those seats have.
        self._known = {index: set[Card]() for index in range(len(race.seats))}
        self._knowers = Counter[Card]()
        #: A seat with actions to show is in this heap, by the race time of the next, or is held at a card.
        self._queue: list[tuple[int, int]] = []
        self._held: set[int] = set()
        self._paused_until = 0
        for seat in range(len(race.seats)):
            self._count_cards(seat)
            self._enqueue(seat)
        for _ in self._advance(race.last_at):
            pass

    def note_action(self, seat: int) -> None:
        """Take in the action that this seat has just made."""
        self._count_cards(seat)
        if len(self._race.seats[seat].play.actions) == len(self.plays[seat].actions) + 1:
            self._enqueue(seat)

    def note_quit(self, seat: int) -> None:
        self._count_cards(seat)

    def catch_up(self, now: int) -> Iterator[int]:
        """Make the actions that may be shown by now, and yield the seat of each."""
        if self._race.finish:
            self._release()
        elif now < self._paused_until:
            return
        for count, seat in enumerate(islice(self._advance(now), MOST_AT_ONCE), 1):
            if count == MOST_AT_ONCE:
                self._paused_until = now + PAUSE_MS
            yield seat

    def next_due(self) -> int | None:
        if not self._queue:
            return None
        return max((self._race.zero_at or 0) + self._queue[0][0] + self.delay_ms, self._paused_until)

    def _advance(self, now: int) -> Iterator[int]:
        race = self._race
        while self._queue and (race.finish or self._queue[0][0] + self.delay_ms <= race.clock_ms(now)):
            at_ms, seat = heappop(self._queue)
            live, shown = race.seats[seat].play, self.plays[seat]
            index = len(shown.actions)
            turned = (card for card, first in live.first_turned.items() if first == index)
            if not race.finish and any(self._knowers[card] < len(self._known) for card in turned):
                self._held.add(seat)
                continue
            shown.act(live.actions[index], at_ms)
            self._enqueue(seat)
            yield seat

    def _count_cards(self, index: int) -> None:
        seat, known = self._race.seats[index], self._known[index]
        if not seat.is_playing:
            self._knowers.subtract(self._known.pop(index))
            self._release()
        elif news := seat.play.first_turned.keys() - known:
            known |= news
            self._knowers.update(news)
            if any(self._knowers[card] == len(self._known) for card in news):
                self._release()

    def _release(self) -> None:
        """Have each seat that waits for a card try again."""
        while self._held:
            self._enqueue(self._held.pop())

    def _enqueue(self, seat: int) -> None:
        times, index = self._race.seats[seat].play.times, len(self.plays[seat].actions)
        if index < len(times):
            heappush(self._queue, (times[index], seat))
