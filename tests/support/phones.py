"""The phone page in a real Chromium, driven as a guest would: by tapping its buttons."""

import re
import unicodedata
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from engine.words.alphabet import SPELLINGS
from engine.words.puzzle import upper
from tests.support import needs

PORTRAIT = {"width": 360, "height": 640}
LAN_NAME = "board.test"
"""Leads to loopback but, like a real party's address, is not a secure context."""
PATIENCE_MS = 20_000

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # Fewer processes, and a frame that outlives its document, make each page cheaper to load.
    "--in-process-gpu",
    "--disable-site-isolation-trials",
    # These replace Playwright's own lists, so they repeat what the tests rely on.
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    "--disable-features=RenderDocument,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,AvoidUnnecessaryBeforeUnloadCheckSync,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

_UNHURRIED = """{
  const now = performance.now.bind(performance);
  let paused = 0;
  window.pause = (ms) => void (paused += ms);
  performance.now = () => (window.hurried ? 0 : now()) + paused;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => window.hurried || pause(5000), true);
  }
}"""
"""The page ignores a tap that comes too soon after a change, so each seems to follow a pause."""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def browser(*flags):
    path = needs.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=[*_FLAGS, *flags]) as chromium,
    ):
        yield chromium


class Phone:
    """One guest's phone. A move waits until it is offered, and returns once the page shows its
    outcome. `errors` collects uncaught exceptions and breaches of the page's security policy."""

    def __init__(self, browser, url, prepare=lambda context: None, **options):
        self.context = browser.new_context(
            viewport=PORTRAIT, has_touch=True, is_mobile=True, **options
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("console", self._note_breach)
        self.context.add_init_script(_UNHURRIED)
        prepare(self.context)
        self.page = self.context.new_page()
        self.page.goto(url)

    def close(self):
        self.context.close()

    def loaded(self):
        """The URL of everything that the page has fetched."""
        return self.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")

    def button(self, name):
        """By its name or, in the menu, by the label above its note."""
        buttons, label = self.page.get_by_role("button"), self.page.get_by_text(name, exact=True)
        named = self.page.get_by_role("button", name=name, exact=True)
        return named.or_(buttons.and_(self.page.locator(".item")).filter(has=label))

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def choose(self, name):
        """Taps one of a set of cards."""
        self.page.get_by_role("radio").filter(has=self.page.get_by_text(name, exact=True)).tap()

    def sees(self, scene):
        """Waits for a screen, such as "lobby", "choose", "consonant", "solve" or "watch"."""
        self.page.locator(f"main[data-scene={scene}]").wait_for()

    def hurry(self):
        """Stops the clock by which the page tells a stray tap. Only `pause` moves it."""
        self.page.evaluate("pause(performance.now()), window.hurried = true")

    def pause(self, seconds):
        self.page.evaluate(f"pause({seconds * 1000})")

    def type(self, text):
        """On a hardware keyboard."""
        self.page.keyboard.type(text)

    def enter(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.page.get_by_label("Your name").press("Enter")

    def join(self, name):
        self.enter(name)
        self.page.locator("header").wait_for()

    def start(self):
        self._move(re.compile("^(Start|Rematch)$"))

    def spin(self):
        self._move("Spin")

    def call(self, letter):
        self._move(letter.upper())

    def buy(self, letter):
        """Also picks the bonus round's free vowel."""
        self._open(re.compile("^Buy a vowel"), "buy", "vowel")
        self._move(letter.upper())

    def solve(self, phrase):
        self._open("Solve", "solve")
        self.fill(phrase)
        self._move("Lock it in")

    def guess(self, phrase):
        """A private solution, from someone who is not up."""
        self._open(re.compile("^(Guess|Solve)$"), "guess")
        self.fill(phrase)
        self.tap("Lock it in")
        self.page.locator("main[data-scene=guess]").wait_for(state="detached")

    def pass_(self):
        self._move("Pass")

    def buzz(self):
        self._move("Buzz")

    def free_spin(self):
        self._move("Use Free Spin")

    def fill(self, phrase):
        """Types the phrase's letter for each blank. Where it has none that could go there, as in
        a wrong solution, any letter that has not been called takes its place."""
        self.tap("Clear")
        tiles, keys = self.page.evaluate(_TILES_AND_KEYS)
        keys = [key for key in keys if key not in tiles] + [key for key in keys if key in tiles]
        letters = iter(upper(phrase).replace(" ", ""))
        typed = ""
        for tile in tiles:
            letter = next(letters, "?")
            if not tile:
                bare = unicodedata.normalize("NFD", letter)[0]
                options = (letter, bare, SPELLINGS.get(bare, bare)[0], *keys)
                typed += next(key for key in options if key in keys)
        self.page.evaluate(_PRESS, typed)

    def _open(self, name, *scenes):
        opened = self.page.locator(", ".join(f"main[data-scene={scene}]" for scene in scenes))
        opened.or_(self.button(name)).wait_for()
        if not opened.count():
            self.tap(name)
        opened.wait_for()

    def _move(self, name):
        self.tap(name)
        self.page.locator("main[aria-busy]").wait_for(state="detached")

    def _note_breach(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


_TILES_AND_KEYS = """[".board span:not([data-tile=empty])", ".key:enabled"].map(
  (parts) => [...document.querySelectorAll(parts)].map((part) => part.textContent))"""
_PRESS = """keys => [...keys].forEach(
  (key) => document.querySelector(`[data-key=${key}]`).click())"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
