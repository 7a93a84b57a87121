"""A player without a browser, who sets the scene for a test or plays the other side."""

import hashlib
import itertools
import json
import re
import urllib.request

from websockets.sync.client import connect

from rig.server import http
from scorpion_core.rules.deals import deal_of

PATIENCE_S = 30

_refs = itertools.count(1)


def call(server, path, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(server.url + path, data, {"Content-Type": "application/json"})
    with http.open(request, timeout=PATIENCE_S) as reply:
        return json.load(reply)


def secret_deal(server, commitment):
    """The deal of a game under way. No client is told it, so it is looked up in the database's files."""
    # The log is read first: whatever has left it by then is in the main file.
    for suffix in ("-wal", ""):
        stored = server.database.with_name(server.database.name + suffix).read_bytes()
        for seed in re.findall(rb"(?=([0-9a-f]{32}))", stored):
            if hashlib.sha256(seed).hexdigest() == commitment:
                return list(deal_of(seed.decode()))
    raise AssertionError("The database holds no seed with this commitment.")


def socket_to(server, token):
    headers = {"Authorization": f"Bearer {token}"}
    return connect(
        server.url.replace("http", "ws") + "/ws", additional_headers=headers, proxy=None, max_queue=None
    )


class Remote:
    def __init__(self, socket):
        self.socket = socket
        self.player = self.receive("welcome")["player"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, kind, **wanted):
        while True:
            message = json.loads(self.socket.recv(PATIENCE_S))
            assert message["type"] != "error", message
            if message["type"] == kind and wanted.items() <= message.items():
                return message

    def create(self, opponent="none", **fields):
        ref = next(_refs)
        self.send("create", opponent=opponent, ref=ref, **fields)
        return self.receive("race", ref=ref)

    def snapshot(self, race):
        # The answer to the ping comes after everything that was already on its way.
        self.send("ping")
        self.receive("pong")
        self.send("watch", race=race)
        return self.receive("race", race=race)

    def play(self, race, actions):
        state = self.snapshot(race)
        seat = state["you"]
        for n, move in enumerate(actions, state["seats"][seat]["n"] + 1):
            self.send("act", race=race, n=n, move=move)
            self.receive("acted", race=race, seat=seat, n=n)
