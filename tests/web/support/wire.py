"""A page's socket, with a hand on it: frames can be held back, lost or cut off."""

import json


class Wire:
    """Make it before the page is opened. Frames pass only while the test is waiting on Playwright."""

    def __init__(self, page):
        self.sent = []
        self.heard = []
        self.loses_sent = False
        self.holds_heard = False
        self.loses_snapshots = False
        self._held = []
        page.route_web_socket("**/ws", self._connect)

    def release(self):
        self.holds_heard = False
        for frame in self._held:
            self._browser.send(frame)
        self._held.clear()

    def tell(self, message):
        self._browser.send(json.dumps(message))

    def cut(self):
        """Drops the connection with all that it held. The next one is sound."""
        self._held.clear()
        self._server.on_message(lambda _: None)
        self.loses_sent = self.holds_heard = False
        self._server.close()
        self._browser.close()

    def numbers(self, messages, kind):
        return [message["n"] for message in messages if message["type"] == kind]

    def _connect(self, browser):
        self._browser, self._server = browser, browser.connect_to_server()
        browser.on_message(self._from_browser)
        self._server.on_message(self._from_server)

    def _from_browser(self, frame):
        self.sent.append(json.loads(frame))
        if not self.loses_sent:
            self._server.send(frame)

    def _from_server(self, frame):
        self.heard.append(json.loads(frame))
        if self.loses_snapshots and self.heard[-1]["type"] == "race":
            return
        if self.holds_heard:
            self._held.append(frame)
        else:
            self._browser.send(frame)
