"""Analyses, kept as JSON, with facts and no sentences."""

from sqlalchemy import Connection, select

from scorpion_server.store.inserts import upsert
from scorpion_server.store.schema import analyses


def analysis_of(connection: Connection, race: str, seat: int | None) -> bytes | None:
    body: bytes | None = connection.scalar(select(analyses.c.body).where(analyses.c.race == _key(race, seat)))
    return body


def save_analysis(connection: Connection, race: str, seat: int | None, body: bytes) -> None:
    upsert(connection, analyses, [{"race": _key(race, seat), "body": body}])


def _key(race: str, seat: int | None) -> str:
    """Only in a race of more than two has a seat an analysis of its own."""
    return race if seat is None else f"{race}/{seat}"
