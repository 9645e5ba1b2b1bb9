"""A guest and a host play the rounds in which everyone writes, votes or races."""

import pytest
from playwright.sync_api import expect

from tests.controller.party_night import ANSWERS, BLUFFS, TRUTH, WRONG, PartyNight
from tests.support.rehearsal import OWNER_KEY

NAMES = ["Ann", "Bo", "Chidi"]


@pytest.fixture
def night(stage):
    def begin(kind, question):
        night = PartyNight((kind,), NAMES)
        stage.room = night.room
        night.start()
        night.until_asked(question)
        return night

    return begin


def test_a_bluff_from_the_first_refusal_to_the_award(stage, night):
    night = night("bluff", "bluff_write")
    ann, bo, chidi = night.guests
    phone = stage.phone(bo)
    field, line = phone.page.get_by_role("textbox"), phone.page.get_by_role("heading", level=1)
    expect(phone.page.get_by_role("img", name="S, C, P")).to_be_visible()
    phone.type("soggy toast pie\n")
    expect(phone.page.locator(".refusal")).to_have_text("Word 2 has to start with C.")
    field.fill(TRUTH)
    field.press("Enter")
    expect(phone.page.get_by_text("That is the real one")).to_be_visible()
    expect(field).to_have_value("")

    field.fill("spicy <crab> \u202epuffs")
    night.room.restart()
    for guest in night.guests:
        night.room.connection(guest, True)
        night.do(guest, "join")
    phone.page.reload()
    expect(field).to_have_value("spicy <crab> \u202epuffs")
    phone.tap("Send")
    expect(phone.button("Sent")).to_be_visible()
    stage.send(ann, "write", text=BLUFFS[0])
    stage.send(chidi, "write", text=BLUFFS[1])
    night.until_asked("bluff_vote")
    stage.show()
    phone.tap(TRUTH)
    expect(phone.page.locator("[aria-pressed=true]")).to_have_text(TRUTH)

    for guest in (ann, chidi):
        night.vote(guest, BLUFFS[2])
    night.until_lit("lie", BLUFFS[2])
    stage.show()
    expect(line).to_have_text("SPICY <CRAB> PUFFSYou fooled 2 people!")
    expect(phone.page.locator(".gain")).to_have_text("+2,000 this round")
    phone.tap(BLUFFS[0])
    expect(phone.page.locator("[aria-pressed=true]")).to_have_text(BLUFFS[0])
    night.until(lambda: night.room.view.phase == "over")
    stage.show()
    expect(phone.page.locator(".award")).to_contain_text(night.room.you(bo).award.detail)
    assert night.room.you(ann).points == 500


def test_a_race_has_three_tries_and_the_host_strikes_a_wrong_answer_with_one_tap(stage, night):
    night = night("race", "race")
    ann, bo, chidi = night.guests
    phone = stage.phone(ann)
    expect(phone.page.get_by_text("3 tries left")).to_be_visible()
    expect(phone.page.get_by_text("Wrong answers may be shown on the TV.")).to_be_visible()
    assert phone.page.locator(".keyboard div").first.text_content() == "QWERTYUIOP"
    for phrase, verdict in [("Q" * 20, "That’s not it. 2 tries left."), (TRUTH, "You got it!")]:
        phone.fill(phrase)
        phone.tap("Lock it in")
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(verdict)

    for guest, text in [(bo, WRONG[0]), (chidi, WRONG[1])]:
        night.do(guest, "guess", text=text)
    night.until_asked("wrong_answers")
    stage.show()
    phone.tap(f"Take it off the TV: {WRONG[0]}")
    expect(phone.page.locator(".option")).to_have_text([WRONG[1]])
    assert WRONG[0] not in [each.text for each in night.room.view.wrong_answers]


def test_a_prompt_is_swapped_once_and_its_author_knows_their_puzzle(stage, night):
    night = night("about_us", "about_write")
    ann = night.host
    phone, first = stage.phone(ann), night.room.you(ann).note
    prompt = phone.page.locator(".assignment")
    expect(prompt).to_have_text(first)
    phone.tap("Another question")
    expect(prompt).not_to_have_text(first)
    expect(phone.button("Another question")).to_have_count(0)
    phone.page.get_by_role("textbox").fill(ANSWERS[0])
    phone.tap("Send")
    expect(phone.button("Sent")).to_be_visible()
    night.until(lambda: night.room.view.step == "pick")
    stage.show()
    expect(phone.page.get_by_text("This one is yours")).to_be_visible()
    phone.tap("Remove puzzle")
    expect(phone.button("Remove puzzle")).to_have_count(0)
    assert phone.sent[-1]["type"] == "strike"


def test_a_presenter_strikes_a_bluff_with_one_tap(stage, night):
    night = night("bluff", "bluff_write")
    presenter = night.room.new_client()
    night.room.connection(presenter, True)
    night.do(presenter, "own", code=OWNER_KEY)
    for guest, text in zip(night.guests, BLUFFS, strict=False):
        night.do(guest, "write", text=text)
    night.until_asked("bluff_vote")
    phone = stage.phone(presenter)
    phone.tap(f"Take it off the TV: {BLUFFS[0]}")
    expect(phone.page.get_by_text(BLUFFS[0])).to_have_count(0)
    assert BLUFFS[0] not in [card.text for card in night.room.picture.cards]
