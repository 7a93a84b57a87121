"""The bare protocol, to port to another language. In Python, docs/library.md has a shorter way.

python examples/simple_bot.py 'http://127.0.0.1:8080/race/RACE?invite=INVITE'
python examples/simple_bot.py http://127.0.0.1:8080/join/CODE
python examples/simple_bot.py http://127.0.0.1:8080 --online
python examples/simple_bot.py http://127.0.0.1:8080 --deals 20
"""

import argparse
import json
import os
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from websockets import WebSocketException
from websockets.sync.client import connect

RANKS = "A23456789TJQK"
#: The server takes 50 messages a second from one socket.
PAUSE_S = 0.025
#: On the bots' board a deal that is not won counts as so many actions, so it is no use to play on.
GIVE_UP_AT = 500


def moves_on(board: dict[str, Any]) -> list[str]:
    """Each card that fits a free card, each King that could fill a space, and the reserve."""
    columns, moves = board["columns"], []
    for target, landing in enumerate(columns, 1):
        for column in columns:
            for row, card in enumerate(column):
                if card == "??" or column is landing:
                    continue
                if card[0] == "K":
                    fits = not landing and row > 0
                else:
                    fits = landing[-1:] == [RANKS[RANKS.index(card[0]) + 1] + card[1]]
                if fits:
                    moves.append(f"{card}>{target}")
    return [*moves, "reserve"] if board["reserve"] else moves


class Strategy:
    """Replace this with something cleverer."""

    def __init__(self) -> None:
        self.tried: defaultdict[str, set[str]] = defaultdict(set)

    def choose(self, board: dict[str, Any], kept_moves: int) -> str | None:
        """The next action, or None to resign."""
        tried = self.tried[json.dumps(board)]
        for move in moves_on(board):
            if move not in tried:
                tried.add(move)
                return move
        return "undo" if kept_moves else None


def call(url: str, path: str, token: str | None, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url + path, json.dumps(body).encode() if body else None, headers)
    try:
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)
    except HTTPError as error:
        if error.code >= 500:
            raise
        sys.exit(f"The server refused: {error.read().decode()}")


def play(url: str, token: str, kind: str, **fields: object) -> Iterator[tuple[bool, int]]:
    """Send a `create`, `join` or `enter`, and play. For each game, yield if we won and our actions."""
    headers = {"Authorization": f"Bearer {token}"}
    strategy, race, seat, sent, is_solo = Strategy(), None, None, 0, False
    with connect(url.replace("http", "ws", 1) + "/ws", additional_headers=headers, proxy=None) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"type": kind, "race": race, **fields}))

        send(kind, **fields)
        while True:
            # A seat in `race` and an `acted` both have `n`, `board` and `moves`.
            match json.loads(socket.recv()):
                case {"type": "party", "status": "finished"}:
                    return
                case {"type": "race", "you": None}:
                    continue  # A party's round that we only watch.
                case {"type": "race", "status": "finished", "you": you, "seats": seats, "result": result}:
                    yield result["winner"] == you, seats[you]["n"]
                    strategy, seat, sent = Strategy(), None, 0
                    continue
                case {"type": "race", "status": "waiting", "race": race}:
                    send("ready")
                    continue
                case {"type": "race", "status": "running", "race": race, "you": seat, "seats": seats}:
                    mine, is_solo = seats[seat], len(seats) == 1
                case {"type": "acted"} as mine if mine["seat"] == seat:
                    pass
                case {"type": "error", "code": "unavailable", "message": message}:
                    raise ConnectionError(message)
                case {"type": "error", "code": code, "message": message} if code != "not_running":
                    sys.exit(f"The server refused: {message}")
                case _:
                    continue
            if mine["n"] < sent or len(mine["board"]["finished"]) == 4:
                continue  # An action is still on its way, or the last one won.
            time.sleep(PAUSE_S)
            sent, move = mine["n"] + 1, strategy.choose(mine["board"], mine["moves"])
            if move and not (is_solo and sent > GIVE_UP_AT):
                send("act", n=sent, move=move)
            else:
                send("resign")


def race(url: str, token: str, kind: str, **fields: object) -> None:
    for won, _ in play(url, token, kind, **fields):
        print("I won." if won else "I did not win.", flush=True)
        if kind != "enter":
            break  # Only a party has more rounds.


def stay_online(url: str, token: str) -> None:
    print(f"Waiting for challengers at {url}. Ctrl-C stops.", flush=True)
    while True:
        try:
            games = call(url, "/api/me", token)["games"]
            if unfinished := [game["race"] for game in games if game["mode"] == "friend"]:
                race(url, token, "join", race=unfinished[0])
            else:
                race(url, token, "create", opponent="friend", open=True)
        except (OSError, WebSocketException) as error:
            print(f"No connection ({error}). Trying again.", file=sys.stderr)
        time.sleep(2)


def play_deals(url: str, token: str, deals: int) -> None:
    games = [next(play(url, token, "create", opponent="none")) for _ in range(deals)]
    mean = sum(actions if won else GIVE_UP_AT for won, actions in games) / deals
    print(f"Won {sum(won for won, _ in games)} of {deals}. Mean actions: {mean:.1f}.")


def main() -> None:
    parser = argparse.ArgumentParser(description="A simple bot for Scorpion Race.")
    parser.add_argument("link", help="the link to a race or a party, or the server's address")
    parser.add_argument("--online", action="store_true", help="keep a challenge open, and race all comers")
    parser.add_argument("--deals", type=int, default=0, help="play so many solo deals")
    parser.add_argument("--token", default=os.environ.get("SCORPION_TOKEN"), help="a lasting bot's token")
    args = parser.parse_args()
    link = urlsplit(args.link)
    url, race_id = f"{link.scheme}://{link.netloc}", link.path.partition("/race/")[2]
    code = link.path.partition("/join/")[2]
    if link.scheme not in ("http", "https") or not (race_id or code or args.online or args.deals > 0):
        parser.error("give a race's or a party's link, or the server's http address with --online or --deals")
    token = args.token or call(url, "/api/session", None, {"name": "Simple bot", "kind": "bot"})["token"]
    if race_id:
        invite = parse_qs(link.query).get("invite", [None])[0]
        race(url, token, "join", race=race_id, invite=invite)
    elif code:
        race(url, token, "enter", code=code)
    elif args.online:
        stay_online(url, token)
    else:
        play_deals(url, token, args.deals)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        pass
    except (OSError, WebSocketException) as error:
        sys.exit(f"No connection: {error}")
