"""The browser client's files, served from memory."""

import gzip
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from scorpion_web import PAGES, STATIC

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
}


class File:
    def __init__(self, path: Path) -> None:
        self._plain = path.read_bytes()
        self._gzipped = gzip.compress(self._plain, mtime=0)
        self._headers = {
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "ETag": f'W/"{sha256(self._plain).hexdigest()[:16]}"',
            # The names hold no version, so a browser must ask whether its copy still stands.
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }

    def response(self, request: web.Request, status: int = 200) -> web.Response:
        if status == 200 and self._headers["ETag"] in request.headers.get("If-None-Match", ""):
            return web.Response(status=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(self._gzipped) < len(self._plain):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return web.Response(body=self._gzipped, status=status, headers=headers)
        return web.Response(body=self._plain, status=status, headers=self._headers)


class Files:
    def __init__(self) -> None:
        paths = (path for path in STATIC.rglob("*") if path.is_file())
        self._files = {path.relative_to(STATIC).as_posix(): File(path) for path in paths}

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/static/{name:.+}", self._file), *(web.get(page, self._page) for page in PAGES)]

    @web.middleware
    async def missing_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The client draws its own page for an address that leads nowhere."""
        is_unrouted = isinstance(request.match_info.http_exception, web.HTTPNotFound)
        if is_unrouted and request.method == "GET" and not request.path.startswith("/api/"):
            return self._files["index.html"].response(request, 404)
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        if file := self._files.get(request.match_info["name"]):
            return file.response(request)
        raise web.HTTPNotFound

    async def _page(self, request: web.Request) -> web.Response:
        return self._files["index.html"].response(request)
