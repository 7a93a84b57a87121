"""The types of path and query parameters that several routes take."""

from datetime import date
from typing import Annotated, TypeAlias

from msgspec import Meta

CalendarDay: TypeAlias = Annotated[date, Meta(description="a day of the calendar, such as 2026-12-25")]
Seat: TypeAlias = Annotated[int, Meta(ge=0, le=999, description="the number of a seat, from 0")]
