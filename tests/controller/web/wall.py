"""One guest's page at several sizes side by side, so that a screen is checked in one call."""

from contextlib import contextmanager

from engine.protocol.codec import encode
from engine.protocol.private import Claiming, You
from tests.controller.web.party import FAULTS

# Width, height and text size. The first is the smallest iPhone under its browser's bars.
SIZES = [(320, 454, 1), (390, 664, 1), (640, 360, 1), (320, 568, 2)]

_OPEN = """async ([url, sizes]) => {
  document.body.style.opacity = 0; // Painting would take as long as all the checks.
  for (const [width, height, scale] of sizes) {
    const frame = Object.assign(document.createElement("iframe"), { src: url, width, height });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
    const [sheet] = frame.contentDocument.styleSheets;
    sheet.insertRule(`:root { font-size: ${17 * scale}px }`, sheet.cssRules.length);
  }
}"""
_SHOW = """async ([messages, language, taps, scene]) => {
  const until = async (found, what) => {
    for (const end = Date.now() + 20000; !found(); await new Promise((go) => setTimeout(go, 5))) {
      if (Date.now() > end) throw new Error(`no ${what}`);
    }
    return found();
  };
  await Promise.all(Array.from(frames, async (frame) => {
    const { document } = frame;
    const named = (name) => [...document.querySelectorAll("button")].find(
      (it) => [it.name, it.ariaLabel, it.firstChild.data, it.querySelector("b")?.textContent]
        .includes(name));
    while (frame.history.state?.path) frame.dispatchEvent(new frame.Event("popstate"));
    frame.deliver(messages);
    await until(() => document.documentElement.lang === language, language);
    for (const name of taps) (await until(() => named(name), name)).click();
    // A part that the screen needs may still be on its way.
    await until(() => (document.querySelector("main").dataset.scene ?? "join") === scene, scene);
    if (messages.at(-1)[1].includes('"menu":{') && !frame.hasMenu) {
      frame.hasMenu = true;
      await frame.eval('import("/static/menu/main.js")');
      await until(() => document.querySelector("[href$='menu.css']")?.sheet, "the menu's styles");
      await new Promise((go) => setTimeout(go));
      frame.dispatchEvent(new frame.Event("resize"));
    }
  }));
}"""
_FAULTS = """(sizes) => sizes.flatMap(([width, height, scale], at) =>
  frames[at].faults(scale > 1).map((fault) => `${width}x${height}: ${fault}`))"""
_TEXTS = """() => {
  const page = frames[0].document.getElementById("page");
  const leaves = [...page.querySelectorAll("*")];
  const texts = leaves.flatMap((it) => [...it.childNodes].map((node) => node.data ?? ""));
  return [...texts, ...leaves.map((it) => it.ariaLabel ?? "")];
}"""


class Wall:
    def __init__(self, page):
        self.page = page
        self.frame = page.frames[1]

    def show(self, scene, view, private, *taps):
        """Gives the page a state and a private message, presses buttons by their names, and waits
        for the scene."""
        outside = [("out", You())] if isinstance(private, Claiming) else []
        bodies = [("state", view), *outside, ("out", private)]
        messages = [(topic, encode(body).decode()) for topic, body in bodies]
        self.page.evaluate(_SHOW, [messages, view.settings.language, taps, scene])

    def faults(self):
        return self.page.evaluate(_FAULTS, SIZES)

    def texts(self):
        return self.page.evaluate(_TEXTS)


@contextmanager
def wall(theatre):
    size = {"width": sum(width + 4 for width, *_ in SIZES) + 20, "height": 690}
    with theatre.chromium.new_context(viewport=size, reduced_motion="reduce") as context:
        errors = []
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.add_init_script(f"window.faults = {FAULTS}")
        # Nothing answers, and no clock redraws the page between the checks.
        context.add_init_script("window.exchange = async () => []; window.setInterval = () => {}")
        page = context.new_page()
        page.goto(theatre.blank)
        page.evaluate(_OPEN, [theatre.url, SIZES])
        yield Wall(page)
        assert not errors
