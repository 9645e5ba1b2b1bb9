"""Every screen, in every language: it fits, it is all translated, and axe-core finds no fault."""

import re

import pytest

from engine.language.bundled import ENGLISH, PSEUDO, language_names, languages, surface
from tests.controller.web.party import node_package
from tests.controller.web.tour import TOURS
from tests.controller.web.wall import wall
from tests.support.paths import ROOT

AXE = """async () => (await axe.run(document, { resultTypes: ["violations"], iframes: false }))
  .violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
UNTRANSLATED = re.compile(r"«.*»|rehearsal|\band\b|([a-z]{2})")
"""Finds small letters, but for a pack's name and what Intl.ListFormat puts in a list."""


@pytest.fixture(scope="module")
def screens(theatre):
    with wall(theatre) as opened:
        yield opened


def is_english(text):
    return any(UNTRANSLATED.findall(text)) and text not in language_names(PSEUDO).values()


def visit(screens, language):
    for tour in TOURS:
        for number, (scene, view, private, taps) in enumerate(tour(language)):
            screens.show(view, private, *taps)
            assert screens.scene == scene, (tour.__name__, number)
            yield f"{tour.__name__} {number}, {scene}"


@pytest.mark.parametrize("language", [*languages(), PSEUDO])
def test_nothing_overlaps_or_is_cut_off_or_left_in_english(screens, language):
    faults = {}
    for name in visit(screens, language):
        faults[name] = screens.faults()
        if language == PSEUDO:
            faults[name] += [text for text in screens.texts() if is_english(text)]
    report = "\n".join(f"{name}: {found}" for name, found in faults.items() if found)
    assert not report, report


def test_axe_finds_nothing_wrong(screens):
    screens.frame.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))
    checked = set()
    for name in visit(screens, ENGLISH):
        if screens.scene not in checked or screens.scene in ("offer", "lobby"):
            checked.add(screens.scene)
            assert screens.frame.evaluate(AXE) == [], name


def test_the_page_uses_exactly_the_keys_of_its_catalogue():
    files = (path for path in (ROOT / "controller/web").rglob("*") if path.is_file())
    source = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(r'["{](page\.[\w.]+)["}]', source)) == set(
        surface(ENGLISH, "page").entries
    )


def test_a_browser_that_cannot_run_the_page_is_told_so(theatre):
    with theatre.chromium.new_context() as context:
        context.route(
            "**/ui/dom.js",
            lambda route: route.fulfill(content_type="text/javascript", body="a ?! b"),
        )
        page = context.new_page()
        page.goto(theatre.url)
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        message = page.get_by_text("this browser is too old")
        assert message.evaluate("it => it.checkVisibility({ opacityProperty: true })")
