"""The words on a picture, which follow from its file name alone.

A name is a kind and some numbers, such as `beat-192`. So a picture needs no lookup, never changes, and can
hold neither a secret nor a player's name, for whose script the font might have no letters.
"""

import re
from datetime import date
from typing import NamedTuple

from scorpion_server.clock import read_day

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Caption(NamedTuple):
    above: str
    large: str
    below: str


_WITHOUT_FIGURES = {
    "site": Caption("Scorpion solitaire", "Race it", "One deal. Two racers."),
    "invite": Caption("An invitation", "Race me", "Same deal. First to solve it wins."),
    "race": Caption("Two racers, one deal", "Watch", "Every move as it is made."),
    "join": Caption("You are invited to a", "Party", "Everybody races the same deal."),
    "contest": Caption("One deal, one go each", "Play later", "Whenever it suits you."),
    "review": Caption("Move by move", "Review", "With the coach's verdict."),
    "beat": Caption("I solved this deal", "Can you?", "Your first try counts."),
}


def caption_of(name: str) -> Caption | None:
    kind, _, rest = name.partition("-")
    if kind == "daily" and (day := read_day(rest)):
        return Caption("The daily deal", day_name(day), "The same cards for everybody.")
    if not re.fullmatch("0|[1-9][0-9]{0,8}", rest):
        return _WITHOUT_FIGURES.get(name)
    figure = int(rest)
    return {
        "beat": Caption("Beat my time", duration(figure), "Same deal. Your first try counts."),
        "review": Caption("Solved in", duration(figure), "See it move by move."),
        "party": Caption("A party of", count(figure, "racer"), "Everybody races the same deal."),
        "rating": Caption("Player profile", f"Rated {figure}", "Games, streaks and best times."),
        "wins": Caption("Player profile", count(figure, "win"), "Games, streaks and best times."),
    }.get(kind)


def duration(seconds: int) -> str:
    """As the client writes it: `4:07`, `1:04:07` or `6d 2h`."""
    days, hours, minutes = seconds // 86_400, seconds // 3600 % 24, seconds // 60 % 60
    if days:
        return f"{days}d {hours}h"
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"
