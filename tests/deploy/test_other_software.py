"""A server with default flags, behind what operators put in front of it and of its database."""

import asyncio
import http.client
import os
import ssl
import subprocess
from contextlib import ExitStack, closing

from rig.programs import free_port
from rig.server import QUICK, ServerProcess
from scorpion_server.limits import GUESTS_PER_ADDRESS
from tests.support.backends import Postgres, Redis
from tests.support.client import Site
from tests.support.programs import listening, need_program

HAPROXY = """
listen site
    mode http
    bind 127.0.0.1:{port} ssl crt {pem}
    option forwardfor
    http-request set-header X-Forwarded-Proto https
    server node 127.0.0.1:{node}
"""
PGBOUNCER = """
[databases]
* = host=127.0.0.1 port={postgres} user=scorpion
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
"""


def test_behind_a_tls_proxy_on_this_machine(tmp_path):
    def ask(method, path, source="127.0.0.1", claimed="192.0.2.1"):
        with closing(
            http.client.HTTPSConnection("127.0.0.1", port, source_address=(source, 0), context=tls)
        ) as connection:
            connection.request(method, path, headers={"X-Forwarded-For": claimed})
            reply = connection.getresponse()
            reply.text = reply.read().decode()
            return reply

    haproxy, port = need_program("haproxy", "/usr/sbin/haproxy"), free_port()
    pem, config = tmp_path / "site.pem", tmp_path / "haproxy.cfg"
    certify = "req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [need_program("openssl"), *certify.split(), "-keyout", f"{pem}.key", "-out", pem], check=True
    )
    tls = ssl.create_default_context(cafile=pem)
    with ServerProcess(tmp_path, "--no-bots") as server:
        config.write_text(HAPROXY.format(port=port, pem=pem, node=server.port))
        with listening(port, tmp_path, haproxy, "-db", "-f", config):
            assert f'content="https://127.0.0.1:{port}/' in ask("GET", "/").text
            assert ask("GET", "/metrics").status == 403
            for number in range(GUESTS_PER_ADDRESS.most):
                assert ask("POST", "/api/session", claimed=f"192.0.2.{number}").status == 200
            assert ask("POST", "/api/session", claimed="198.51.100.1").status == 429
            assert "Secure" in ask("POST", "/api/session", source="127.0.0.2").headers["Set-Cookie"]
    assert "forwarded headers" not in server.log.read_text()


async def test_three_busy_nodes_fit_in_pgbouncers_default_pool(tmp_path):
    async def visit(url):
        guest = await site.post("/api/session", url=url)
        me = await site.get("/api/me", guest.body.get("token"), url=url)
        return guest.status, me.status, (await site.get("/api/lobby", url=url)).status

    pgbouncer, port = need_program("pgbouncer", "/usr/sbin/pgbouncer"), free_port()
    config = tmp_path / "pgbouncer.ini"
    with Postgres() as postgres, Redis() as redis, ExitStack() as stack:
        config.write_text(PGBOUNCER.format(port=port, postgres=postgres.port))
        user = ("--user", "nobody") if os.geteuid() == 0 else ()  # It refuses to run as root.
        stack.enter_context(listening(port, tmp_path, pgbouncer, *user, config))
        url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        flags = (*QUICK, "--no-bots", "--redis-url", redis.url)
        urls = [stack.enter_context(ServerProcess(tmp_path, *flags, database_url=url)).url for _ in range(3)]
        async with Site(*urls) as site:
            for each in urls:
                assert await asyncio.gather(*(visit(each) for _ in range(40))) == [(200, 200, 200)] * 40
