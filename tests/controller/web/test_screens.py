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
            screens.show(scene, view, private, *taps)
            yield f"{tour.__name__} {number}, {scene}", scene


@pytest.mark.parametrize("language", [*languages(), PSEUDO])
def test_nothing_overlaps_or_is_cut_off_or_untranslated_or_inaccessible(screens, language):
    if language == ENGLISH:
        screens.frame.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))
    faults, seen = {}, set()
    for name, scene in visit(screens, language):
        faults[name] = screens.faults()
        if language == PSEUDO:
            faults[name] += [text for text in screens.texts() if is_english(text)]
        if language == ENGLISH and (scene not in seen or scene in ("offer", "lobby")):
            faults[name] += screens.frame.evaluate(AXE)
        seen.add(scene)
    report = "\n".join(f"{name}: {found}" for name, found in faults.items() if found)
    assert not report, report


def test_the_style_sheets_need_nothing_that_safari_15_lacks():
    """The scripts are held to it by the `lib` of tsconfig.json."""
    newer = r"anywhere|:has\(|\d[dsl]v[hw]|@container|@layer|color-mix|subgrid|accent-color|&"
    for path in (ROOT / "controller/web").rglob("*.css"):
        assert not re.findall(newer, path.read_text("utf-8")), path


@pytest.mark.parametrize("name", ["page", "answer", "menu"])
def test_the_page_uses_exactly_the_keys_of_its_catalogue(name):
    files = (path for path in (ROOT / "controller/web").rglob("*") if path.is_file())
    source = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(rf'(?<!\$)["{{]({name}\.[\w.]+)["}}]', source)) == set(
        surface(ENGLISH, name).entries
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
