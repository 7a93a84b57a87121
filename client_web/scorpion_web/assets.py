"""What a browser is sent, as `client_web/bundle.js` built it."""

from pathlib import Path

import msgspec

BUNDLE = Path(__file__).with_name("bundle.json")


class Catalogue(msgspec.Struct, frozen=True):
    """The messages of one language that the server words."""

    direction: str
    source: str


class Assets(msgspec.Struct, frozen=True):
    page: str
    worker: str
    #: By address. An address names its content, and so may be cached for good.
    files: dict[str, str]
    #: All but the source maps, compressed.
    brotli: dict[str, bytes]
    #: The addresses that the service worker keeps: what the lobby and a game need, in English.
    offline: list[str]
    #: The addresses that each chunk needs, by its name.
    chunks: dict[str, list[str]]
    languages: dict[str, Catalogue]

    def page_with(self, chunk: str) -> str:
        """The page, asking at once for the scripts that a browser would else find one after another."""
        addresses = dict.fromkeys([*self.chunks["main"], *self.chunks[chunk]])
        links = "".join(f'  <link rel="modulepreload" href="{address}">\n  ' for address in addresses)
        return self.page.replace("</head>", f"{links}</head>")


def read_assets(bundle: Path = BUNDLE) -> Assets:
    if not bundle.exists():
        raise SystemExit("The browser client is not built. Run `make client`, or install with pip.")
    return msgspec.json.decode(bundle.read_bytes(), type=Assets)
