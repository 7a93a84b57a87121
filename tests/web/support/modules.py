"""Lets a test's script import the client's modules, which the server sends only as a bundle."""

import json
import subprocess

from bundle import ROOT
from scorpion_web import STATIC
from tests.web.support.screens import MARK

ESBUILD = ROOT / "node_modules" / ".bin" / "esbuild"


def offer_modules(page, *paths, marked=False):
    """`import("/modules.js")` then gives all that these files under `js/` export, and Preact's `render`."""
    entry = "".join(f'export * from "./{path}";' for path in paths)
    english = "\n".join(path.read_text() for path in (STATIC / "text").glob("en*/*.ftl"))
    entry += 'import { addMessages } from "./platform/text/text.js";'
    entry += 'export { createElement, render } from "preact";' + MARK
    entry += f"addMessages({{ source: {json.dumps(english)}, {'transform' if marked else ''} }});"
    command = [ESBUILD, "--bundle", "--format=esm", "--jsx=automatic", "--jsx-import-source=preact"]
    script = subprocess.check_output(command, input=entry.encode(), cwd=STATIC / "js")
    page.route("**/modules.js", lambda route: route.fulfill(body=script, content_type="text/javascript"))
