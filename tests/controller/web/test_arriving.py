"""The screens of someone who has no place offer only what will work."""

from playwright.sync_api import expect


def test_a_removed_guest_is_told_so_after_a_reload_and_has_no_join_button(stage):
    ann, bo = stage.open("classic", "Ann", "Bo")
    phone = stage.phone(bo)
    stage.send(ann, "extra_time", player=stage.room.you(bo).player)
    expect(phone.page.get_by_role("alert")).to_contain_text("You have a helping hand")
    phone.tap("Menu")
    stage.send(ann, "remove", player=stage.room.you(bo).player)
    for _ in range(2):
        expect(phone.page.get_by_text("The host removed you from the game.")).to_be_visible()
        expect(phone.button("Join")).to_have_count(0)
        phone.page.reload()
    phone.tap("Start again as a new guest")
    phone.page.get_by_label("Your name").fill("Bo 👨‍👩‍👧 the very long name")
    expect(phone.page.get_by_text("16 of 16 characters")).to_be_visible()
    phone.tap("Join")
    expect(phone.page.locator("header b")).to_have_text("Bo 👨‍👩‍👧 the very lo")


def test_a_guest_who_is_locked_out_or_banned_can_only_watch_until_that_ends(stage):
    ann, bo, cy = stage.open("classic", "Ann", "Bo", "Cy")
    removed, banned = stage.phone(bo), stage.phone(cy)
    stage.send(ann, "settings", locked=True)
    stage.send(ann, "remove", player=stage.room.you(bo).player)
    stage.send(ann, "ban", player=stage.room.you(cy).player)
    for phone in (removed, banned):
        expect(phone.page.get_by_role("status")).not_to_be_empty()
        expect(phone.page.locator("button, input")).to_have_text(["Just watch"])
    stage.send(ann, "settings", locked=False)
    stage.send(ann, "unban")
    for phone, name in [(removed, "Bo"), (banned, "Cy")]:
        phone.tap("Start again as a new guest")
        phone.join(name)


def test_the_namesake_of_a_banned_guest_is_not_told_that_they_were_removed(stage):
    ann, bo = stage.open("classic", "Ann", "Bo")
    stage.send(ann, "ban", player=stage.room.you(bo).player)
    other = stage.phone()
    other.enter("Bo")
    expect(other.page.locator(".refusal")).to_contain_text("name")
    expect(other.page.locator(".refusal")).not_to_contain_text("removed")
    other.join("Bo B")


def test_a_kiosk_has_no_host_to_ask(stage):
    stage.open("classic", "Ann", kiosk=True)
    phone = stage.phone()
    phone.enter("Ann")
    expect(phone.page.locator(".refusal")).to_be_visible()
    expect(phone.page.get_by_role("button")).to_have_text(["Join"])


def test_a_claim_outlasts_a_reload_and_a_restart_and_each_phone_is_told_what_happened(stage):
    ann, bo = stage.open("classic", "Ann", "Bo")
    host, old, new = stage.phone(ann), stage.phone(bo), stage.phone()

    def claim():
        new.enter("Bo")
        new.tap("That’s me: ask the host")
        code = new.page.locator(".code").text_content()
        stage.show()
        return code

    question = host.page.locator(".ask")
    code = claim()
    expect(question).to_contain_text(code)
    new.tap("Back")
    new.page.get_by_label("Your name").wait_for()
    stage.show()
    expect(question).to_have_count(0)
    host.tap(f"Deny Bo ({claim()})")
    expect(question).to_have_count(0)
    stage.show()
    expect(new.page.get_by_text("The host did not give you that place.")).to_be_visible()

    code = claim()
    stage.room.restart()
    stage.show()
    new.page.reload()
    expect(new.page.locator(".code")).to_have_text(code)
    host.tap(f"Approve Bo ({code})")
    expect(question).to_have_count(0)
    stage.show()
    expect(new.page.locator("header")).to_contain_text("Bo")
    expect(old.page.get_by_text("Your place has moved to another phone.")).to_be_visible()


def test_a_phone_asks_the_laptop_to_become_the_owners_only_while_that_is_invited(stage):
    _, bo = stage.open("classic", "Ann", "Bo")
    room, new, joined = stage.room, stage.phone(), stage.phone(bo)
    expect(new.page.get_by_role("button")).to_have_text(["Join"])

    def confirm(phone):
        code = phone.page.locator(".code").text_content()
        room.join(f"Late {code}")  # Other news must not take the number off the screen.
        stage.show()
        expect(phone.page.locator(".code")).to_have_text(code)
        assert room.operate("approve_owner", code=code) is None
        stage.show()
        phone.tap("Menu", "Events and results")

    room.operate("invite_owner")
    stage.show()
    new.page.get_by_label("Your name").fill("Cy")
    new.tap("That’s my laptop")
    confirm(new)
    assert room.you(new.client).name == "Cy"

    room.operate("invite_owner")
    stage.show()
    joined.tap("Menu", next(offer.label for offer in room.you(bo).offers if offer.type == "own"))
    confirm(joined)


def test_the_page_that_was_cut_off_shows_the_code_that_the_new_address_asks_for(stage):
    stage.open("classic", "Ann", public=True)
    bo = "0123456789abcdef" * 2
    stage.send(bo, "join", name="Bo")
    old, new = stage.phone(bo), stage.phone()
    old.page.evaluate("link.cut(), (link.downSince = 0)")
    stage.room.room.address_changed()
    stage.room.connection(bo, False)
    new.enter("Bo")
    code = new.page.get_by_label("Return code")
    code.fill("111 111")
    new.tap("Join")
    expect(new.page.locator(".refusal")).to_have_text("That is not Bo's return code.")
    expect(new.button("That’s me: ask the host")).to_be_visible()
    code.fill(old.page.locator(".code").inner_text())
    new.tap("Join")
    expect(new.page.locator("header b")).to_have_text("Bo")
