"""Files of finished games."""

from collections.abc import Iterator, Mapping
from io import TextIOWrapper
from json import detect_encoding
from os import PathLike

import msgspec

from scorpion_core.records import verify as core
from scorpion_core.records.record import Record
from scorpion_core.records.verify import BadRecordError


def read_records(path: str | PathLike[str]) -> Iterator[Record]:
    """One at a time, from a file saved from `/api/games.ndjson` or `/api/races/{id}`.

    Raises BadRecordError at a line that is no record.
    """
    with open(path, "rb") as file:
        lines = TextIOWrapper(file, detect_encoding(file.peek(4)[:4]), errors="replace")
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            # A record that was saved with indentation is the whole file.
            text = line + lines.read() if line.strip() == "{" else line
            try:
                record = msgspec.json.decode(text, type=Record)
            except msgspec.DecodeError as error:
                raise BadRecordError(f"Line {number} of {path} is not a game's record: {error}") from None
            yield record


def verify(record: Record | Mapping[str, object]) -> None:
    """Check a record, or its decoded JSON, against the rules. Raises BadRecordError at the first fault."""
    core.verify(as_record(record))


def as_record(record: Record | Mapping[str, object]) -> Record:
    try:
        return record if isinstance(record, Record) else msgspec.convert(record, Record)
    except msgspec.ValidationError as error:
        raise BadRecordError(f"This is not a game's record: {error}") from None
