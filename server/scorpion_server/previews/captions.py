"""What a picture shows, which follows from its file name alone.

A name is a kind and a number, such as `beat-192`. So a picture needs no lookup, never changes, and can
hold no secret. It has signs and figures but no words, and so suits every language.
"""

import re
from typing import NamedTuple

from scorpion_server.clock import read_day


class Caption(NamedTuple):
    #: The names of signs that `drawing` has, with spaces between.
    signs: str
    figure: str = ""


_WITHOUT_FIGURES = {
    "site": "card card card",
    "invite": "person card seat",
    "race": "person card person",
    "join": "person person seat",
    "contest": "person calendar seat",
    "review": "card play",
    "beat": "clock seat",
}


def caption_of(name: str) -> Caption | None:
    kind, _, rest = name.partition("-")
    if kind == "daily" and (day := read_day(rest)):
        return Caption("calendar card", day.isoformat())
    if not re.fullmatch("0|[1-9][0-9]{0,8}", rest):
        return Caption(_WITHOUT_FIGURES[name]) if name in _WITHOUT_FIGURES else None
    return {
        "beat": Caption("clock seat", duration(int(rest))),
        "review": Caption("card play", duration(int(rest))),
        "party": Caption("person person person", rest),
        "rating": Caption("person chart", rest),
        "wins": Caption("person crown", rest),
    }.get(kind)


def duration(seconds: int) -> str:
    """Such as `4:07` or `1:04:07`."""
    hours, minutes = seconds // 3600, seconds // 60 % 60
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
