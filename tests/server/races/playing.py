"""Races for tests of the pure machine: no socket, no clock."""

from scorpion_server.races import commands
from scorpion_server.races.deadlines import step
from scorpion_server.races.events import Entrant, Opened, Started
from scorpion_server.races.race import Race
from tests.support.race_options import race_options

LIMIT_MS = 600_000


def opened(mode="friend", other=None, **options):
    if mode == "solo":
        return Opened(0, "first", race_options(mode, **options), (Entrant("ann"),))
    options = {"limit_ms": LIMIT_MS, "countdown_ms": 3000, "invite": None if other else "key", **options}
    return Opened(0, "first", race_options(mode, **options), (Entrant("ann"), other))


def solo():
    return Race.replay("r", [opened("solo"), Started(0)])


def running(**options):
    """A race whose clock read zero at 3000."""
    race = Race.open("r", opened(other=Entrant("bob"), **options))
    commands.ready(race, 0, 0)
    commands.ready(race, 1, 0)
    step(race, 3000)
    return race


def play(race, seat, moves, at):
    for move in moves:
        commands.act(race, seat, len(race.seats[seat].play.actions) + 1, move, at)


def field_of(count, **options):
    """The events of a race of so many, p0 and on, whose clock read zero at 0."""
    options = race_options("friend", **{"limit_ms": LIMIT_MS, "grace_ms": 60_000, **options})
    return [Opened(0, "first", options, tuple(Entrant(f"p{seat}") for seat in range(count))), Started(0)]
