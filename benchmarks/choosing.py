"""The command line of a benchmark that has parts."""

import argparse
from collections.abc import Collection


def parse_with_names(
    parser: argparse.ArgumentParser, what: str, known: Collection[str], argv: list[str] | None = None
) -> argparse.Namespace:
    """Its `names` are the parts that were asked for, or all."""
    parser.add_argument(
        "names", nargs="*", metavar=what.upper(), help=f"any of {', '.join(known)}; by default all"
    )
    options = parser.parse_args(argv)
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no {what} named {unknown[0]}; choose from {', '.join(known)}")
    options.names = options.names or list(known)
    return options
