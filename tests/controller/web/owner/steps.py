"""What an owner does in the page."""

from playwright.sync_api import expect


def new_event(owner, name):
    owner.tap("New event")
    owner.page.get_by_label("Name of the event").fill(name)
    owner.tap("Create")


def go_to(owner, name):
    owner.page.locator(".opener", has_text=name).press("Enter")


def type_puzzle(owner, phrase, category="", clue=""):
    for label, text in [("Category", category), ("Clue", clue), ("Phrase, for", phrase)]:
        owner.page.get_by_label(label).fill(text)
    owner.page.keyboard.press("Enter")


def choose_file(owner, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    owner.page.locator("input[type=file]").set_input_files(file)


def shows(owner, *phrases):
    """Waits until these are the puzzles on the screen."""
    tiles = owner.page.locator(".listed .tiles, .listed .untiled")
    expect(tiles).to_have_count(len(phrases))
    for at, phrase in enumerate(phrases):
        expect(tiles.nth(at)).to_have_text(phrase.upper().replace(" ", ""))


def menu(owner, section):
    owner.tap("Menu")
    owner.tap(section)


def end_game(owner):
    owner.tap("End game")
    owner.sees("offer")
    owner.tap("End game")


def tools(owner):
    owner.tap("Menu")
    owner.tap("Events and results")


def downloaded(owner, button):
    with owner.page.expect_download() as saved:
        owner.page.get_by_role("button", name=button, exact=True).tap()
    return saved.value.suggested_filename, saved.value.path().read_bytes()
