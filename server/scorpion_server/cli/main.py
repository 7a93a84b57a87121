"""The entry point."""

import io
import sys

from scorpion_server.garbage import spare_the_modules


def main() -> None:
    spare_the_modules()
    # A strategy's process imports this module again, and needs no command.
    from scorpion_server.cli.app import app

    # A console or a pipe may lack a letter of a name or a path, and by then the command's work is done.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app()


if __name__ == "__main__":
    main()
