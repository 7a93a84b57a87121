"""A site's address, from whatever was typed or pasted."""

import re
from ipaddress import ip_address

from yarl import URL

from scorpion_core.parsing.pasted import bare
from scorpion_server.settings import SetupError

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_LINK = re.compile(r"(?:https?|wss?)://(?:\[[0-9a-f:.]+\])?[^\s<>()\[\]\"']*", re.IGNORECASE)


def read_address(text: str) -> URL:
    """Any link into the site will do. With no scheme, a domain is taken to have HTTPS, and a machine not."""
    link = bare(match[0] if (match := _LINK.search(bare(text))) else text)
    try:
        url = URL(link if "://" in link else f"http://{link}")
        if url.host and url.port and re.fullmatch(r"[\w.:-]+", url.host) and url.host.encode("idna"):
            is_domain = "://" not in link and url.explicit_port in (None, 443) and _is_domain(url.host)
            scheme = "https" if is_domain else _SCHEMES[url.scheme]
            return URL(str(URL.build(scheme=scheme, host=url.host, port=url.explicit_port)))
    except (ValueError, KeyError):
        pass
    raise SetupError(f"{text!r} is not a site's address, such as https://cards.example.org.")


def _is_domain(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return "." in host
    return False
