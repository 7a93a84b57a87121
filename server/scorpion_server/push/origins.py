"""Where the server may post. A subscription's endpoint comes from a stranger, and is a secret."""

import re
from collections.abc import Collection

from scorpion_server.settings import SetupError

#: Those of Chrome, Chromium, Firefox, Safari and Edge.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
#: Narrower than a URL may be, so that no parser can find another host in it.
_ADDRESS = re.compile(r"(https?)://([a-z0-9.-]+)(?::([0-9]{1,5}))?(/[!-~]*)?", re.IGNORECASE | re.ASCII)
_USUAL_PORTS = {"http": 80, "https": 443}


def allowed_origin(endpoint: str, named: Collection[str]) -> str | None:
    """The endpoint's origin, if it is a known push service's or one that the operator has named."""
    origin = _origin_of(endpoint)
    return origin if origin and (origin in named or _KNOWN.fullmatch(origin)) else None


def named_origin(text: str) -> str:
    """From `--push-host`."""
    text = text.strip()
    if origin := _origin_of(text if "://" in text else f"https://{text}"):
        return origin
    raise SetupError("--push-host takes a host, such as push.example.org or http://127.0.0.1:9000.")


def _origin_of(address: str) -> str | None:
    if not (parts := _ADDRESS.fullmatch(address)):
        return None
    scheme, host = parts[1].lower(), parts[2].lower()
    port = int(parts[3] or _USUAL_PORTS[scheme])
    if not 0 < port < 2**16:
        return None
    return f"{scheme}://{host}" if port == _USUAL_PORTS[scheme] else f"{scheme}://{host}:{port}"
