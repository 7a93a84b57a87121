"""`python -m benchmarks.overload`"""

import sys

from benchmarks.overload import bans, creates, lobby, long_games, seekers, whole_games
from benchmarks.trials.command import run_chosen

CASES = {
    "exports": long_games.exports,
    "readers": long_games.readers,
    "spectator": long_games.first_spectators,
    "creates": creates.on_sqlite,
    "creates-distant": creates.on_distant_postgres,
    "seekers": seekers.run,
    "lobby": lobby.run,
    "bans": bans.run,
    "games": whole_games.run,
}


def main(argv: list[str] | None = None) -> int:
    return run_chosen("benchmarks.overload", CASES, argv)


if __name__ == "__main__":
    sys.exit(main())
