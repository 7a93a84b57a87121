"""Each mistake is really made, in a proxy or in a server, and is the only one that is named."""

import asyncio
import socket
import time
from contextlib import asynccontextmanager
from ipaddress import ip_network
from unittest.mock import Mock

import pytest
from yarl import URL

from rig.programs import free_port
from rig.server import METRICS_TOKEN
from scorpion_bot.client.link import Link
from scorpion_bot.client.worker import Worker
from scorpion_server.checkup import checks
from scorpion_server.clock import now_ms
from tests.support.caddy import caddy
from tests.support.commands import failure_of, scorpion
from tests.support.inside import serve_inside

PROXIES = {
    "sound": "",
    "no upgrades": "header_up -Upgrade",
    "silent": "header_up -X-Forwarded-For",
    "no scheme": "header_up -X-Forwarded-Proto",
    "own host": "header_up Host {upstream_hostport}\nheader_up -X-Forwarded-Host",
}
SITES = {
    **{name: f"reverse_proxy UPSTREAM {{\n{lines}\n}}" for name, lines in PROXIES.items()},
    "open metrics": f'request_header /metrics Authorization "Bearer {METRICS_TOKEN}"\nreverse_proxy UPSTREAM',
    "another site": 'respond "Welcome"',
}


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder, ports = tmp_path_factory.mktemp("caddy"), set()
    while len(ports) < len(SITES) + 2:
        ports.add(free_port())
    ports = dict(zip([*SITES, "server", "redirect"], ports, strict=True))
    blocks = [
        "{\nadmin off\n{$CADDY_OPTIONS}\n}",
        *(f"localhost:{ports[name]} {{\n{lines}\n}}" for name, lines in SITES.items()),
        f"http://localhost:{ports['redirect']} {{\nbind 127.0.0.1\nredir https://localhost:{ports['sound']}{{uri}}\n}}",
    ]
    (folder / "Caddyfile").write_text("\n".join(blocks).replace("UPSTREAM", f"127.0.0.1:{ports['server']}"))
    with caddy(folder, folder / "Caddyfile", ports["sound"]) as root:
        yield root, ports


@pytest.fixture
def ports(proxy, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(proxy[0]))
    return proxy[1]


@pytest.fixture
def running(sqlite_url, ports):
    @asynccontextmanager
    async def run(worker=True, **settings):
        async with serve_inside(sqlite_url, port=ports["server"], bot_token="token", **settings) as site:
            bots = Worker(Link(site.urls[0], "token"), Mock(), pace=0)
            working = asyncio.create_task(bots.serve() if worker else asyncio.sleep(0))
            try:
                yield site
            finally:
                working.cancel()

    return run


async def faults_of(url):
    findings = [each async for each in checks.check_site(URL(url))]
    return [f"{each.what} {each.cure}" for each in findings if not isinstance(each, str)]


async def test_a_sound_site_passes_and_keeps_no_guest_and_no_result(running, ports):
    def rows(connection):
        guests = connection.exec_driver_sql(
            "SELECT count(*) FROM players WHERE kind = 'guest' AND name_key IS NOT NULL"
        )
        return guests.scalar()

    async with running(public_url=f"https://localhost:{ports['sound']}") as site:
        pages = ("/api/leaderboard", "/api/races", "/api/players/bot1", "/api/players/bot1/games")
        before = [await site.fetch(page) for page in pages]
        assert await faults_of(f"http://localhost:{ports['redirect']}") == []
        assert [await site.fetch(page) for page in pages] == before
        assert await site.server.database.read(rows) == 0


async def test_a_site_where_guests_may_not_race_passes_with_no_proxy(running):
    async with running(races_need_account=True) as site:
        assert await faults_of(site.urls[0]) == []


@pytest.mark.parametrize(
    ("through", "settings", "what", "cure"),
    [
        ("no upgrades", {}, "Sockets are not passed on", "pass WebSocket upgrades"),
        (
            "sound",
            {"trusted_proxies": (ip_network("127.0.0.9"),)},
            "not trusted",
            "--trusted-proxy 127.0.0.1,",
        ),
        ("silent", {}, "do not tell the server", "X-Forwarded-For"),
        ("no scheme", {}, "do not tell the server", "X-Forwarded-Proto"),
        (
            "sound",
            {"public_url": "https://old.localhost"},
            "lead to https://old.",
            "--public-url https://localhost:",
        ),
        ("own host", {}, "refuses browsers", "keep the Host header"),
        ("open metrics", {}, "metrics are open", "refuse /metrics"),
        ("sound", {"bot_races": False}, "bot races are turned off", "without --no-bots"),
        ("another site", {}, "is not this version of Scorpion Race", "pass every path"),
    ],
)
async def test_a_mistake_is_named_with_its_cure(running, ports, through, settings, what, cure):
    async with running(**settings):
        [fault] = await faults_of(f"https://localhost:{ports[through]}")
    assert what in fault
    assert cure in fault


async def test_a_worker_that_never_comes(running, ports, monkeypatch):
    monkeypatch.setattr(checks, "_WORKER_PATIENCE_S", 0.2)
    async with running(worker=False):
        [fault] = await faults_of(f"https://localhost:{ports['sound']}")
    assert "no worker came" in fault


@pytest.mark.parametrize(("ahead_s", "way"), [(3600, "ahead of"), (-3600, "behind")])
async def test_a_wrong_clock(running, ports, clock, ahead_s, way):
    clock.advance(time.time() + ahead_s - now_ms() / 1000)
    async with running():
        [fault] = await faults_of(f"https://localhost:{ports['sound']}")
    assert f" s {way} this machine's" in fault
    assert "timedatectl" in fault


async def test_a_site_that_cannot_be_reached(ports, monkeypatch):
    async def only_fault(url):
        [fault] = await faults_of(url)
        return fault

    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    port = ports["sound"]
    assert "The proxy cannot reach the server" in await only_fault(f"https://localhost:{port}")
    assert "refused the connection" in await only_fault(f"http://127.0.0.1:{ports['server']}")
    assert "offers no certificate" in await only_fault(f"https://localhost:{ports['redirect']}")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "The certificate of localhost is bad" in await only_fault(f"https://localhost:{port}")
    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "The name localhost does not resolve" in await only_fault(f"https://localhost:{port}")


def test_the_command_fails_if_anything_is_wrong():
    done = scorpion("check", f"127.0.0.1:{free_port()}")
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (1, "WRONG", "")
    assert "is not a site's address" in failure_of("check", "my site")
