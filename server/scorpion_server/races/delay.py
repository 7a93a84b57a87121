"""The boards of a blind race as they were a while ago, which is all that its spectators may see."""

from collections import deque
from collections.abc import Iterator

from scorpion_server.races.race import Play, Race


class DelayedBoards:
    """Kept up whether or not anybody watches, so that the first spectator of a long race costs no replay."""

    def __init__(self, race: Race, delay_ms: int) -> None:
        self._race = race
        self.delay_ms = delay_ms
        self.plays = [Play.start(race.opening) for _ in race.seats]
        #: The race time and the seat of each action not yet shown, oldest first.
        self._withheld = deque(
            sorted((at_ms, index) for index, seat in enumerate(race.seats) for at_ms in seat.play.times)
        )
        for _ in self.catch_up(race.last_at):
            pass

    def withhold(self, seat: int) -> None:
        """Note the action that this seat has just made."""
        self._withheld.append((self._race.seats[seat].play.times[-1], seat))

    def catch_up(self, now: int) -> Iterator[int]:
        """Make each action whose delay has passed, and yield its seat. A finished race withholds none."""
        race = self._race
        while self._withheld and (race.finish or self._withheld[0][0] + self.delay_ms <= race.clock_ms(now)):
            at_ms, seat = self._withheld.popleft()
            play = self.plays[seat]
            play.act(race.seats[seat].play.actions[len(play.actions)], at_ms)
            yield seat

    def next_due(self) -> int | None:
        return (self._race.zero_at or 0) + self._withheld[0][0] + self.delay_ms if self._withheld else None
