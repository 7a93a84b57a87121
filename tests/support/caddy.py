"""Caddy on loopback, with certificates from an authority of its own that nothing else trusts."""

import socket
import ssl
from contextlib import contextmanager, suppress

from tests.support.programs import listening, need_program

OPTIONS = """
default_bind 127.0.0.1
local_certs
skip_install_trust
auto_https disable_redirects
"""


@contextmanager
def caddy(folder, caddyfile, port, **variables):
    """Gives the file of the authority's root. The Caddyfile must take `{$CADDY_OPTIONS}`."""
    env = {**variables, "CADDY_OPTIONS": OPTIONS, "HOME": str(folder)}
    command = (need_program("caddy"), "run", "--adapter", "caddyfile", "--config", caddyfile)
    with listening(port, folder, *command, env=env, is_ready=lambda: _has_certificate(port)):
        yield folder / ".local/share/caddy/pki/authorities/local/root.crt"


def _has_certificate(port):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    with (
        suppress(OSError),
        socket.create_connection(("127.0.0.1", port)) as plain,
        context.wrap_socket(plain, server_hostname="localhost"),
    ):
        return True
    return False
