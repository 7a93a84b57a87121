"""The product as a user installs it: outside the checkout, and with no Node."""

import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from rig.server import QUICK, ServerProcess
from scorpion_web.assets import read_assets
from tests.support.client import Site

ROOT = Path(__file__).parents[2]


def needed_by(distribution, extras=()):
    """The names of all that it asks for, directly or not."""
    for need in map(Requirement, distribution.requires or ()):
        if not need.marker or any(need.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            yield need.name
            yield from needed_by(metadata.distribution(need.name), need.extras)


def install(folder):
    """Return the programs folder of a new environment that has only the wheel and what it asks for."""
    python, venv = [sys.executable, "-m"], folder / "venv"
    subprocess.run([*python, "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    subprocess.run([*python, "venv", "--without-pip", venv], check=True)
    (wheel,) = folder.glob("*.whl")
    (packages,) = venv.glob("lib/*/site-packages")
    # Fetching the same releases again would be most of this test, so they are linked from this environment.
    (product,) = metadata.distributions(path=[str(wheel)])
    for needed in map(metadata.distribution, set(needed_by(product))):
        for name in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(needed.locate_file(name))
    pip = [*python, "pip", "--quiet", "--disable-pip-version-check", "--python", venv / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-index", "-c", ROOT / "constraints.txt", wheel], check=True)
    return venv / "bin"


async def test_an_installed_wheel_serves_the_client_and_finishes_a_bot_race(tmp_path):
    programs = install(tmp_path)
    assert list(programs.parent.glob("lib/*/site-packages/scorpion_race/py.typed"))
    environment = {"PATH": str(programs), "PYTHONPATH": "", "SCORPION_NO_STOCK": "0"}
    with ServerProcess(
        tmp_path, *QUICK, "--bot-pace", "0", command=str(programs / "scorpion"), env=environment
    ) as server:
        async with Site(server.url) as site:
            named = re.findall(r'/static/[^" ]+\.\w+', await site.fetch("/"))
            assert any(address.endswith("/main.js") for address in named)
            for address in {*named, *read_assets().files, "/static/images/icon-512.png"}:
                assert (await site.request("HEAD", address)).status == 200, address
            player = await site.player()
            race = (await player.create("bot", level=5))["race"]
            await player.send("ready", race=race)
            assert (await player.result(race))["winner"] == 1
