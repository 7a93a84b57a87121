"""How a command fails: with one line, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from scorpion_server.settings import SetupError


@contextmanager
def reporting_failures(status: int = 1) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(status) from None
