"""What taps, flicks and keys do on a guest's own turn."""

from playwright.sync_api import expect

from tests.support.parties import flat
from tests.support.phones import centre

ONE_ROUND = flat("classic", "standard")
SAYINGS = ["A STITCH IN TIME SAVES NINE", "LOOK BEFORE YOU LEAP", "BETTER LATE THAN NEVER"]


def touch(phone, *steps):
    """Each step is a kind, a time in seconds, and a point unless the touch has ended."""
    devtools = phone.context.new_cdp_session(phone.page)
    start = phone.page.evaluate("Date.now()") / 1000
    for kind, seconds, *point in steps:
        points = [dict(zip("xy", point, strict=True))] if point else []
        event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
        devtools.send("Input.dispatchTouchEvent", event)


def flick(phone, seconds):
    x, y = centre(phone.button("Spin"))
    steps = [("touchStart", 0, x, y), ("touchMove", seconds, x + 80, y - 60)]
    touch(phone, *steps, ("touchEnd", seconds))
    phone.sees("consonant")
    return phone.sent[-1]["strength"]


def test_a_turn_can_be_played_by_flick_tap_and_hardware_keyboard(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann", phrases=["CRÈME BRÛLÉE & 2 SPOONS"], turn_seconds=600)
    ann = stage.phone(ann)
    ann.page.evaluate("() => { window.buzzes = []; navigator.vibrate = (it) => buzzes.push(it); }")
    ann.start()
    expect(ann.button("Buy a vowel for 250")).to_have_count(0)
    expect(ann.page.get_by_role("timer")).to_contain_text("59")
    assert [120, 60, 120] in ann.page.evaluate("buzzes")

    assert flick(ann, seconds=0.04) == 100
    ann.type("r")
    ann.buy("E")
    expect(ann.page.locator("header")).to_contain_text("750")
    expect(ann.page.get_by_role("img")).to_have_accessible_name(
        "Puzzle: 1 blank, R, È, 1 blank, E. Next word: 1 blank, R, 2 blanks, É, E. "
        "Next word: &. Next word: 2. Next word: 6 blanks"
    )
    assert flick(ann, seconds=0.25) == 20
    ann.call("Z")

    ann.type("\n")
    expect(ann.button("Z")).to_be_disabled()
    ann.type("xreme brulee spoonq")
    ann.page.keyboard.press("Backspace")
    expect(ann.button("Lock it in")).to_be_disabled()
    ann.type("s")
    ann.page.locator(".board").get_by_text("X").tap()
    ann.type("c\n")
    ann.sees("won")
    moves = [each for each in ann.sent if each["type"] in ("spin", "call", "buy", "solve")]
    assert all({"prompt", "puzzle"} <= each.keys() for each in moves)


def test_the_browsers_back_closes_one_panel_and_tells_the_room_that_typing_has_stopped(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann")
    ann = stage.phone(ann)
    ann.start()
    ann.tap("Solve")
    ann.sees("solve")
    thinking = stage.room.view.line
    ann.page.go_back()
    ann.sees("choose")
    ann.tap("Menu")
    assert stage.room.view.line != thinking
    ann.tap("End game")
    for scene in ("menu", "choose", "choose"):
        ann.page.go_back()
        ann.sees(scene)


def test_the_buzzer_goes_on_touch_down_and_a_suggestion_fills_a_toss_ups_blanks(stage):
    rules = flat("show", "toss_up", "standard")
    ann, _, cy, _ = stage.open(rules, "Ann", "Bo", "Cy", "Di", phrases=SAYINGS, teams=2, pace=1)
    stage.send(ann, "start")
    stage.room.settle()
    phone = stage.phone(ann)
    phone.sees("buzz")
    stage.room.advance(2)
    stage.show()
    touch(phone, ("touchStart", 0, *centre(phone.button("Buzz"))), ("touchEnd", 0))
    phone.page.locator("main[data-scene=buzz]").wait_for(state="detached")
    stage.room.settle()
    stage.send(cy, "suggest", text=stage.room.phrase.lower())
    phone.tap("Lock it in")
    phone.sees("watch")
    stage.room.settle()
    assert stage.room.view.players[0].total == 1000
    assert "pong" in [each["type"] for each in phone.sent]


def test_the_bonus_round_keeps_a_wrong_try_and_asks_before_giving_up(stage):
    (ann,) = stage.open(flat("show", "standard", "bonus"), "Ann", phrases=SAYINGS)
    stage.send(ann, "start")
    stage.send(ann, "solve", text=stage.room.phrase)
    for type, letter in [("call", "Q"), ("call", "X"), ("call", "Z"), ("buy", "U")]:
        stage.send(ann, type, letter=letter)
    ann = stage.phone(ann)
    expect(ann.page.get_by_role("heading")).to_contain_text("as often as you like")
    blanks = stage.room.view.board.count("_")
    ann.type("j" * blanks + "\n")
    ann.tap("Give up")
    ann.tap("Keep trying")
    expect(ann.page.locator(".board").get_by_text("J")).to_have_count(blanks)
    assert [each["type"] for each in ann.sent] == ["join", "solve"]
    ann.tap("Give up")
    ann.tap("Give up")
    ann.sees("won")
