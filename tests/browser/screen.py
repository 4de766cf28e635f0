from contextlib import contextmanager

from playwright.sync_api import expect

from tests.running_shop import ROOT

SIZES = {
    "desk": {"width": 1280, "height": 800},
    "tablet": {"width": 820, "height": 1180},
    "phone": {"width": 390, "height": 844},
}
SCREENSHOTS = ROOT / "screenshots"
PATIENCE_MS = 20_000
LEAVES_THE_PAGE = "control => control.matches('a, button:not([type=button])')"
MS_UNTIL_A_NEW_TAP = """control => {
    control.scrollIntoView({ block: "nearest" });
    const last = JSON.parse(sessionStorage.lastTap ?? "{}"), box = control.getBoundingClientRect();
    const isNear = Math.hypot(box.x + box.width / 2 - last.x, box.y + box.height / 2 - last.y) < 30;
    return isNear ? Math.max(0, last.at + 500 - Date.now()) : 0;
}"""


class Screen:
    """One device, used as a person would: by the words on it."""

    def __init__(self, page):
        self.page, self.errors, self.taps, self.is_connected = page, [], 0, True
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        page.on("pageerror", self.errors.append)
        page.on(
            "console", lambda message: "Content Security" in message.text and self.errors.append(message.text)
        )

    def sign_in(self, username, password):
        self.page.goto("/")
        self.fill("ログインID", username)
        self.fill("パスワード", password)
        self.tap("ログイン")

    def tap(self, words, within="body"):
        area = self.page.locator(within)
        controls = area.locator("a, button, summary, label").filter(visible=True)
        exact = controls.and_(area.get_by_text(words, exact=True))
        controls.filter(has_text=words).first.wait_for()
        control = (exact if exact.count() else controls.filter(has_text=words)).first
        self._wait_out_a_double_tap(control)
        self.taps += 1
        if self.is_connected and control.evaluate(LEAVES_THE_PAGE):
            with self.page.expect_navigation():
                control.click()
        else:
            control.click()

    def _wait_out_a_double_tap(self, control):
        """Pages ignore a second tap on the same spot that comes faster than a person could mean it."""
        self.page.wait_for_timeout(control.evaluate(MS_UNTIL_A_NEW_TAP))

    @contextmanager
    def counting_taps(self, at_most):
        self.taps = 0
        yield
        assert 0 < self.taps <= at_most

    def set_connected(self, is_connected):
        self.is_connected = is_connected
        self.page.context.set_offline(not is_connected)

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).filter(visible=True).fill(text)

    def press(self, *keys):
        """On the on-screen keypad."""
        for key in keys:
            self.page.locator(f".keypad [data-key='{key}']").click()

    def sees(self, words, within="body"):
        expect(self.page.locator(within)).to_contain_text(words)

    def look(self, name):
        """Saves the page at every size, and checks that it never needs scrolling sideways."""
        own_size = self.page.viewport_size
        for size, viewport in SIZES.items():
            self.page.set_viewport_size(viewport)
            self.page.screenshot(path=SCREENSHOTS / size / f"{name}.png", full_page=True, caret="initial")
            assert self.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"], (
                name,
                size,
            )
        self.page.set_viewport_size(own_size)
