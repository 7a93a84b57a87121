"""`python -m benchmarks.overload`"""

import sys

from benchmarks.overload import (
    backup,
    bans,
    bulk,
    creates,
    daily_rush,
    deletion,
    few_files,
    lobby,
    long_games,
    reviews,
    seekers,
    whole_games,
)
from benchmarks.trials.command import run_chosen

CASES = {
    "exports": long_games.exports,
    "readers": long_games.readers,
    "bulk": bulk.run,
    "spectator": long_games.first_spectators,
    "creates": creates.on_sqlite,
    "creates-distant": creates.on_distant_postgres,
    "daily": daily_rush.run,
    "reviews": reviews.after_a_round,
    "wasp-reviews": reviews.of_wasp_games,
    "deletion": deletion.run,
    "backup": backup.run,
    "files": few_files.run,
    "seekers": seekers.run,
    "lobby": lobby.run,
    "bans": bans.run,
    "games": whole_games.run,
}


def main(argv: list[str] | None = None) -> int:
    return run_chosen("benchmarks.overload", CASES, argv)


if __name__ == "__main__":
    sys.exit(main())
