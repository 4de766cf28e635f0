import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screen import SIZES, Screen
from tests.running_shop import RunningShop

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="session")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "Install Chromium, or name it in CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def server(tmp_path):
    with RunningShop(tmp_path) as server:
        yield server


@pytest.fixture
def open_screen(browser, server):
    """Opens a device of its own. The test fails if a page's script does, or breaks the content policy."""
    screens = []

    def open_screen(size, username=None):
        context = browser.new_context(base_url=server.url, viewport=SIZES[size])
        screens.append(screen := Screen(context.new_page()))
        if username:
            screen.sign_in(username, server.passwords[username])
        return screen

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    assert [error for screen in screens for error in screen.errors] == []
