"""A bot of your own: it plays the first move it sees, and undoes when it is stuck. docs/bots.md explains it.

python examples/simple_bot.py http://127.0.0.1:8080 RACE INVITE
"""

import json
import sys
import time
import urllib.request
from collections import defaultdict
from typing import Any

from websockets.sync.client import connect

RANKS = "A23456789TJQK"
#: The server takes 50 messages a second from one socket.
PAUSE_S = 0.025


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


def new_token(url: str) -> str:
    body = json.dumps({"name": "Simple bot", "kind": "bot"}).encode()
    request = urllib.request.Request(f"{url}/api/session", body, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
        return str(json.load(reply)["token"])


def play(url: str, race: str, invite: str) -> str:
    headers = {"Authorization": f"Bearer {new_token(url)}"}
    strategy, seat, sent = Strategy(), None, 0
    with connect(url.replace("http", "ws", 1) + "/ws", additional_headers=headers, proxy=None) as socket:

        def send(kind: str, **fields: object) -> None:
            socket.send(json.dumps({"type": kind, "race": race, **fields}))

        send("join", invite=invite)
        send("ready")
        while True:
            # A seat in `race` and an `acted` both have `n`, `board` and `moves`.
            match json.loads(socket.recv()):
                case {"type": "race", "status": "finished", "you": seat, "result": result}:
                    return "I won." if result["winner"] == seat else "I did not win."
                case {"type": "race", "status": "running", "you": seat, "seats": seats}:
                    mine = seats[seat]
                case {"type": "acted"} as mine if mine["seat"] == seat:
                    pass
                case {"type": "error", "code": code, "message": message} if code != "not_running":
                    sys.exit(f"The server refused: {message}")
                case _:
                    continue
            if mine["n"] < sent or len(mine["board"]["finished"]) == 4:
                continue  # An action is still on its way, or the last one won.
            time.sleep(PAUSE_S)
            sent = mine["n"] + 1
            if move := strategy.choose(mine["board"], mine["moves"]):
                send("act", n=sent, move=move)
            else:
                send("resign")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit("Usage: simple_bot.py URL RACE INVITE")
    print(play(sys.argv[1].rstrip("/"), sys.argv[2], sys.argv[3]))
