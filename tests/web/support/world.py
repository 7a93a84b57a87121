"""Everybody in one test: visitors at browsers, and remote players."""

import re
from contextlib import ExitStack

from rig.remote import Remote, call, socket_to
from tests.web.support.deals import TIDY, columns_after
from tests.web.support.remote import secret_deal
from tests.web.support.visitor import INSECURE_HOST, LAPTOP, PATIENCE_S, Visitor

PASSWORD = "correct horse"


class World(ExitStack):
    """On leaving, it closes what it opened, and fails if any page logged an error."""

    def __init__(self, browser, server):
        super().__init__()
        self.browser = browser
        self.server = server
        self.errors = []
        self._expected_errors = []
        self.callback(self._check_errors)

    def expect_errors(self, pattern):
        """The browser itself logs each refused request and failed connection."""
        self._expected_errors.append(pattern)

    def visitor(self, size=LAPTOP, insecure=False, animated=False, **options):
        # With no graphics card, animation is over a third of what a move costs.
        options.setdefault("reduced_motion", "no-preference" if animated else "reduce")
        # A service worker would fill its cache, and have the server prove deals, for every visitor.
        options.setdefault("service_workers", "block")
        context = self.browser.new_context(viewport=size, **options)
        self.callback(context.close)
        context.set_default_timeout(PATIENCE_S * 1000)
        context.on("weberror", lambda error: self.errors.append(error.error.stack))
        context.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        origin = f"http://{INSECURE_HOST}:{self.server.port}" if insecure else self.server.url
        return Visitor(context.new_page(), origin)

    def second_tab(self, visitor):
        return Visitor(visitor.page.context.new_page(), visitor.origin)

    def remote(self, name="Remote", member=False):
        path, body = ("/api/account", {"password": PASSWORD}) if member else ("/api/session", {})
        return self.connect(call(self.server, path, {"name": name, **body})["token"])

    def double_of(self, visitor, name="Visitor", member=False):
        """Gives the visitor a session, and returns a remote player who shares it."""
        return self.connect(self.token_for(visitor, name, member))

    def token_for(self, visitor, name, member=False):
        """Gives the visitor a session."""
        path, body = ("/api/account", {"password": PASSWORD}) if member else ("/api/session", {})
        reply = visitor.page.request.post(self.server.url + path, data={"name": name, **body})
        return reply.json()["token"]

    def deal_solo(self, visitor, deal=TIDY, played=(), rules="classic"):
        """Seats the visitor at a solo game in which these actions have been made."""
        double = self.double_of(visitor)
        race = double.create(deal=deal, rules=rules)["race"]
        double.play(race, played)
        visitor.open(f"/race/{race}").expect_columns(columns_after(deal, played, rules))
        return double

    def start_race(self, visitor, deal=TIDY, rival="Rival", **terms):
        """Starts a race between the visitor and a remote host, and returns the host."""
        host = self.remote(rival)
        created = host.create("friend", deal=deal, **terms)
        host.send("ready", race=created["race"])
        visitor.open(f"/race/{created['race']}?invite={created['invite']}")
        visitor.button("ready").click()
        visitor.wait_for_the_start()
        return host

    def deal_of(self, race):
        """The secret deal of a game that anyone may watch."""
        return secret_deal(self.server, self.remote().snapshot(race)["commitment"])

    def connect(self, token):
        return Remote(self.enter_context(socket_to(self.server, token)))

    def _check_errors(self):
        expected = self._expected_errors
        unexpected = [error for error in self.errors if not any(re.search(it, error) for it in expected)]
        assert not unexpected, unexpected
