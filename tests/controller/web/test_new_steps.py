"""The page plays steps that it has never seen: those of a recipe on the architecture page."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def guests(stage, nicknames):
    """Ann, Bo and Cy, who have been asked to write."""
    clients = stage.open(nicknames, "Ann", "Bo", "Cy")
    stage.send(clients[0], "start")
    return clients


def test_a_guest_writes_and_votes_and_changes_their_mind_about_each(stage, guests):
    ann, bo, cy = guests
    phone = stage.phone(ann)
    field = phone.page.get_by_label("What would you call it?")
    expect(field).to_be_focused()
    expect(phone.button("Send")).to_be_disabled()
    phone.type("shit\n")
    expect(phone.page.locator(".refusal")).to_be_visible()
    expect(field).to_have_value("shit")
    field.fill("Toast")
    phone.tap("Send")
    expect(phone.button("Sent")).to_be_disabled()
    field.fill("Sir Toast")
    stage.send(bo, "write", text="<b>Crumbs")
    expect(phone.page.get_by_text("2 of 3 have answered")).to_be_visible()
    phone.page.reload()
    expect(field).to_have_value("Sir Toast")
    phone.tap("Send")
    expect(phone.button("Sent")).to_be_visible()
    stage.send(cy, "write", text="Old Crusty")

    phone.sees("vote")
    assert sorted(phone.page.locator(".option").all_text_contents()) == ["<B>CRUMBS", "OLD CRUSTY"]
    for text in ("OLD CRUSTY", "<B>CRUMBS"):
        phone.tap(text)
        expect(phone.page.locator("[aria-pressed=true]")).to_have_text(text)
    for client in (bo, cy):
        (hers,) = (each.id for each in stage.room.you(client).choices if each.text == "SIR TOAST")
        stage.send(client, "vote", choice=hers)
    phone.sees("won")
    assert [stage.room.you(client).points for client in guests] == [1000, 500, 0]


def test_what_has_been_typed_is_sent_before_time_runs_out(stage, guests):
    phone = stage.phone(guests[0])
    phone.page.get_by_role("textbox").fill("Sir Toast")
    assert phone.sent[-1]["type"] == "join"
    phone.page.evaluate("{ const later = Date.now() + 44000; Date.now = () => later; }")
    expect(phone.button("Sent")).to_be_visible()
    assert stage.room.you(guests[0]).answer == "SIR TOAST"
