"""The worker that a server starts for itself: `scorpion bot` without a command line's memory and start-up."""

import logging
import os
import sys

from scorpion_bot.client.thinkers import LevelThinker
from scorpion_bot.errors import BotError
from scorpion_bot.running import run_until_stopped, serve_races


def main(url: str, pace: str) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        # Standard input closes however the server ends, even by SIGKILL.
        run_until_stopped(
            serve_races(url, os.environ["SCORPION_BOT_TOKEN"], float(pace), LevelThinker()),
            exit_with_stdin=True,
        )
    except BotError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
