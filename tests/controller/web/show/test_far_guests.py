"""Who gets the show, and playing with it."""

from playwright.sync_api import expect

from engine.protocol.codec import encode
from engine.room.views.show import show_of
from tests.support.parties import flat

LAPTOP = {"width": 1280, "height": 720}
ASK = "No TV? Watch the show here"


def test_a_laptop_plays_by_keyboard_while_a_second_screen_in_its_browser_watches(party):
    party.open()
    ann = party.phone("Ann")
    assert not [url for url in ann.loaded() if "/show/" in url]
    laptop = ann.page
    laptop.set_viewport_size(LAPTOP)
    expect(laptop.locator(".show .crowd")).to_have_text("Ann")
    screen = ann.context.new_page()
    screen.goto(f"{party.url}#watch")
    expect(screen.locator(".show .crowd")).to_have_text("Ann")

    ann.start()
    ann.sees("choose")
    laptop.keyboard.press("Space")
    ann.sees("consonant")
    expect(laptop.locator(".worth")).to_have_text("500")
    laptop.keyboard.press("g")
    ann.sees("choose")
    expect(screen.locator(".tile-wall")).to_have_text("GG")
    ann.tap("Menu", "Close menu")
    laptop.keyboard.press("Enter")
    ann.sees("solve")
    ann.type("good morning")
    expect(laptop.locator(".tile-wall")).to_have_text("GOODMORNING")
    expect(screen.locator(".tile-wall")).to_have_text("GG")
    laptop.keyboard.press("Enter")

    expect(screen.locator(".headline")).to_have_text("Ann wins!")
    assert screen.locator("button, input").count() == 0
    assert [player["name"] for player in party.until(bool)["players"]] == ["Ann"]
    screen.evaluate("Date.now = ((now) => () => now)(Date.now())")  # Keeps a reaction afloat.
    bo = party.guest("Bo")
    party.until(lambda state: state["crowd"]["playing"] == 2)
    assert bo.ask("react", reaction="heart")["ok"]
    expect(screen.locator(".afloat")).to_have_count(1)


def test_a_phone_in_a_public_room_asks_once_and_is_then_far(stage):
    (ann,) = stage.open(flat("classic"), "Ann", public=True)
    phone = stage.phone(ann)

    def deliver(topic, body):
        """Returns once what the page sends in answer has been received."""
        messages = [(topic, encode(body).decode())]
        phone.page.evaluate("(messages) => (deliver(messages), exchange(null))", messages)

    def says_it_is_far():
        deliver("out", {"id": None, "type": "ping", "nonce": len(phone.sent)})
        return [command for command in phone.sent if command["type"] == "pong"][-1]["far"]

    phone.button(ASK).wait_for()
    assert not says_it_is_far()
    phone.tap(ASK)
    phone.page.reload()
    phone.sees("lobby")
    deliver("show", show_of(stage.room.picture))
    expect(phone.page.locator(".show .crowd")).to_have_text("Ann")
    assert says_it_is_far()
    phone.tap("Menu", "I can see the TV: hide the show")
    phone.sees("lobby")
    expect(phone.page.locator(".show")).to_have_count(0)
    assert not says_it_is_far()
