"""No button acts on a tap that was meant for what was there before, and nothing opens or closes
under a finger."""

from playwright.sync_api import expect

from tests.support.parties import flat
from tests.support.phones import centre

ONE_ROUND = flat("classic", "standard")


def types(phone):
    return [each["type"] for each in phone.sent if each["type"] != "join"]


def test_rematch_waits_until_the_thumb_that_was_tapping_has_stopped(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    stage.send(ann, "pass")
    host = stage.phone(ann)
    host.tap("Heart")
    host.hurry()
    host.page.touchscreen.tap(*centre(host.button("Heart")))
    host.pause(0.1)
    stage.send(bo, "solve", text=stage.room.phrase)
    spot = centre(host.button("Rematch"))
    for _ in range(8):
        host.pause(0.3)
        host.page.touchscreen.tap(*spot)
    assert "start" not in types(host)
    host.pause(0.6)
    host.page.touchscreen.tap(*spot)
    host.page.locator(".board").wait_for()


def test_a_question_to_the_host_cannot_be_answered_in_its_first_moment(stage):
    ann, _ = stage.open(ONE_ROUND, "Ann", "Bo")
    host = stage.phone(ann)
    host.hurry()
    stage.send(stage.room.new_client(), "claim", name="Bo")
    approve = host.page.locator(".ask button").first
    host.pause(0.2)
    approve.tap()
    assert not types(host)
    host.pause(1)
    approve.tap()
    expect(approve).to_have_count(0)


def test_a_tap_meant_for_playing_along_never_lands_on_the_turn_that_follows(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    bo = stage.phone(bo)
    bo.guess("GOOD MORNINK")
    bo.tap("Guess")
    key = centre(bo.button("D"))
    bo.hurry()
    bo.page.keyboard.press("ArrowLeft")
    bo.pause(0.1)
    stage.send(ann, "pass")
    under = f"document.elementsFromPoint(...{list(key)})"
    assert bo.page.evaluate(f"{under}.some(it => it.matches('.spinner'))")
    for _ in range(4):
        bo.pause(0.3)
        bo.page.touchscreen.tap(*key)
        bo.page.keyboard.press("Space")
    assert types(bo) == ["guess"]

    bo.pause(1)
    bo.tap("Solve")
    expect(bo.page.locator(".board")).to_have_text("GOOD MORNINK")


def test_a_finger_that_is_down_when_the_turn_ends_picks_nothing(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    stage.send(ann, "spin")
    phone = stage.phone(ann)
    phone.page.mouse.move(*centre(phone.button("G")))
    phone.page.mouse.down()
    stage.send(ann, "skip_turn")
    stage.send(bo, "spin")
    phone.sees("pick")
    phone.page.mouse.up()
    phone.tap("M")
    expect(phone.page.locator(".chips")).to_have_text("M ?")
    assert [each["letter"] for each in phone.sent if each["type"] == "pick"] == ["M"]


def test_a_double_tap_counts_once_but_what_the_guest_opens_works_at_once(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann")
    stage.send(ann, "start")
    ann = stage.phone(ann)
    ann.tap("Solve")
    ann.fill("GOOD MORNINK")
    ann.tap("Back")
    ann.hurry()
    ann.pause(1)
    ann.button("Solve").dblclick()  # Lock it in appears in its place.
    ann.pause(0.1)
    ann.tap("Clear", "G", "O", "O")
    expect(ann.page.locator(".board")).to_have_text("GOO")
    assert "solve" not in types(ann)


def test_a_new_state_spoils_no_tap_or_typing(stage):
    (ann,) = stage.open(ONE_ROUND, "Ann")
    ann, late = stage.phone(ann), stage.phone()
    late.page.get_by_label("Your name").press_sequentially("Ch")
    ann.start()
    ann.spin()
    ann.page.mouse.move(*centre(ann.button("G")))
    ann.page.mouse.down()
    stage.room.join("Bo")
    stage.show()
    ann.page.mouse.up()
    ann.sees("choose")
    assert stage.room.view.called == ("G",)
    late.type("idi\n")
    expect(late.page.locator("header")).to_contain_text("Chidi")


def test_the_hosts_menu_stays_open_when_the_game_ends(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    stage.send(ann, "pass")
    host = stage.phone(ann)
    host.tap("Menu", "Settings")
    stage.send(bo, "solve", text=stage.room.phrase)
    assert stage.room.view.phase == "over"
    expect(host.button("Settings")).to_have_attribute("aria-current", "true")


def test_a_guess_that_a_turn_has_interrupted_does_not_come_back_unasked(stage):
    ann, bo = stage.open(ONE_ROUND, "Ann", "Bo")
    stage.send(ann, "start")
    bo = stage.phone(bo)
    bo.tap("Guess")
    stage.send(ann, "pass")
    bo.pass_()
    bo.sees("watch")
