"""`python -m benchmarks.loading`: a first and a second visit to the lobby, over a slow line."""

import argparse
import asyncio
import contextlib
import gzip
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median
from time import time

from playwright.async_api import Browser, BrowserContext, async_playwright

from rig.programs import find_program
from rig.server import SCORPION, ServerProcess, http

#: Asked again whenever the lobby's socket fails. Only the first time is part of a visit.
POLL = "/api/lobby"
_REQUEST_LINE = re.compile(rb"^(?:GET|POST) (\S+) HTTP/1\.1\r$", re.MULTILINE)
#: The page notes the moment itself, since asking it takes time.
_NOTE_WHEN_USABLE = """new MutationObserver(() => {
    if (document.querySelector(".hero button")) window.usableAt ??= Date.now();
}).observe(document, { childList: true, subtree: true })"""
_IS_INSTALLED = "() => navigator.serviceWorker.controller"


@dataclass
class Visit:
    seconds: float = 0
    paths: list[str] = field(default_factory=list)
    received: int = 0
    #: When each script was first asked for.
    scripts: dict[str, float] = field(default_factory=dict)
    #: The gzipped size of those asked for before the lobby could be used.
    script_bytes: int = 0

    @property
    def requests(self) -> int:
        return len(self.paths) - max(0, sum(path.startswith(POLL) for path in self.paths) - 1)


class SlowLine:
    """A loopback proxy that holds answers back. Unlike a tab's own tools, it sees the service worker too."""

    def __init__(self, server_port: int, latency_s: float) -> None:
        self._server_port, self._latency_s = server_port, latency_s
        self.server_url = f"http://127.0.0.1:{server_port}"
        self.visit = Visit()

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
        later = asyncio.get_running_loop().call_later

        def ask(data: bytes) -> None:
            for path in map(bytes.decode, _REQUEST_LINE.findall(data)):
                self.visit.paths.append(path)
                if path.endswith(".js"):
                    self.visit.scripts.setdefault(path, time())
            server.write(data)

        def pass_on(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        def answer(data: bytes) -> None:
            self.visit.received += len(data)
            later(self._latency_s, pass_on, data)

        await asyncio.gather(_pump(reader, ask, server), _pump(answers, answer, writer))


async def _pump(
    source: asyncio.StreamReader, take: Callable[[bytes], None], end: asyncio.StreamWriter
) -> None:
    with contextlib.closing(end), contextlib.suppress(ConnectionError):
        while data := await source.read(1 << 20):
            take(data)


async def visit(context: BrowserContext, line: SlowLine, url: str, stay_s: float) -> Visit:
    """The time is until *Play solo* shows. Requests and bytes count for as long as the visitor stays."""
    page = await context.new_page()
    await page.add_init_script(_NOTE_WHEN_USABLE)
    line.visit, began = Visit(), time()
    await page.goto(url, wait_until="commit")
    noted = await page.wait_for_function("() => window.usableAt", polling=20, timeout=60_000)
    usable_at = await noted.json_value() / 1000
    line.visit.seconds = usable_at - began
    # On a busy machine the stay may end first, and leave the rest of the files to the next visit.
    await asyncio.gather(
        asyncio.sleep(stay_s), page.wait_for_function(_IS_INSTALLED, polling=100, timeout=60_000)
    )
    await page.close()
    early = [path for path, asked_at in line.visit.scripts.items() if asked_at < usable_at]
    line.visit.script_bytes = sum(gzipped_size(line.server_url + path) for path in early)
    return line.visit


def gzipped_size(url: str) -> int:
    with http.open(url, timeout=30) as reply:
        return len(gzip.compress(reply.read(), 6))


async def two_visits(browser: Browser, server: ServerProcess, options: argparse.Namespace) -> list[Visit]:
    line = SlowLine(server.port, options.latency_ms / 1000)
    proxy = await asyncio.start_server(line.connect, "127.0.0.1", 0)
    url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    with contextlib.closing(proxy):
        async with await browser.new_context() as context:
            first = await visit(context, line, url, options.stay_s)
            # Whoever comes back has played, and a player's lobby asks for more.
            await context.request.post(f"{server.url}/api/session")
            return [first, await visit(context, line, url, 3)]


async def measure(servers: dict[str, ServerProcess], options: argparse.Namespace) -> None:
    runs: dict[str, list[list[Visit]]] = {name: [] for name in servers}
    async with async_playwright() as playwright:
        program = find_program("chromium", "chromium-browser", "google-chrome")
        browser = await playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        for _ in range(options.rounds):
            for name, server in servers.items():
                runs[name].append(await two_visits(browser, server, options))
    print("version  visit   seconds  requests  script  bytes")
    seconds, script = {}, {}
    for name, rounds in runs.items():
        for which, visits in zip(("first", "second"), zip(*rounds, strict=True), strict=True):
            seconds[name, which] = median(each.seconds for each in visits)
            requests, size = max(each.requests for each in visits), max(each.received for each in visits)
            script[name, which] = early = max(each.script_bytes for each in visits)
            print(f"{name:8} {which:7} {seconds[name, which]:7.2f} {requests:9} {early:7} {size:6}")
    for which in ("first", "second") if options.against else ():
        ratio = seconds["this", which] / seconds["other", which]
        print(f"A {which} visit takes {ratio:.2f} of the other's time.")
    if options.against:
        ratio = script["this", "first"] / script["other", "first"]
        print(f"The script fetched before the lobby can be used is {ratio:.2f} of the other's.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="PROGRAM", help="the `scorpion` of another installation")
    parser.add_argument("--latency-ms", type=int, default=400)
    parser.add_argument("--stay-s", type=float, default=8, help="how long the first visit lasts")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    programs = {"this": SCORPION} | ({"other": options.against} if options.against else {})
    with contextlib.ExitStack() as stack:
        folders = {name: stack.enter_context(tempfile.TemporaryDirectory()) for name in programs}
        servers = {
            name: stack.enter_context(ServerProcess(folders[name], command=program))
            for name, program in programs.items()
        }
        asyncio.run(measure(servers, options))


if __name__ == "__main__":
    main()
