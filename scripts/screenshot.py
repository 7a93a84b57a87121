"""Takes the README's picture of a real race: `.venv/bin/python -m scripts.screenshot`."""

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from rig.remote import Remote, call, socket_to
from rig.server import QUICK, ServerProcess
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.position import opening
from scorpion_core.solver.solve import solve

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "race.png"
SEED = "42"
OWN_MOVES = 17
RIVAL_MOVES = 13


def photograph(page: Page, server: ServerProcess) -> None:
    line = solve(opening("classic", deal_of(SEED))).moves
    # Asked for by the page, so that the browser gets the cookie.
    own = page.request.post(f"{server.url}/api/session").json()
    others = [call(server, "/api/session", {"name": name}) for name in ("Amber Fennec", "Spectator")]
    with ExitStack() as stack:
        player, rival, spectator = (
            Remote(stack.enter_context(socket_to(server, each["token"]))) for each in (own, *others)
        )
        created = rival.create("friend", seed=SEED)
        race = created["race"]
        player.send("join", race=race, invite=created["invite"])
        player.receive("race", race=race)
        for each in (player, rival):
            each.send("ready", race=race)
        player.receive("race", race=race, status="running")
        spectator.snapshot(race)
        rival.play(race, line[:RIVAL_MOVES])
        player.play(race, line[:OWN_MOVES])

        page.goto(f"{server.url}/race/{race}")
        page.get_by_role("application").locator(f"[data-card='{line[OWN_MOVES][:2]}']").click()
        expect(page.get_by_role("img", name="1 spectator")).to_be_visible()
        page.screenshot(path=PICTURE, animations="disabled")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder, *QUICK, "--no-bots") as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        photograph(browser.new_page(viewport={"width": 1280, "height": 760}, device_scale_factor=1.5), server)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
