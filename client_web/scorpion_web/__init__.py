"""The browser client: the files under `static/`, and the addresses at which it draws a page."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"

PAGES = (
    "/",
    "/race/{id}",
    "/offline/{id}",
    "/quick-match",
    "/host",
    "/join",
    "/join/{id}",
    "/party/{id}",
    "/party/{id}/screen",
    "/review/{id}",
    "/beat/{id}",
    "/daily",
    "/daily/{id}",
    "/player/{id}",
    "/leaderboards",
    "/account",
    "/moderation",
    "/learn",
    "/learn/{id}",
    "/how-to-play",
)
