"""The owner's screens, and what happens when things go wrong in them."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from display.server.owner.requests.editing import PAGE
from display.server.owner.uploads import MOST_BYTES
from engine.language.bundled import PSEUDO, catalogue
from puzzles.rows import ListRow
from tests.controller.web.owner import steps
from tests.controller.web.party import node_package
from tests.display.server.owner.samples import DOUBTFUL, image
from tests.display.server.saving.support import NOON, RESULT
from tests.support.boards import wait_for

MARKUP = "<img src=x onerror=alert(1)>"
ASK = """async (type) => {
  const headers = { Authorization: `Bearer ${localStorage[`${localStorage.room}.client`]}` };
  const answer = await fetch("/owner", { method: "POST", headers, body: JSON.stringify({ type }) });
  return [answer.status, await answer.json()];
}"""
TEXTS = """() => {
  const controls = document.querySelector(".controls");
  const walker = document.createTreeWalker(controls, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest(".tiles, textarea, .field select")) texts.push(data);
  }
  return texts;
}"""
CUT_OFF = """() => [...document.querySelectorAll(".controls, .controls *:not(input, textarea)")]
  .filter((each) => !each.closest(".cells"))
  .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
  .map((each) => each.outerHTML.slice(0, 120))"""
AXE = """async () => (await axe.run(".controls")).violations.map((v) => v.id + v.nodes[0].html)"""


def refusal(owner):
    return expect(owner.page.locator(".refusal"))


def test_a_list_is_edited_and_nothing_typed_is_lost_to_a_fault(event):
    owner = event.open()
    shelf, phrase = event.board.server.belongings.events, owner.page.get_by_label("Phrase, for")
    steps.new_event(owner, "Quiz")
    phrase.fill("2024")
    expect(owner.page.locator("#adder")).to_contain_text("no letter to call")
    steps.type_puzzle(owner, "One", MARKUP)
    steps.shows(owner, "One")
    expect(owner.page.locator(".facts")).to_contain_text(MARKUP)

    owner.page.route("**/owner", lambda route: route.abort())
    steps.type_puzzle(owner, "Two")
    refusal(owner).to_contain_text("did not answer")
    owner.page.unroute("**/owner")
    phrase.fill("Half a")
    quiz = shelf.named("Quiz")
    quiz.write([*quiz.read().rows, ListRow(0, "Elsewhere")])
    owner.page.reload()
    expect(phrase).to_have_value("Half a")
    expect(owner.page.locator(".unsent")).to_contain_text("“Two” has not been saved")
    owner.tap("Try again")
    steps.shows(owner, "One", "Elsewhere", "Two")

    owner.button("Move puzzle 3 up").tap()
    steps.shows(owner, "One", "Two", "Elsewhere")
    for name in ("Edit puzzle 3", "Delete this puzzle", "Delete"):
        owner.tap(name)
    steps.shows(owner, "One", "Two")
    steps.go_to(owner, "More")
    owner.page.get_by_label("Name of the event").fill("Pub quiz")
    owner.tap("Rename")
    expect(owner.page.locator("h1")).to_have_text("Pub quiz")
    steps.go_to(owner, "More")
    saved = steps.downloaded(owner, re.compile("^Download as a text file"))
    assert saved == ("Pub quiz.txt", quiz.data())
    owner.tap("Delete this event")
    owner.tap("Delete")
    owner.button("New event").wait_for()
    assert shelf.all() == []
    owner.tap("Deleted events")
    owner.tap("Bring back Pub quiz")
    steps.shows(owner, "One", "Two")
    steps.go_to(owner, "More")
    steps.go_to(owner, "Earlier versions")
    steps.go_to(owner, "with Elsewhere")
    steps.shows(owner, "One", "Two", "Elsewhere")
    owner.tap("Back")

    asked = []
    owner.tap("Paste or choose a file")
    owner.page.on("request", lambda request: asked.append(request.url))
    steps.choose_file(owner, "huge.txt", b"a" * (MOST_BYTES + 1))
    refusal(owner).to_contain_text("larger than 2 MB")
    assert asked == []


def test_a_change_being_typed_outlasts_back_and_whatever_another_browser_does(event):
    owner = event.open()
    shelf, phrase = event.board.server.belongings.events, owner.page.get_by_label("Phrase, for")

    def elsewhere(*phrases):
        shelf.named("Quiz").write([ListRow(0, each) for each in phrases])

    steps.new_event(owner, "Quiz")
    steps.go_to(owner, "More")
    owner.page.get_by_label("Language of the puzzles").select_option("es")
    owner.tap("Back")
    steps.type_puzzle(owner, "Año")
    steps.shows(owner, "Año")
    assert shelf.named("Quiz").read().puzzles[0].language == "es"

    owner.tap("Edit puzzle 1")
    phrase.fill("Uno")
    owner.tap("Back")
    owner.tap("Edit Quiz")
    expect(phrase).to_have_value("Uno")
    elsewhere("New", "Año")
    owner.tap("Save")
    steps.shows(owner, "New", "Uno")

    owner.tap("Edit puzzle 2")
    phrase.fill("Mine")
    elsewhere("New", "Theirs")
    owner.tap("Save")
    refusal(owner).to_contain_text("in another browser")
    owner.tap("Add")
    steps.shows(owner, "New", "Mine", "Theirs")


def test_the_link_for_guests_is_copied_and_the_internet_is_asked_about_first(event):
    owner = event.open()
    owner.tap("Copy link")
    owner.tap("New event")
    owner.page.get_by_label("Name of the event").evaluate("field => (field.maxLength = 200)")
    owner.page.get_by_label("Name of the event").press("ControlOrMeta+V")
    expect(owner.page.get_by_label("Name of the event")).to_have_value(event.board.url)
    owner.tap("Back")
    owner.tap("Let guests join over the internet")
    expect(owner.page.locator(".confirm")).to_contain_text("Cloudflare")
    owner.tap("Back")
    owner.button("New event").wait_for()


def test_a_long_list_stays_on_the_page_whose_puzzle_is_being_edited(event):
    owner = event.open()
    steps.new_event(owner, "Long")
    owner.button("Rehearse").wait_for()
    rows = [ListRow(0, f"Puzzle {number}") for number in range(PAGE + 1)]
    event.board.server.belongings.events.named("Long").write(rows)
    owner.tap("Back")
    owner.tap("Edit Long")
    later = owner.page.locator(".pager button").last
    owner.tap("Edit puzzle 1")
    expect(later).to_be_disabled()
    owner.tap("Cancel")
    later.press("Enter")
    steps.shows(owner, f"Puzzle {PAGE}")
    owner.page.reload()
    steps.shows(owner, f"Puzzle {PAGE}")


def test_a_photo_reaches_the_tv_upright_and_small_and_a_host_who_is_a_guest_gets_nothing(event):
    owner = event.open()
    photo, turned = io.BytesIO(), Image.Exif()
    turned[0x0112] = 6
    Image.new("RGB", (3200, 800), "teal").save(photo, "JPEG", exif=turned)
    steps.new_event(owner, "Shower")
    owner.button("Rehearse").wait_for()
    steps.choose_file(owner, "notes.txt", b"No picture")
    refusal(owner).to_contain_text("could not be read")
    steps.choose_file(owner, "us.jpg", photo.getvalue())
    owner.page.locator(".frame img").wait_for()
    assert event.board.tv.signage().picture is None
    owner.tap("Play Shower")
    owner.sees("lobby")
    shown = Image.open(io.BytesIO(wait_for(lambda: event.board.tv.signage().picture)))
    assert (shown.size, dict(shown.getexif())) == ((512, 2048), {})

    assert owner.page.evaluate(ASK, "get_overview")[0] == 200
    steps.menu(owner, "You")
    owner.tap("Leave")
    owner.sees("offer")
    owner.tap("Leave")
    host = event.phone(event.board.url)
    host.join("Ann")
    host.tap("Menu")
    host.button("Settings").wait_for()
    expect(host.button("Events and results")).to_have_count(0)
    assert host.page.evaluate(ASK, "get_overview") == [403, {}]
    assert not [name for name in host.loaded() if "/owner/" in name]


def test_photos_are_matched_on_a_laptop_and_the_event_opens_again_from_its_file(event):
    owner = event.open()
    owner.page.set_viewport_size({"width": 1366, "height": 700})
    steps.new_event(owner, "Shower")
    for phrase in ("One", "Two"):
        steps.type_puzzle(owner, phrase)
    steps.shows(owner, "One", "Two")
    # A laptop has loaded the show's styles too, which must leave these screens alone.
    first, second = (each.bounding_box() for each in owner.page.locator(".listed").all())
    assert first["y"] + first["height"] < second["y"]

    wide, tall = image("PNG", 20, 10), image("PNG", 10, 20)
    files = [
        {"name": f"{n}.png", "mimeType": "image/png", "buffer": data}
        for n, data in [(9, wide), (10, tall)]
    ]
    owner.page.get_by_label("Add many photos at once").set_input_files(files)
    owner.tap("Two", "Edit puzzle 2")
    owner.page.get_by_label("Story, shown").fill("It rained.")
    owner.page.get_by_role("switch").tap()
    owner.tap("Save")
    steps.go_to(owner, "More")
    name, data = steps.downloaded(owner, re.compile("^Download the event"))
    owner.tap("Delete this event", "Delete", "Deleted events", "Delete Shower for good", "Delete")
    owner.tap("Paste or choose a file")
    steps.choose_file(owner, name, data[:-1])
    refusal(owner).to_contain_text("damaged")
    steps.choose_file(owner, "renamed.zip", data)
    steps.shows(owner, "One", "Two")
    [shower] = event.board.server.belongings.events.all()
    assert [
        (Image.open(shower.photo_path(p.photo)).size, p.photo_is_clue, p.story)
        for p in shower.read().puzzles
    ] == [((10, 20), False, None), ((20, 10), True, "It rained.")]


def test_every_screen_is_translated_fits_a_phone_and_satisfies_axe(event):
    owner = event.open("--ui-language", PSEUDO)
    page, say = owner.page, catalogue(PSEUDO).say
    event.board.server.belongings.results.add("game", RESULT, NOON)
    peoples = re.compile(
        f"[{re.escape('·,:=+−')}\\d\\s]|Jan|AM|PM|Zoë|Owls|Year|Food|Burnt|on purpose"
    )
    rows = [*DOUBTFUL.decode().replace("\n", ",").split(","), *(p.phrase for p in RESULT.puzzles)]
    page.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))

    def check(awaited):
        page.locator(awaited).first.wait_for()
        texts = [text for text in page.evaluate(TEXTS) if "«" not in text]
        for row in filter(None, rows):
            texts = [text.replace(row, "") for text in texts]
        assert [text for text in texts if any(map(str.isalpha, peoples.sub("", text)))] == []
        assert page.evaluate(CUT_OFF) == page.evaluate(AXE) == []

    check(".opener")
    owner.tap(say("owner.import"))
    page.locator("textarea").fill(DOUBTFUL.decode())
    check(".picker")
    owner.tap(say("owner.read_pasted"))
    check(".cells")
    owner.tap(say("owner.save_event"))
    check("#adder")
    owner.tap(say("owner.edit_numbered", number=1))
    owner.tap(say("owner.delete_puzzle"))
    check(".sure")
    steps.go_to(owner, say("owner.options"))
    check(".field select")
    event.board.server.belongings.events.all()[0].write([])
    steps.go_to(owner, say("owner.earlier"))
    check(".quiet")
    owner.tap(say("page.back"))
    steps.go_to(owner, say("owner.options"))
    owner.tap(say("owner.delete_event"))
    owner.tap(say("owner.delete"), say("owner.deleted"))
    check(".quiet")
    owner.tap(say("page.back"))
    steps.go_to(owner, say("owner.results"))
    check(".quiet")
    page.locator(".opener").press("Enter")
    check(".report")
    owner.tap(say("results.delete_game"))
    owner.tap(say("owner.delete"))
    expect(page.get_by_text(say("results.none"))).to_be_visible()
    assert event.board.server.belongings.results.read() == ({}, [])
