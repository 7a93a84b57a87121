"""The client's modules under Node, with the English catalogue, but no page and no server."""

import json
import subprocess
from pathlib import Path

from scorpion_web import STATIC
from tests.support.programs import need_program

PATIENCE_S = 120
ENGLISH = Path(__file__).with_name("english.js").as_uri()

_CALL = """import { text } from "node:stream/consumers";
    const load = (path) => import(new URL(path, %s));
    process.stdout.write(JSON.stringify(await (%s)(JSON.parse(await text(process.stdin)))));"""


def run_node(*arguments, stdin=""):
    command = [need_program("node", "nodejs"), "--import", ENGLISH, *arguments]
    done = subprocess.run(
        command, input=stdin, capture_output=True, encoding="utf-8", timeout=PATIENCE_S, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def evaluate(function, argument):
    """Calls a JavaScript function, in which `load("rules/game.js")` imports one of the client's modules."""
    script = _CALL % (json.dumps((STATIC / "js").as_uri() + "/"), function)
    return json.loads(run_node("--input-type=module", "--eval", script, stdin=json.dumps(argument)))
