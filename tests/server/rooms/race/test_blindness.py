"""Blind races, in which every frame is held against what its viewer may know, and against what it is owed."""

import json
import re

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion_core.rules.board import board_of
from scorpion_core.wire.client_messages import Focus, Join, Resign, Watch
from scorpion_server.races.delay import MOST_AT_ONCE, PAUSE_MS
from scorpion_server.races.events import Entrant, Started
from tests.server.races.playing import field_of, opened
from tests.server.rooms.fakes import FakeSubscriber, RaceTable
from tests.support.client import LINE, WINNABLE

CARD = re.compile(r"(?<![A-Za-z0-9])[A2-9TJQK][SHDC](?![A-Za-z0-9])")
MOVES = ("play", "play", "play", "all play", "undo", "restart", "reserve", "solve")
STEPS = (*MOVES, "resign", "watch", "wait", "wait", "reload")
DELAY_MS = 60_000


def cards_in(value):
    return set(CARD.findall(json.dumps(value)))


def board_in(position):
    return msgspec.to_builtins(board_of(position))


class BlindRace:
    def __init__(self, count):
        self.table = RaceTable(field_of(count, boards="blind"))
        self.racers = [FakeSubscriber(f"p{seat}") for seat in range(count)]
        self.spectators = [FakeSubscriber(), FakeSubscriber("stranger")]
        opening = board_in(self.table.race.opening)
        self.turned = [cards_in(opening) for _ in self.racers]
        #: By seat, the time, the board and its cards after each action.
        self.histories = [[(-DELAY_MS, opening, cards_in(opening))] for _ in self.racers]
        self.shown = {}
        self._connect()

    def take(self, step, seat, amount):
        table = self.table
        line = table.race.seats[seat].play.game.kept_moves
        if step == "all play":
            for each in range(len(self.racers)):
                self.take("play", each, amount)
        elif step in ("play", "solve"):
            done = len(line) if list(line) == list(LINE[: len(line)]) else None
            rest = LINE[done:] if done is not None else ["restart", *LINE]
            self._play(seat, rest[:amount] if step == "play" else rest)
        elif step in MOVES:
            self._play(seat, [step])
        elif step == "resign":
            table.ask(self.racers[seat], Resign)
        elif step == "wait":
            table.wait(amount * 10_000)
        elif step == "reload":
            self.table = RaceTable(table.journal, now=table.time)
            self._connect()
        else:
            for viewer in (*self.racers, *self.spectators):
                table.ask(viewer, Watch)
        self.check()
        self.check_that_no_board_lags()

    def check(self):
        race = self.table.race
        for seat, viewer in (*enumerate(self.racers), *((None, each) for each in self.spectators)):
            frames, viewer.messages = viewer.messages, []
            if seat is None:
                self._follow(viewer, frames)
            if race.finish:
                continue
            assert json.dumps(WINNABLE) not in json.dumps(frames)
            if seat is None:
                assert cards_in(frames) <= self._known_to_all()
                for frame in filter(lambda frame: frame.get("move"), frames):
                    assert frame["type"] == "replayed"
                    assert frame["n"] <= self._last_allowed(frame["seat"])
            elif race.seats[seat].is_playing:
                assert cards_in(frames) <= self.turned[seat]
                assert all(frame["seat"] == seat for frame in frames if frame.get("move"))

    def check_that_no_board_lags(self):
        for _ in range(3):
            self.table.wait(PAUSE_MS)
            self.check()
        for (_, seat), board in self.shown.items():
            assert board == self.histories[seat][self._last_allowed(seat)][1]

    def _known_to_all(self):
        seats = zip(self.table.race.seats, self.turned, strict=True)
        return set.intersection(*(turned for seat, turned in seats if seat.is_playing))

    def _last_allowed(self, seat):
        history = self.histories[seat]
        if not self.table.race.finish:
            known = self._known_to_all()
            for n, (at, _, cards) in enumerate(history):
                if at + DELAY_MS > self.table.time or not cards <= known:
                    return n - 1
        return len(history) - 1

    def _play(self, seat, moves):
        play = self.table.race.seats[seat].play
        for move in moves:
            self.table.play(self.racers[seat], [move])
            if len(play.actions) == len(self.histories[seat]):
                board = board_in(play.game.position)
                self.histories[seat].append((self.table.time, board, cards_in(board)))
                self.turned[seat] |= cards_in(board)
            self.check()

    def _follow(self, viewer, frames):
        for frame in frames:
            if frame["type"] == "race":
                self.shown |= {(viewer, seat): each["board"] for seat, each in enumerate(frame["seats"])}
            elif frame["type"] == "replayed":
                self.shown[viewer, frame["seat"]] = frame["board"]

    def _connect(self):
        for racer in self.racers:
            self.table.ask(racer, Join)
        for viewer in (*self.racers, *self.spectators):
            self.table.ask(viewer, Focus, list(range(len(self.racers))))


@settings(max_examples=60, deadline=None)
@given(
    st.integers(2, 4),
    st.lists(
        st.tuples(st.sampled_from(STEPS), st.integers(0, 3), st.integers(1, 15)), min_size=5, max_size=20
    ),
)
def test_a_spectator_gets_just_the_late_actions_whose_cards_every_playing_seat_has_turned(count, steps):
    race = BlindRace(count)
    for step, seat, amount in steps:
        race.take(step, seat % count, amount)


def watched(events, *names):
    table = RaceTable(events)
    racers = [table.ask(FakeSubscriber(name), Join) for name in names]
    return table, table.ask(FakeSubscriber(), Focus, [0]), *racers


def replayed(spectator):
    return [each["move"] for each in spectator.got("replayed") if each["seat"] == 0]


def test_a_board_waits_for_the_last_of_a_hundred_to_turn_its_card_or_stop():
    table, spectator, *racers, last = watched(field_of(100, boards="blind"), *(f"p{n}" for n in range(100)))
    for racer in racers:
        table.play(racer, ["reserve", "restart"])
    table.wait(2 * DELAY_MS)
    assert replayed(spectator) == []
    table.ask(last, Resign)
    assert replayed(spectator) == ["reserve", "restart"]


def test_a_board_waits_for_a_ghost_as_for_anybody():
    ghost = Entrant("bob", recording=(("reserve", 100_000), ("undo", 500_000)))
    table, spectator, ann = watched([opened("ghost", ghost, boards="blind"), Started(0)], "ann")
    table.play(ann, ["reserve"])
    table.wait(99_999)
    assert replayed(spectator) == []
    table.wait(1)
    assert replayed(spectator) == ["reserve"]


def test_a_long_game_that_one_card_frees_is_shown_in_parts():
    table, spectator, ann, bob = watched(field_of(2, boards="blind"), "p0", "p1")
    moves = ["reserve", "undo"] * MOST_AT_ONCE
    table.play(ann, moves)
    table.wait(2 * DELAY_MS)
    table.play(bob, ["reserve"])
    assert replayed(spectator) == moves[:MOST_AT_ONCE]
    table.wait(PAUSE_MS)
    assert replayed(spectator) == moves
