"""Typing a solution with the keys on the screen. draft.test.js holds the rules."""

import pytest
from playwright.sync_api import expect

from tests.support.parties import flat

LATE = "BETTER LATE THAN NEVER"


@pytest.fixture
def solving(stage):
    """Gives the phone of a lone player who has tapped Solve."""

    def opened(phrase, *called):
        (ann,) = stage.open(flat("classic", "standard"), "Ann", phrases=[phrase])
        stage.send(ann, "start")
        for letter in called:
            stage.send(ann, "spin")
            stage.send(ann, "call", letter=letter)
        phone = stage.phone(ann)
        phone.tap("Solve")
        return phone

    return opened


def reads(phone):
    tiles = phone.page.locator(".board span:not([data-tile=empty])").all_text_contents()
    return "".join(tile or "_" for tile in tiles)


def test_after_a_wrong_try_delete_works_from_the_end_and_a_new_answer_is_taken(solving):
    ann = solving(LATE)
    ann.type("better luck than never\n")
    ann.tap("Solve")
    ann.tap("Delete", "Delete")
    assert reads(ann) == "BETTERLUCKTHANNEV__"
    ann.type("er")
    expect(ann.page.get_by_text("You have tried that one")).to_be_visible()
    expect(ann.button("Lock it in")).to_be_disabled()
    ann.type(f"{LATE}\n")
    ann.sees("won")


@pytest.mark.parametrize("typed_on", ["t", "terlatethannever"])
def test_a_letter_that_was_left_out_is_put_in(solving, typed_on):
    ann = solving(LATE)
    ann.type("beterlatethannever")
    ann.page.locator(".board span:not([data-tile=empty])").nth(3).tap()
    ann.type(typed_on)
    assert reads(ann) == LATE.replace(" ", "")


def test_a_stray_key_is_pointed_out_and_not_sent(solving):
    ann = solving("A PAIR OF OLD SHOES")
    ann.type("a pair of old shoesd")
    expect(ann.page.get_by_text("1 letter too many")).to_be_visible()
    ann.tap("Lock it in")
    ann.sees("won")


def test_the_keys_of_letters_on_show_work_and_a_draft_outlasts_a_reload_but_not_clear(solving):
    ann = solving("GOOD MORNING", "G", "Z")
    expect(ann.button("Z")).to_be_disabled()
    ann.tap("B", "Clear", "G", "O", "O")
    ann.page.reload()
    ann.tap("Solve")
    ann.type("dmorning\n")
    ann.sees("won")


def test_the_whole_phrase_can_be_typed_over_a_toss_ups_tiles(stage):
    phrases = ["BOARDING PASS", "DEPARTURE LOUNGE"]
    ann, _ = stage.open(flat("show", "toss_up", "standard"), "Ann", "Bo", phrases=phrases, pace=1)
    room = stage.room
    stage.send(ann, "start")
    while sum(map(str.isalpha, room.view.board)) < 3:
        room.advance(0.5)
    stage.send(ann, "buzz")
    room.advance(1)
    room.settle()
    phone = stage.phone(ann)
    phone.sees("solve")
    phone.type(f"{room.phrase}\n")
    phone.sees("watch")
    room.settle()
    assert room.view.players[0].total == 1000


def test_a_reload_while_typing_ends_is_thinking(stage, solving):
    ann = solving(LATE)
    ann.type("b")
    assert "thinking" in stage.room.view.line
    ann.page.reload()
    ann.sees("choose")
    assert "thinking" not in stage.room.view.line
