"""The boards of a blind race as they were a while ago, which is all that its spectators may see."""

from collections.abc import Iterator

from scorpion_server.races.race import Play, Race


class DelayedBoards:
    def __init__(self, race: Race, delay_ms: int) -> None:
        self._race = race
        self.delay_ms = delay_ms
        self.plays = [Play.start(race.opening) for _ in race.seats]

    def catch_up(self, now: int) -> Iterator[int]:
        """Make each action whose delay has passed, and yield its seat. A finished race withholds none."""
        race = self._race
        while earliest := self._earliest():
            at_ms, seat = earliest
            if not race.finish and at_ms + self.delay_ms > race.clock_ms(now):
                return
            play = self.plays[seat]
            play.act(race.seats[seat].play.actions[len(play.actions)], at_ms)
            yield seat

    def next_due(self) -> int | None:
        earliest = self._earliest()
        return (self._race.zero_at or 0) + earliest[0] + self.delay_ms if earliest else None

    def _earliest(self) -> tuple[int, int] | None:
        """The race time and the seat of the oldest action not yet shown."""
        waiting = [
            (seat.play.times[shown], index)
            for index, seat in enumerate(self._race.seats)
            if (shown := len(self.plays[index].actions)) < len(seat.play.actions)
        ]
        return min(waiting, default=None)
