"""The system's Firefox and WebKit, through Selenium. Given each driver's path, it downloads none."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.programs import need_program
from tests.web.support.visitor import PATIENCE_S, READ_COLUMNS


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def call(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_for(self, condition, what):
        waiting = WebDriverWait(self.driver, PATIENCE_S, 0.05, [StaleElementReferenceException])
        return waiting.until(lambda _: condition(), what)

    def find(self, selector, text=""):
        def match():
            elements = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((it for it in elements if not text or text in it.text), None)

        return self.wait_for(match, f"no {selector} {text}")

    def columns(self):
        return self.call(READ_COLUMNS, self.find(".playable"))

    def resize(self, size):
        self._ask_for(size)
        measure = "() => ({ width: innerWidth, height: innerHeight })"
        self.wait_for(lambda: self.call(measure) == size, f"not resized to {size}")


class FirefoxTab(Tab):
    def _ask_for(self, size):
        """Its window cannot be made as narrow as a phone, but the page within it can."""
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=size)


class WebKitTab(Tab):
    def _ask_for(self, size):
        toolbar = self.call("() => outerHeight - innerHeight")
        self.driver.set_window_size(size["width"], size["height"] + toolbar)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need_program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    with webdriver.Firefox(options, webdriver.FirefoxService(need_program("geckodriver"))) as driver:
        yield FirefoxTab(driver)


@contextmanager
def webkit():
    program = need_program("WebKitWebDriver")
    with _virtual_display() as display, TemporaryDirectory() as settings:
        # With its usual padding, the toolbar keeps the window wider than a phone.
        theme = Path(settings, "gtk-3.0", "gtk.css")
        theme.parent.mkdir()
        theme.write_text("* { min-width: 0; margin: 0; padding: 0; border: 0 }")
        # With no graphics card, painting directly is much quicker than compositing.
        env = {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        env["XDG_CONFIG_HOME"] = settings
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), WebKitService(program, env=env)) as driver:
            yield WebKitTab(driver)


@contextmanager
def _virtual_display():
    """WebKitGTK has no headless mode."""
    command = [need_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
