"""The import grid, in a phone's browser."""

from playwright.sync_api import expect

from tests.controller.web.owner import steps
from tests.display.server.owner.samples import DOUBTFUL
from tests.puzzles.support import xlsx
from tests.support.boards import wait_for


def bring(owner, name, data):
    owner.tap("Paste or choose a file")
    steps.choose_file(owner, name, data)


def pick(owner, label, option):
    expect(owner.page.locator(".owner[aria-busy]")).to_have_count(0)
    with owner.page.expect_response("**/owner"):
        owner.page.get_by_label(label, exact=True).select_option(label=option)


def saved(event, name):
    event.owner.tap("Save as an event")
    event.owner.button("Rehearse").wait_for()
    puzzles = event.board.server.belongings.events.named(name).read().puzzles
    return [(puzzle.category, puzzle.phrase) for puzzle in puzzles]


def test_the_owner_picks_a_separator_says_what_columns_are_and_marks_rows(event):
    owner = event.open()
    bring(owner, "Pets.txt", b"Ours/Theirs\ncat/newt\nrat/toad\ndog/frog\n")
    owner.page.get_by_text("Change how it is read").press("Enter")
    pick(owner, "Split lines at", "Another mark")
    owner.page.get_by_label("The mark").fill("/")
    owner.page.get_by_label("The mark").press("Enter")
    owner.page.get_by_label("Column 2").wait_for()
    for label, option in [("Column 2", "Phrase"), ("Row 1", "Header"), ("Row 3", "Left out")]:
        pick(owner, label, option)
    expect(owner.page.locator(".first .tiles").first).to_have_attribute("aria-label", "cat")
    assert saved(event, "Pets") == [
        ("Ours", "CAT"),
        ("Theirs", "NEWT"),
        ("Ours", "DOG"),
        ("Theirs", "FROG"),
    ]

    owner.tap("Back")
    sheets = {"A": [("ann", "paris"), ("ben", "rome")], "B": [("oslo", "cy"), ("bern", "di")]}
    bring(owner, "Trips.xlsx", xlsx(sheets))
    owner.tap("Next sheet")
    owner.page.locator(".way", has=owner.page.locator("b", has_text="oslo")).press("Enter")
    expect(owner.page.get_by_label("Column 1")).to_have_value("phrase")
    assert [phrase for _, phrase in saved(event, "Trips")] == ["PARIS", "ROME", "OSLO", "BERN"]


def test_a_doubtful_file_dropped_on_the_tv_opens_in_the_grid(event, tmp_path, monkeypatch):
    event.open()
    (tmp_path / "Animals.txt").write_bytes(DOUBTFUL)
    opened = []
    monkeypatch.setattr("webbrowser.open", lambda link: opened.append(link) or True)
    event.board.tv.load_puzzles(tmp_path / "Animals.txt")
    event.owner = event.phone(wait_for(lambda: opened, 60)[0])
    expect(event.owner.page.locator(".cells")).to_contain_text("black stripes")
    assert event.board.server.belongings.events.all() == []
    assert saved(event, "Animals")[1] == ("black stripes", "ZEBRA")


def test_the_owner_says_which_spelling_is_right_before_anything_can_be_saved(event):
    owner = event.open()
    bring(owner, "Konie.txt", "format: 2\nkoń\n".encode("cp1250"))
    owner.button("koñ").wait_for()
    expect(owner.button("Save as an event")).to_have_count(0)
    owner.tap("koń")
    assert saved(event, "Konie") == [(None, "KOŃ")]
