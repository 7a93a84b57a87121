"""Analyses, kept as the JSON that is sent."""

from sqlalchemy import Connection, insert, select

from scorpion_server.store.schema import analyses


def analysis_of(connection: Connection, race: str) -> bytes | None:
    body: bytes | None = connection.scalar(select(analyses.c.body).where(analyses.c.race == race))
    return body


def save_analysis(connection: Connection, race: str, body: bytes) -> None:
    if analysis_of(connection, race) is None:
        connection.execute(insert(analyses).values(race=race, body=body))
