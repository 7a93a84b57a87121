"""Random blind races, in which every frame is held against what its viewer may know."""

import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion_core.rules.board import board_of
from scorpion_core.wire.client_messages import Focus, Join, Resign, Watch
from tests.server.races.playing import field_of
from tests.server.rooms.fakes import FakeSubscriber, RaceTable
from tests.support.client import LINE, WINNABLE

CARD = re.compile(r"(?<![A-Za-z0-9])[A2-9TJQK][SHDC](?![A-Za-z0-9])")
STEPS = ("play", "play", "play", "undo", "solve", "resign", "watch", "focus", "wait", "reload")


def cards_in(value):
    return set(CARD.findall(json.dumps(value)))


class BlindRace:
    def __init__(self, count):
        self.table = RaceTable(field_of(count, boards="blind"))
        self.racers = [FakeSubscriber(f"p{seat}") for seat in range(count)]
        self.spectators = [FakeSubscriber(), FakeSubscriber("stranger")]
        self.opening = cards_in(board_of(self.table.race.opening).columns)
        self.turned = [set(self.opening) for _ in self.racers]
        self._connect()

    def take(self, step, seat, amount):
        table, racer = self.table, self.racers[seat]
        done = len(table.race.seats[seat].play.game.line)
        if step in ("play", "solve", "undo"):
            for move in {"play": LINE[done : done + amount], "solve": LINE[done:], "undo": ["undo"]}[step]:
                table.play(racer, [move])
                self.turned[seat] |= cards_in(board_of(table.race.seats[seat].play.game.position).columns)
                self.check()
        elif step == "resign":
            table.ask(racer, Resign)
        elif step == "wait":
            table.wait(amount * 10_000)
        elif step == "reload":
            self.table = RaceTable(table.journal, now=table.time)
            self._connect()
        else:
            for viewer in (*self.racers, *self.spectators):
                table.ask(viewer, *((Focus, [seat]) if step == "focus" else (Watch,)))
        self.check()

    def check(self):
        race = self.table.race
        for seat, viewer in (*enumerate(self.racers), *((None, each) for each in self.spectators)):
            frames, viewer.messages = viewer.messages, []
            if race.finish:
                continue
            assert json.dumps(WINNABLE) not in json.dumps(frames)
            if seat is not None and not race.seats[seat].is_playing:
                continue
            assert cards_in(frames) <= (self.opening if seat is None else self.turned[seat])
            assert all(frame["seat"] == seat for frame in frames if frame.get("move"))

    def _connect(self):
        for racer in self.racers:
            self.table.ask(racer, Join)
        for spectator in self.spectators:
            self.table.ask(spectator, Focus, [0])


@settings(max_examples=60, deadline=None)
@given(
    st.integers(2, 5),
    st.lists(
        st.tuples(st.sampled_from(STEPS), st.integers(0, 4), st.integers(1, 15)), min_size=5, max_size=20
    ),
)
def test_until_the_end_only_a_seat_that_is_done_learns_a_card_that_it_has_not_turned(count, steps):
    race = BlindRace(count)
    for step, seat, amount in steps:
        race.take(step, seat % count, amount)
