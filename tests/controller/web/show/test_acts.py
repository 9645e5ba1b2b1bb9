"""Each act of the show on a second screen, a laptop and a phone."""

import re
from pathlib import Path

import pytest

from display.server.network.gateway.page import WEB_FOLDER
from engine.language.bundled import catalogue
from engine.protocol.codec import encode
from tests.controller.web.show.moments import MARKUP, moments

FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8").rstrip(";\n")
SCREENS = {"tv": ("#watch", 1920, 1080), "laptop": ("", 1024, 640), "phone": ("", 375, 630)}

_OPEN = """async ([url, screens]) => {
  localStorage.far = "yes";
  document.body.style.opacity = 0; // Painting is slow, and no check looks at pixels.
  await Promise.all(screens.map(([hash, width, height]) => new Promise((onload) => {
    const frame = Object.assign(document.createElement("iframe"), { width, height, onload });
    document.body.append(Object.assign(frame, { src: url + hash }));
  })));
}"""
_SEE = """async (messages) => {
  for (const frame of Array.from(frames)) frame.deliver(messages);
  await null;
  return Array.from(frames, (frame) => {
    const text = (part) => frame.document.querySelector(part)?.textContent ?? "";
    return { faults: frame.faults(), text: text(".show"), pointed: frame.pointed() };
  });
}"""
_POINTED = """() => {
  const tip = document.querySelector(".pointer")?.getBoundingClientRect();
  const under = tip ? document.elementsFromPoint(tip.x + tip.width / 2, tip.bottom + 2) : [];
  return under.find((part) => part.matches(".wedge"))?.textContent;
}"""


@pytest.fixture(scope="module")
def seen(theatre):
    """For each moment, its messages and what each screen made of them. German is the longest."""
    with theatre.chromium.new_context(reduced_motion="reduce") as context:
        errors, found = [], {}
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.add_init_script(f"window.faults = {FAULTS}; window.pointed = {_POINTED}")
        context.add_init_script("window.exchange = async () => []")
        page = context.new_page()
        page.goto(theatre.blank)
        page.evaluate(_OPEN, [theatre.url, list(SCREENS.values())])
        for name, bodies in moments("de"):
            messages = [(topic, encode(body).decode()) for topic, body in bodies]
            if not found:
                page.evaluate(_SEE, messages)
                for frame in page.frames[1:]:
                    frame.locator("html[lang=de] .show").wait_for()
            screens = dict(zip(SCREENS, page.evaluate(_SEE, messages), strict=True))
            found[name] = dict(bodies) | screens
        assert not errors
        return found


def test_nothing_overlaps_or_is_cut_off(seen):
    faults = [
        f"{name} on the {screen}: {fault}"
        for name, moment in seen.items()
        for screen in SCREENS
        for fault in moment[screen]["faults"]
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_guest_with_no_tv_misses_nothing(seen, screen):
    def text(moment):
        return seen[moment][screen]["text"]

    landed = seen["landed"]["show"]
    assert seen["landed"][screen]["pointed"] == landed.disk[landed.beat.wedge].label
    assert "3N1Q2R4S7T" in text("votes")
    assert "14 von 30" in text("solvers") and "FARAH D" in text("solvers")
    assert "JO A" in text("ranking")
    prize = catalogue("de").number(seen["prize"]["show"].beat.amount)
    assert prize in text("prize") and prize not in text("sealed")
    assert seen["finale"]["show"].awards[0].detail in text("finale")
    assert MARKUP in text("lobby") and MARKUP in text("standings") and MARKUP in text("finale")


@pytest.mark.parametrize("screen", ["tv", "laptop"])
def test_a_round_that_the_page_has_never_seen_is_drawn_from_the_state(seen, screen):
    step, event = seen["unknown_step"], seen["unknown_event"]
    for words in (step["state"].title, step["state"].lesson, step["state"].instruction):
        assert words in step[screen]["text"]
    assert event["state"].line in event[screen]["text"]


def test_every_word_that_the_show_borrows_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in WEB_FOLDER.glob("show/*.js"))
    keys = set(re.findall(r'"((?:tv|page|show)\.\w+)"', source))
    assert keys and not keys - catalogue().entries.keys()
