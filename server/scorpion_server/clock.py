"""Wall-clock time, in whole milliseconds since 1970, and the UTC calendar."""

import time
from datetime import date, timedelta

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def now_ns() -> int:
    """For ordering what happens within one millisecond."""
    return time.time_ns()


def day_of(at: int) -> date:
    return date(1970, 1, 1) + timedelta(days=at // DAY)


def today() -> str:
    return day_of(now_ms()).isoformat()
