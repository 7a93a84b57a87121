"""What a browser is sent: the files of `static/`, joined into a few whose addresses name their content."""

import re
from hashlib import sha256
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from scorpion_web import STATIC
from scorpion_web.modules import Part, join_modules

_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="/static/([^"]+)">\n')
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_STYLE_LINE_BREAK = re.compile(r"(?<=[;{}])\n\s*|(?<=\n)\s+")
_STYLE_IMAGE = re.compile(r'url\("\.\./([^"]+\.svg)"\)')
_SCRIPT_OR_SVG = re.compile(r'"/static/([^"]+\.(?:js|svg))"')
_ENTRY = "js/main.js"
_MODERATION = "js/moderation/"


class Assets:
    """A page loads its whole version at once, so a player never needs a file that an upgrade took away."""

    def __init__(self, folder: Path = STATIC) -> None:
        paths = (path for path in folder.rglob("*") if path.is_file())
        #: As they are written, by their path in the folder.
        self.sources = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        #: The page and all that it loads, by address.
        self.versioned: dict[str, bytes] = {}
        #: What only a moderator's browser fetches.
        self.on_demand: dict[str, bytes] = {}
        page = self._page()
        self.page = page.encode()
        files = list(self.versioned)
        addresses = " ".join([self._add("index.html", page), *files])
        self.service_worker = self._text("service-worker.js").replace("{files}", addresses).encode()

    def _page(self) -> str:
        page = _SCRIPT_OR_SVG.sub(lambda match: f'"{self._add_file(match[1])}"', self._text("index.html"))
        styles = "".join(map(self._styles, _STYLESHEET.findall(page)))
        link = f'    <link rel="stylesheet" href="{self._add("styles.css", styles)}">\n'
        head, *_, rest = _STYLESHEET.split(page)
        return head + link + rest

    def _styles(self, name: str) -> str:
        def inline(match: re.Match[str]) -> str:
            return f'url("data:image/svg+xml,{quote(self._text(match[1]), safe=" =/:,")}")'

        rules = _STYLE_LINE_BREAK.sub("", _STYLE_COMMENT.sub("", self._text(name)))
        return _STYLE_IMAGE.sub(inline, rules)

    def _add_file(self, name: str) -> str:
        if name != _ENTRY:
            return self._add(name, self._text(name))
        modules = {each: self._text(each) for each in self.sources if each.endswith(".js")}
        return self._add(name, join_modules(modules, name, Part(_MODERATION, self._add_on_demand)))

    def _add_on_demand(self, script: str) -> str:
        """Gives its address as seen from the main script."""
        address = self._add("moderation.js", script)
        self.on_demand[address] = self.versioned.pop(address)
        return address.replace("/static/v/", "../")

    def _add(self, name: str, text: str) -> str:
        body = text.encode()
        address = f"/static/v/{sha256(body).hexdigest()[:16]}/{PurePosixPath(name).name}"
        self.versioned[address] = body
        return address

    def _text(self, name: str) -> str:
        # A checkout on Windows may have other line ends.
        return self.sources[name].decode().replace("\r\n", "\n")
