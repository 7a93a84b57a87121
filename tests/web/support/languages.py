"""A build of the client with a few words in other languages, in place of the real translations."""

import json
import shutil
from functools import partial
from mimetypes import guess_type

from bundle import bundle
from scorpion_web import STATIC

CATALOGUES = {
    "ar": "language-name = العربية\nlobby-title = سباق\n",
    "fr": "language-name = Français\nlobby-title = Une donne\ninbox-act-promote = Vous modérez.\n",
    "pt-BR": "language-name = Português\n",
    "zh-Hans": "language-name = 简体中文\n",
}


def build_with_languages(folder):
    shutil.copytree(STATIC, folder / "static")
    for translation in folder.glob("static/text/*.ftl"):
        translation.unlink()
    for language, source in CATALOGUES.items():
        (folder / f"static/text/{language}.ftl").write_text(source, "utf-8")
    bundle("--package", str(folder))
    return json.loads((folder / "bundle.json").read_text("utf-8"))


def serve_build(visitor, built):
    for address, body in {
        "/": built["page"],
        "/service-worker.js": built["worker"],
        **built["files"],
    }.items():
        kind = "text/html" if address == "/" else guess_type(address)[0]
        visitor.page.context.route(visitor.origin + address, partial(_serve, body=body, content_type=kind))
    # Chromium lets a page that no local server sent open no socket to one.
    visitor.page.context.route_web_socket("**/ws", lambda _: None)
    return visitor


def _serve(route, *_, **reply):
    route.fulfill(**reply)
