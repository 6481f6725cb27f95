"""The system's Chromium, and the box's page as a player sees and touches it."""

import time
from contextlib import contextmanager

from tests.support.needs import program

NAMES = ("chromium", "chromium-browser", "google-chrome")
UNWANTED = (
    # Every window would load its address bar as two hidden pages, which triples a tab's cost.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,"
    "InitialWebUI,PreloadTopChromeWebUI,"
    # This list replaces Playwright's own, which keeps the browser steady and off the network.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,ThirdPartyStoragePartitioning,LensOverlay,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)


@contextmanager
def chromium():
    """A headless browser. Playwright allows one at a time, so use a module-scoped fixture."""
    path = program(*NAMES)
    from playwright.sync_api import sync_playwright

    options = ["--disable-gpu", f"--disable-features={UNWANTED}"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=options)
        try:
            yield browser
        finally:
            browser.close()


class BoxPage:
    """One tab on the box at `url`. `opener` is a browser, or a context for tabs that share one."""

    def __init__(self, opener, url):
        self.page = opener.new_page()
        self.errors = []
        """Uncaught exceptions and whatever the content security policy blocked."""
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(url)
        self.until(self.connected)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def connected(self):
        return self.page.evaluate("document.body.dataset.link") == "live"

    def button(self, button):
        """The element for a hal Button, or its name."""
        return self.page.get_by_role("button", name=str(button).capitalize(), exact=True)

    def press(self, button):
        """Click with the mouse. The box itself drops presses early in a new question."""
        # In one message, or on a busy machine the release comes late and an arrow repeats.
        self.page.mouse.click(*self._middle_of(button))

    def typing(self):
        """Whether the page invites typing."""
        return self.page.get_by_role("textbox").is_visible()

    def hover(self, button):
        self.page.mouse.move(*self._middle_of(button))

    def _middle_of(self, button):
        box = self.button(button).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def oled(self):
        """The OLED's canvas as a HAL frame."""
        red = self._rgba("oled")[::4]
        return bytes(
            sum((red[(page * 8 + bit) * 128 + x] > 127) << bit for bit in range(8))
            for page in range(8)
            for x in range(128)
        )

    def matrix(self):
        """The matrix's canvas, to compare with `hal.sim.photo.screen_colours(frame)`."""
        colours = bytearray(self._rgba("matrix"))
        del colours[3::4]
        return bytes(colours)

    def until(self, condition, timeout=15):
        """The first true result of `condition()`."""
        end = time.monotonic() + timeout
        while not (result := condition()):
            assert time.monotonic() < end, f"still not so after {timeout} s; {self.errors=}"
            self.page.wait_for_timeout(10)
        return result

    def _rgba(self, canvas):
        script = """id => {
            const canvas = document.getElementById(id);
            const image = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return Array.from(image.data, (byte) => byte.toString(16).padStart(2, "0")).join("");
        }"""
        return bytes.fromhex(self.page.evaluate(script, canvas))
