"""The browser client's files, served from memory."""

import asyncio
import gzip
import json
import os
import re
from functools import partial
from hashlib import sha256
from html import escape
from pathlib import PurePosixPath

from aiohttp import web
from aiohttp.typedefs import Handler

from scorpion_server.languages import Languages, Words
from scorpion_server.previews.preview import Preview, of_site
from scorpion_server.settings import DEFAULT_SITE_NAME
from scorpion_server.web.callers import site_address
from scorpion_server.web.previews import preview_for
from scorpion_server.web.words import words_for
from scorpion_web import PAGES, STATIC
from scorpion_web.assets import BUNDLE, read_assets

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
}
_FOR_GOOD = "public, max-age=31536000, immutable"
_ASK_FIRST = "no-cache"
#: An installed app knows its manifest and icons by their addresses, which therefore hold no version.
_FOR_A_DAY = dict.fromkeys((".json", ".png", ".svg"), "public, max-age=86400")
#: A page may repeat the caller's Host header, so no cache may give it to another.
_ASK_FIRST_AND_KEEP_PRIVATE = "private, no-cache"
_MANIFEST = "/static/manifest.json"
#: Compressing more would hold up the event loop.
_GZIP_AT_ONCE_BYTES = 16_000
_TITLE = re.compile("<title>.*</title>")
_NO_SCRIPT = re.compile('(?<=<noscript><p class="empty">)[^<]*')


class File:
    def __init__(
        self,
        name: str,
        body: bytes,
        caching: str = _ASK_FIRST,
        brotli: bytes | None = None,
        *,
        is_worded: bool = False,
    ) -> None:
        self._plain = body
        self._brotli = brotli
        self._gzipped: bytes | None = None
        self._headers = {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "ETag": f'W/"{sha256(body).hexdigest()[:16]}"',
            "Cache-Control": caching,
            "Vary": "Accept-Encoding, Accept-Language" if is_worded else "Accept-Encoding",
        }

    async def _gzip(self) -> bytes:
        """Done when first asked for, since most browsers take Brotli, and few ask for a source map."""
        if self._gzipped is None:
            compress = partial(gzip.compress, self._plain, compresslevel=6, mtime=0)
            is_large = len(self._plain) > _GZIP_AT_ONCE_BYTES
            self._gzipped = await asyncio.to_thread(compress) if is_large else compress()
        return self._gzipped

    async def response(self, request: web.Request, status: int = 200) -> web.Response:
        if status == 200 and self._headers["ETag"] in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=self._headers)
        accepted = request.headers.get("Accept-Encoding", "")
        if self._brotli and "br" in accepted:
            headers = {**self._headers, "Content-Encoding": "br"}
            return web.Response(body=self._brotli, status=status, headers=headers)
        if "gzip" in accepted and len(gzipped := await self._gzip()) < len(self._plain):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return web.Response(body=gzipped, status=status, headers=headers)
        return web.Response(body=self._plain, status=status, headers=self._headers)


class Files:
    def __init__(self, site_name: str) -> None:
        self._site_name = site_name
        #: `make dev` sets this. Otherwise a server keeps to the client that it started with.
        self._follows_builds = os.environ.get("SCORPION_WATCH_CLIENT") == "1"
        self.languages = Languages()
        self._load()

    def _load(self) -> None:
        assets = read_assets()
        self._built_at = BUNDLE.stat().st_mtime_ns
        self.languages.use(assets.languages)
        self._pages = {chunk: self._named(assets.page_with(chunk)) for chunk in assets.chunks}
        self._manifest = json.loads((STATIC / "manifest.json").read_bytes())
        self._files = {"/service-worker.js": File("service-worker.js", assets.worker.encode())}
        for path in STATIC.rglob("*"):
            if caching := _FOR_A_DAY.get(path.suffix):
                name = path.relative_to(STATIC).as_posix()
                self._files[f"/static/{name}"] = File(name, path.read_bytes(), caching)
        for address, text in assets.files.items():
            self._files[address] = File(address, text.encode(), _FOR_GOOD, assets.brotli.get(address))
        if self._site_name != DEFAULT_SITE_NAME:
            kept_page = assets.offline[0]
            self._files[kept_page] = File(kept_page, self._named(assets.page).encode())
            self._manifest |= {"name": self._site_name, "short_name": self._site_name}

    def _named(self, page: str) -> str:
        return page.replace(DEFAULT_SITE_NAME, escape(self._site_name))

    def routes(self) -> list[web.RouteDef]:
        files = [web.get(path, self._file) for path in ("/static/{name:.+}", "/service-worker.js")]
        pages = PAGES | {f"{page}/": chunk for page, chunk in PAGES.items() if page != "/"}
        return [
            web.get(_MANIFEST, self._worded_manifest),
            *files,
            *(web.get(page, partial(self._page, chunk)) for page, chunk in pages.items()),
        ]

    @web.middleware
    async def missing_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The client draws its own page for an address that leads nowhere."""
        is_unrouted = isinstance(request.match_info.http_exception, web.HTTPNotFound)
        if is_unrouted and request.method == "GET" and not request.path.startswith("/api/"):
            words = await words_for(request, heeds_link=False)
            return await self._page_with("main", words, of_site(words, self._site_name), request).response(
                request, 404
            )
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        if file := self._files.get(request.path):
            return await file.response(request)
        raise web.HTTPNotFound

    async def _page(self, chunk: str, request: web.Request) -> web.Response:
        if self._follows_builds and BUNDLE.stat().st_mtime_ns != self._built_at:
            self._load()
        preview = await preview_for(request, await words_for(request))
        return await self._page_with(
            chunk, await words_for(request, heeds_link=False), preview, request
        ).response(request)

    def _page_with(self, chunk: str, words: Words, preview: Preview, request: web.Request) -> File:
        page = self._pages[chunk].replace(
            '<html lang="en">', f'<html lang="{words.language}" dir="{words.direction}">'
        )
        page = escape(words.say("server-no-script", site=self._site_name)).join(_NO_SCRIPT.split(page))
        page = preview.tags(self._site_name, site_address(request)).join(_TITLE.split(page))
        return File("index.html", page.encode(), _ASK_FIRST_AND_KEEP_PRIVATE, is_worded=True)

    async def _worded_manifest(self, request: web.Request) -> web.Response:
        words = await words_for(request)
        worded = {
            "lang": words.language,
            "dir": words.direction,
            "description": words.say("server-description"),
        }
        body = json.dumps(self._manifest | worded).encode()
        return await File(_MANIFEST, body, _FOR_A_DAY[".json"], is_worded=True).response(request)
