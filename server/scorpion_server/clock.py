"""Wall-clock time, in whole milliseconds since 1970, and the UTC calendar."""

import re
import time
from datetime import date, timedelta

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def now_ns() -> int:
    """For ordering what happens within one millisecond."""
    return time.time_ns()


def day_of(at: int) -> date:
    return date(1970, 1, 1) + timedelta(days=at // DAY)


def start_of(day: date) -> int:
    return (day - day_of(0)).days * DAY


def read_day(text: str) -> date | None:
    """Only the form `2026-12-25`, of the several that `fromisoformat` takes."""
    try:
        return date.fromisoformat(text) if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text) else None
    except ValueError:
        return None


def today() -> str:
    return day_of(now_ms()).isoformat()
