"""`scorpion verify`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from scorpion_core.parsing.files import decode_text
from scorpion_core.parsing.pasted import RACE_SECTIONS, find_link
from scorpion_core.records.record import Record
from scorpion_core.records.verify import BadRecordError
from scorpion_core.records.verify import verify as verify_record
from scorpion_server.cli.failures import reporting_failures
from scorpion_server.settings import SetupError


def verify(file: Annotated[str, typer.Argument(help="A record or an export; - for standard input.")]) -> None:
    """Check a downloaded record offline: commitment, deal, every action, and the result.

    The exit status is 0 if all holds, 1 if not, and 2 if the file cannot be read.
    """
    with reporting_failures(status=2):
        records = _read(file)
    failures = 0
    for record in records:
        name = record.race if record.race.isalnum() else ascii(record.race)
        try:
            verify_record(record)
        except BadRecordError as error:
            failures += 1
            typer.echo(f"{name} does not hold: {error}")
        else:
            actions = sum(len(seat.actions) for seat in record.seats)
            dealt = (
                "the seed matches its commitment and the deal" if record.seed else "the deal was a chosen one"
            )
            typer.echo(f"{name} holds: {dealt}, all {actions} actions are legal, and they give the result.")
    if not records:
        typer.echo("The export holds no games whose deal is public.")
    raise typer.Exit(1 if failures else 0)


def _read(file: str) -> list[Record]:
    try:
        value = json.loads(decode_text(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()))
    except OSError as error:
        if "://" in file and (link := find_link(file, *RACE_SECTIONS)):
            raise SetupError(
                f"That is a link, and this check works offline. Save {link.site}/api/races/{link.id} "
                "as a file, and give that."
            ) from None
        raise SetupError(f"Cannot read {file}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{file} is not JSON: {error}.") from None
    try:
        is_export = isinstance(value, dict) and "games" in value
        return (
            msgspec.convert(value["games"], list[Record]) if is_export else [msgspec.convert(value, Record)]
        )
    except msgspec.ValidationError as error:
        raise SetupError(f"{file} is not a game record: {error}.") from None
