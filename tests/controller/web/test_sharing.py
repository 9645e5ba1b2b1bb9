"""Several guests on one page, and the helping hand."""

from playwright.sync_api import expect

from tests.support.parties import flat, owned


def shown(phone):
    return "".join(phone.page.locator(".board span").all_inner_texts())


def test_a_tablet_asks_for_each_guest_and_shows_nothing_of_the_last(stage):
    ann, bo = stage.open(flat("everyone"), "Ann", "Bo", rounds=1)
    tablet = stage.phone(bo)
    assert not [name for name in tablet.loaded() if "sharing" in name]
    stage.send(ann, "allow_sharing", player="p2")
    tablet.tap("Add a player on this device")
    tablet.page.get_by_role("textbox").fill("Cy")
    tablet.page.get_by_role("textbox").press("Enter")
    expect(tablet.page.locator(".tabs button")).to_have_text(["Bo", "Cy"])
    stage.send(ann, "extra_time", player="p2")
    stage.send(ann, "start")
    stage.room.advance(10)
    stage.show()

    expect(tablet.page.locator("h1")).to_have_text("Pass it to Bo")
    assert shown(tablet) == ""
    tablet.tap("Bo")
    tablet.sees("pick")
    assert shown(tablet) == "GG"
    tablet.tap("Solve")
    tablet.fill("GOOT MORNING")
    tablet.tap("Lock it in")
    expect(tablet.page.get_by_role("alert")).to_contain_text("Check your spelling")
    tablet.fill("GOOD MORNING")
    tablet.tap("Lock it in", "N")

    expect(tablet.page.locator("h1")).to_have_text("Pass it to Cy")
    expect(tablet.page.locator(".verdict, .chips, .toast:not(:empty)")).to_have_count(0)
    tablet.tap("Cy")
    expect(tablet.page.locator("header .who b")).to_have_text("Cy")
    expect(tablet.page.locator("[aria-pressed=true], .verdict:not(:empty)")).to_have_count(0)
    tablet.tap("Solve")
    tablet.sees("guess")
    assert shown(tablet) == ""
    tablet.fill("GOOD MORNING")
    tablet.tap("Lock it in")
    stage.show()
    assert stage.room.picture.solvers == ("Bo", "Cy")


def test_a_presenter_goes_from_team_to_team_and_a_name_is_a_buzzer(stage):
    stage.open(flat("show", "toss_up", "standard"), phrases=("SUGAR", "LEMON", "HONEY"))
    teacher = owned(stage.room)
    for team in ("Owls", "Bats"):
        stage.send(teacher, "add_guest", name=team)
    stage.send(teacher, "start")
    phone = stage.phone(teacher)
    phone.sees("pass_on")
    phone.tap("Bats")
    stage.room.advance(1)
    stage.show()
    phone.solve(stage.room.phrase)
    up = stage.room.view.turn
    phone.sees("choose")
    first = phone.page.locator("header .who b").inner_text()
    phone.pass_()
    expect(phone.page.locator("header .who b")).to_have_text(
        {"Owls": "Bats", "Bats": "Owls"}[first]
    )
    assert stage.room.view.turn != up
    assert [player.total for player in stage.room.view.players] == [0, 1000]


def test_a_bluff_is_out_of_the_next_guests_reach_and_the_host_can_still_strike_one(stage):
    ann, bo = stage.open(flat("everyone", "bluff"), "Ann", "Bo")
    stage.send(ann, "add_guest", name="Gran")
    stage.send(ann, "start")
    stage.send(bo, "write", text="GRUMPY MOOSE")
    phone = stage.phone(ann)
    field = phone.page.get_by_role("textbox")
    phone.tap("Ann")
    field.fill("Giant moth")
    field.press("Enter")
    expect(phone.button("Ann")).to_be_disabled()
    phone.tap("Gran")
    expect(field).to_have_value("")
    field.fill("Green monkey")
    field.press("Enter")
    phone.page.get_by_role("button", name="GRUMPY MOOSE", exact=True).tap()
    phone.sees("pass_on")
    phone.tap("Take it off the TV: GIANT MOTH")
    expect(phone.page.get_by_text("GIANT MOTH")).to_have_count(0)
    assert "GIANT MOTH" not in [card.text for card in stage.room.picture.cards]
