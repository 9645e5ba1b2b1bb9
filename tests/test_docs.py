"""The manual stays true."""

import doctest
import re

import pytest
import typer

import engine
import puzzles
from display.cli.main import app
from engine.language.bundled import catalogue
from engine.protocol.offer import Offer
from engine.protocol.private import You
from engine.protocol.show import Show
from engine.protocol.view import Player, Settings, View
from engine.room.command_table import COMMANDS as TABLE
from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SYSTEM_BUTTONS = {"More info", "Run anyway", "Open Anyway"}


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def test_the_library_example_runs():
    result = doctest.testfile(str(ROOT / "docs/library.md"), module_relative=False)
    assert (result.failed, result.attempted > 0) == (0, True)


def test_every_public_name_is_documented():
    assert [n for n in engine.__all__ + puzzles.__all__ if f"`{n}" not in page("library")] == []


def test_every_command_and_field_is_documented():
    kinds = (View, Player, Settings, You, Offer, Show)
    names = [*TABLE, *(field for kind in kinds for field in kind.__annotations__)]
    assert [name for name in names if f"`{name}`" not in page("protocol")] == []


def test_every_option_is_documented():
    command = typer.main.get_command(app)
    names = [*(option.opts[0] for option in command.params), *command.commands]
    assert [name for name in names if f"`{name}" not in page("options")] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [path.name for path in PAGES[1:] if f"(docs/{path.name})" not in readme] == []


def test_the_guide_is_short_and_has_none_of_the_codes_own_words():
    words = re.findall(r"\w[\w'-]*", re.sub(r"\]\(.*?\)", "", page("guide").lower()))
    assert len(words) < 2200
    assert {"owner", "compere", "board", "broker", "gateway"}.isdisjoint(words)


def test_the_guide_names_only_buttons_that_exist():
    def plain(text):
        return " ".join(text.replace("’", "'").split())

    labels = {plain(forms[0]) for forms in catalogue().entries.values()}
    named = map(plain, re.findall(r"\*\*(.+?)\*\*", page("guide"), re.DOTALL))
    assert {name for name in named if name not in labels} == SYSTEM_BUTTONS


@pytest.mark.parametrize("path", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", path.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
