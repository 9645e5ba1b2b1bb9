"""Every screen fits a small phone either way up, and axe-core finds nothing wrong with it."""

import pytest
from playwright.sync_api import expect

from tests.controller.web.party import FAULTS, NO_PENALTIES, node_package
from tests.support.phones import LANDSCAPE, PORTRAIT

AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""
WIDE = "W" * 15
LONG_CATEGORY = "Sentences that printers once used for showing off every letter of a new typeface"
POLISH = "PCHNĄĆ W TĘ ŁÓDŹ JEŻA LUB OŚM SKRZYŃ FIG " * 3
RUSSIAN = "СЪЕШЬ ЖЕ ЕЩЁ ЭТИХ МЯГКИХ ФРАНЦУЗСКИХ БУЛОК ДА ВЫПЕЙ ЧАЮ " * 3


def check(phone, scene=None, axe=True):
    if scene:
        phone.sees(scene)
    for size in (LANDSCAPE, PORTRAIT):
        phone.page.set_viewport_size(size)
        assert phone.page.evaluate(FAULTS) == [], (scene, size)
    if axe:
        if not phone.page.evaluate("'axe' in window"):
            phone.page.evaluate((node_package("axe-core") / "axe.min.js").read_text("utf-8"))
        assert phone.page.evaluate(AXE) == [], scene


def test_joining_the_lobby_the_menu_and_the_results(party):
    party.open()
    host = party.phone()
    check(host)
    host.join(f"{WIDE}0")
    check(host, "lobby")
    for number in range(1, 5):
        party.guest(f"{WIDE}{number}")
    guest = party.phone()
    guest.enter(f"{WIDE}1")
    guest.button("That’s me: ask the host").wait_for()
    check(guest)
    guest.tap("That’s me: ask the host")
    host.button("Deny").wait_for()
    check(host, "lobby")
    host.tap("Deny")
    guest.join("Eve")
    check(guest, "lobby", axe=False)
    host.tap("Settings")
    check(host, "menu")
    host.tap("Guests")
    host.tap("Edit Eve")
    check(host, "menu")
    host.tap("Close menu")
    host.start()
    check(guest, "watch")
    host.tap("Menu")
    check(host, "menu")
    host.tap("Close menu")
    host.solve("GOOD MORNINX")
    check(host, "watch")
    host.tap("Accept")
    check(host, "won")
    check(guest, "over", axe=False)
    guest.tap("Menu")
    check(guest, "menu", axe=False)


@pytest.mark.parametrize(
    ("language", "words", "letter"), [("pl", POLISH, "Ł"), ("ru", RUSSIAN, "Щ")], ids=["pl", "ru"]
)
def test_a_team_turn_with_the_longest_phrase_and_the_largest_alphabets(
    party, language, words, letter
):
    phrase = words[:119] + "!"
    party.open("--language", language, "--turn-seconds", 600, puzzles=[(LONG_CATEGORY, phrase)])
    host = party.phone(f"{WIDE}0")
    party.guest("Bo")
    mate = party.phone(f"{WIDE}1")
    host.tap("Settings")
    host.page.get_by_label("Teams").select_option("2")
    host.tap("Close menu")
    party.until(lambda state: state["settings"]["teams"])
    check(mate, "lobby", axe=False)
    host.start()
    check(mate, "watch", axe=False)
    mate.tap("Suggest a letter")
    check(mate, "suggest", axe=False)
    mate.tap(letter)
    expect(host.page.locator(".hints")).to_contain_text(letter)
    check(host, "choose", axe=False)
    host.spin()
    check(host, "consonant", axe=False)
    host.call(letter)
    host.tap("Buy a vowel")
    check(host, "vowel", axe=False)
    host.tap("Back")
    host.tap("Solve")
    check(host, "solve", axe=False)
    assert host.page.locator(".board").text_content().count("!") == 1
    host.solve(phrase)
    host.sees("won")


def test_every_extra_of_the_show(party):
    wedges = NO_PENALTIES.replace("500, 500, 500", ", ".join(['"free_spin"'] * 35))
    order = 'order = ["toss_up", "standard", "speed", "bonus"]'
    phrases = ["THE QUICK BROWN FOX JUMPS", "TWO DOZEN LAZY DOGS NAP", "TAKE A WALK ON THE MOON"]
    puzzles = [("Saying", phrase) for phrase in [*phrases, "HOT BUTTERED POPCORN"]]
    party.open(rules=wedges + order, puzzles=puzzles)
    ann = party.phone("Ann")
    ann.start()
    ann.sees("buzz")
    ann.tap("Menu")
    ann.tap("Pause")
    ann.tap("Close menu")
    check(ann, "watch")
    ann.tap("Resume")
    check(ann, "buzz", axe=False)
    ann.buzz()
    check(ann, "solve")
    ann.solve(party.answer("toss_up"))

    check(ann, "choose")
    ann.spin()
    check(ann, "consonant")
    ann.call("T")
    ann.spin()
    ann.call("V")
    check(ann, "free_spin")
    ann.free_spin()
    ann.solve(party.answer())

    check(ann, "spin", axe=False)
    ann.spin()
    check(ann, "letter", axe=False)
    ann.call("O")
    ann.solve(party.answer("speed"))

    for letter in "BCD":
        ann.call(letter)
    check(ann, "vowel")
    ann.buy("I")
    ann.solve("WRONG")
    ann.solve(party.answer("bonus"))
    ann.sees("won")
