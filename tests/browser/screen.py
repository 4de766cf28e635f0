from playwright.sync_api import expect

from tests.running_shop import ROOT

SIZES = {
    "desk": {"width": 1280, "height": 800},
    "tablet": {"width": 820, "height": 1180},
    "phone": {"width": 390, "height": 844},
}
SCREENSHOTS = ROOT / "screenshots"


class Screen:
    """One device, used as a person would: by the words on it."""

    def __init__(self, page):
        self.page, self.errors = page, []
        page.set_default_timeout(8000)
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
        (exact if exact.count() else controls.filter(has_text=words)).first.click()
        self.page.wait_for_load_state()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).filter(visible=True).fill(text)

    def press(self, *keys):
        """On the on-screen keypad."""
        for key in keys:
            self.page.locator(f".keypad [data-key='{key}']").click()

    def sees(self, words, within="body", timeout=5000):
        expect(self.page.locator(within)).to_contain_text(words, timeout=timeout)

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
