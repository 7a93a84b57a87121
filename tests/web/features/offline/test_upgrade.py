"""An app that the last release installed, when this version takes over its server's port and database."""

import os
import subprocess

import pytest
from playwright.sync_api import expect

from bundle import ROOT
from rig.server import QUICK, ServerProcess
from tests.support.programs import missing, need_program
from tests.web.features.lessons.test_lessons import follow_the_arrows
from tests.web.support.deals import TIDY, TIDY_WIN, columns_after
from tests.web.support.visitor import PHONE

RELEASE = "9376d9e"
FOLDERS = ("core", "processes", "server", "bot", "client_web")
HAS_STOCK = "navigator.serviceWorker.controller !== null && 'scorpion.offline-deals' in localStorage"
UNSENT = "race => JSON.parse(localStorage.getItem(`scorpion.game.${race}`))?.game.pending ?? []"
SCRIPT = "document.querySelector('script[type=module]').src"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    command = [need_program("git"), "archive", RELEASE, *FOLDERS]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        missing(f"This checkout's history lacks release {RELEASE}")
    old = tmp_path_factory.mktemp("release")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=old, check=True)
    env = {"PYTHONPATH": os.pathsep.join(str(old / folder) for folder in FOLDERS)}
    with ServerProcess(tmp_path_factory.mktemp("web"), *QUICK, env=env) as process:
        yield process


def test_the_app_upgrades_itself_and_keeps_settings_lessons_unsent_moves_and_offline_games(world, server):
    world.expect_errors("net::ERR_|WebSocket|fetching the script|status of 503")
    old = world.visitor(PHONE, service_workers="allow", has_touch=True, color_scheme="light")
    world.deal_solo(old)
    race, old_script = old.race, old.page.evaluate(SCRIPT)
    old.wait_until(lambda: old.page.evaluate(HAS_STOCK))
    old_caches = set(old.page.evaluate("caches.keys()"))
    server.kill()
    old.play(TIDY_WIN[:2])
    old.expect_columns(columns_after(TIDY, TIDY_WIN[:2]))

    old.open().button("Settings").click()
    old.choose("Dark")
    expect(old.open("/learn").page.get_by_text("Lesson 1 of 8")).to_be_visible()
    list(follow_the_arrows(old))
    old.open().button("Play solo").click()
    expect(old.heading("Offline game")).to_be_visible()
    old.play(["reserve"])
    old.button("New Deal").click()
    given_up = old.race
    old.button("Deal").click()
    old.wait_until(lambda: old.race != given_up)
    old.play(["reserve"])
    expect(old.button("Reserve")).to_be_disabled()
    old.wait_until(lambda: any("turning" in column for column in old.columns()), False)
    offline_game, columns = old.race, old.columns()
    assert len(old.page.evaluate(UNSENT, race)) == 2
    new = world.second_tab(old)
    old.page.close()

    del server.env["PYTHONPATH"]
    server.start()
    new_script = new.open().page.evaluate(SCRIPT)
    assert new_script != old_script
    new.wait_until(lambda: old_caches & set(new.page.evaluate("caches.keys()")), set())
    new.open(f"/race/{race}").expect_columns(columns_after(TIDY, TIDY_WIN[:2]))
    new.wait_until(lambda: new.page.evaluate(UNSENT, race), [])
    new.page.reload()
    new.expect_columns(columns_after(TIDY, TIDY_WIN[:2]))
    api = new.page.request
    history = f"{new.origin}/api/players/{api.get(f'{new.origin}/api/me').json()['player']['id']}/games"
    new.wait_until(lambda: [game["ranked"] for game in api.get(history).json()["games"]], [False])

    server.kill()
    new.open(f"/offline/{offline_game}").expect_columns(columns)
    assert new.page.evaluate(SCRIPT) == new_script
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(new.open("/learn").page.get_by_text("Lesson 2 of 8")).to_be_visible()
