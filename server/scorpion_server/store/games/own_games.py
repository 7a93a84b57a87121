"""What a player's own games say of their pace, and of the deals that they know."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import Column, Connection, Select, select

from scorpion_server.store.schema import races, seats

T = TypeVar("T")


def last_win_times(connection: Connection, player: str, most: int) -> Sequence[int]:
    wins = _games_of(player, seats.c.time_ms).where(seats.c.time_ms > 0, races.c.voided_at.is_(None))
    return connection.scalars(wins.order_by(seats.c.finished_at.desc()).limit(most)).all()


def played_deals(connection: Connection, player: str, among: Sequence[str | None]) -> set[str]:
    return set(connection.scalars(_games_of(player, races.c.deal).where(races.c.deal.in_(among))))


def _games_of(player: str, column: Column[T]) -> Select[T]:
    return select(column).join_from(seats, races, races.c.id == seats.c.race).where(seats.c.player == player)
