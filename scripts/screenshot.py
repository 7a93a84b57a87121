"""Takes the README's picture of a real race: `.venv/bin/python -m scripts.screenshot`."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rig.server import QUICK, ServerProcess
from scorpion_core.rules.deals import deal_of
from tests.web.support.deals import columns_after, winning_line
from tests.web.support.world import World

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "race.png"
SEED = "42"
OWN_MOVES = 17
RIVAL_MOVES = 13


def photograph(world: World) -> None:
    deal = list(deal_of(SEED))
    line = winning_line(deal)
    visitor = world.visitor({"width": 1280, "height": 760}, device_scale_factor=1.5)
    rival = world.start_race(visitor, deal, rival="Amber Fennec")
    world.remote().snapshot(visitor.race)
    rival.play(visitor.race, line[:RIVAL_MOVES])
    visitor.play(line[:OWN_MOVES])
    visitor.card(line[OWN_MOVES][:2]).click()
    visitor.expect_columns(columns_after(deal, line[:OWN_MOVES]))
    expect(visitor.page.get_by_role("img", name="1 spectator")).to_be_visible()
    visitor.page.screenshot(path=PICTURE, animations="disabled")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, *QUICK, "--no-bots") as server,
        sync_playwright() as playwright,
        World(playwright.chromium.launch(executable_path=shutil.which("chromium")), server) as world,
    ):
        photograph(world)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
