"""The product as a user installs it: outside the checkout, and with no Node."""

import re
import subprocess
import sys
from pathlib import Path

from rig.server import QUICK, ServerProcess
from tests.support.client import Site

ROOT = Path(__file__).parents[2]


def install(folder):
    """Return the programs folder of a new environment that has only the wheel and what it asks for."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    (wheel,) = folder.glob("*.whl")
    into = ["--python", folder / "venv" / "bin" / "python"]
    subprocess.run(
        [*pip, *into, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel], check=True
    )
    return folder / "venv" / "bin"


async def test_an_installed_wheel_serves_the_client_and_finishes_a_bot_race(tmp_path):
    programs = install(tmp_path)
    environment = {"PATH": str(programs), "PYTHONPATH": "", "SCORPION_NO_STOCK": "0"}
    with ServerProcess(
        tmp_path, *QUICK, "--bot-pace", "0", command=str(programs / "scorpion"), env=environment
    ) as server:
        async with Site(server.url) as site:
            assert re.search(r'src="/static/.+\.js"', await site.fetch("/"))
            static = ROOT / "client_web" / "scorpion_web" / "static"
            for path in (path for path in static.rglob("*") if path.is_file()):
                assert (await site.request("HEAD", f"/static/{path.relative_to(static)}")).status == 200, path
            player = await site.player()
            race = (await player.create("bot", level=5))["race"]
            await player.send("ready", race=race)
            assert (await player.result(race))["winner"] == 1
