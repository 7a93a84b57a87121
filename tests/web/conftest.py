"""The system's Chromium, against a real server."""

from contextlib import ExitStack
from functools import cache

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
    # No graphics card is imitated, and what need not have a process of its own has none.
    "--disable-gpu",
    "--disable-gpu-compositing",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    # These two replace Playwright's own lists, from which the first names come. A page is loaded into
    # the frame and process of the last. An address bar's pop-ups cost a second of CPU a window.
    "--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2",
    "--disable-features=HttpsUpgrades,PaintHolding,AudioServiceOutOfProcess,SpareRendererForSitePerProcess,"
    "BackForwardCache,RenderDocument,ProactivelySwapBrowsingInstance,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]

expect.set_options(timeout=PATIENCE_S * 1000)


_running = ExitStack()


@cache
def _chromium():
    # The shell is the same engine with no window around it, and opens a tab for much less.
    program = need_program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    _running.callback(_chromium.cache_clear)
    playwright = _running.enter_context(sync_playwright())
    return playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Files in a row share a browser. Playwright's event loop must be gone before an asyncio test starts."""
    try:
        return (yield)
    finally:
        if not nextitem or (nextitem.path != item.path and "browser" not in nextitem.fixturenames):
            _running.close()


@pytest.fixture(scope="module")
def browser():
    return _chromium()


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
