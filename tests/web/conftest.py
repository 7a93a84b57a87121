"""The system's Chromium, against a real server."""

import pytest
from playwright.sync_api import expect, sync_playwright

from rig.server import QUICK, ServerProcess
from tests.support.programs import need_program
from tests.web.support.languages import build_with_languages
from tests.web.support.visitor import INSECURE_HOST, PATIENCE_S
from tests.web.support.world import World

FLAGS = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # An address bar's pop-ups cost a second of CPU a window. This replaces Playwright's own list, from which
    # the last two come.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding",
]

expect.set_options(timeout=PATIENCE_S * 1000)


# Playwright runs an event loop of its own, which must be gone before an asyncio test in another file starts.
@pytest.fixture(scope="module")
def browser():
    # The shell is the same engine with no window around it, and opens a tab for much less.
    program = need_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("web"), *QUICK, "--bot-pace", "0") as process:
        yield process


@pytest.fixture
def world(browser, server):
    with World(browser, server) as everybody:
        yield everybody


@pytest.fixture(scope="session")
def build_in_languages(tmp_path_factory):
    return build_with_languages(tmp_path_factory.mktemp("languages"))
