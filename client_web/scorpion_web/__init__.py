"""The browser client: the files under `static/`, and the addresses at which it draws a page."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"

#: Each address, and the chunk of script that draws it.
PAGES = {
    "/": "main",
    "/race/{id}": "game",
    "/offline/{id}": "game",
    "/quick-match": "game",
    "/host": "party",
    "/join": "party",
    "/join/{id}": "party",
    "/party/{id}": "party",
    "/party/{id}/screen": "party",
    "/contest/{id}": "social",
    "/club": "clubs",
    "/club/{id}": "clubs",
    "/club/{id}/screen": "clubs",
    "/review/{id}": "records",
    "/beat/{id}": "records",
    "/daily": "records",
    "/daily/{id}": "records",
    "/player/{id}": "records",
    "/leaderboards": "records",
    "/account": "records",
    "/moderation": "records",
    "/inbox": "social",
    "/learn": "game",
    "/learn/{id}": "game",
    "/how-to-play": "game",
    "/about": "site",
    "/privacy": "site",
}
