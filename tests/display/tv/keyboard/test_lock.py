"""A kiosk's keyboard."""

from dataclasses import replace

import pytest

from display.tv.backend import HighScore, Period
from display.tv.keyboard.keys import Key
from display.tv.keyboard.lock import ASKING_SECONDS, LONGEST_WAIT, OPEN_SECONDS
from tests.display.tv.keyboard.desk import Desk

PIN = "2468"


class Kiosk(Desk):
    def __init__(self, pin=PIN):
        self.pin = lambda: pin
        super().__init__("everyone", kiosk=True)
        self.show("Rude", "Ann")

    def show(self, *names):
        table = tuple(HighScore(name, 100) for name in names)
        self.sign = replace(self.sign, high_scores={Period.TODAY: table})

    def strike(self, name):
        table = self.sign.high_scores[Period.TODAY]
        self.show(*(score.name for score in table if name not in (None, score.name)))

    @property
    def locked(self):
        return self.controls.is_locked


@pytest.mark.parametrize("pin", [PIN, None])
def test_no_key_does_anything_while_it_is_locked(pin):
    desk = Kiosk(pin)
    before = desk.picture()
    assert all(desk.press(press) for press in (*Key, *"oOpqfam+- y"))
    assert (desk.picture(), desk.calls, desk.overlay.sheet) == (before, [], None)
    assert desk.controls.legend(before) == ()
    assert not desk.controls.admits()
    assert (desk.overlay.question is None) == (pin is None)


def test_with_no_pin_nothing_opens_it():
    desk = Kiosk(None)
    desk.press(Key.ENTER, "0000", Key.ENTER)
    assert desk.locked


def test_the_pin_is_never_shown_and_opens_the_menu():
    desk = Kiosk()
    desk.press("2469", Key.BACKSPACE, "8")
    assert desk.overlay.question.text == "Staff PIN: ••••_"
    desk.press(Key.ENTER)
    assert "High scores" in desk.labels
    desk.choose("Lock the keyboard")
    assert (desk.locked, desk.overlay.sheet) == (True, None)


def test_what_a_stranger_half_typed_goes_away():
    desk = Kiosk()
    desk.press("99")
    desk.room.advance(ASKING_SECONDS)
    assert desk.overlay.question is None
    desk.press(PIN, Key.ENTER)
    assert not desk.locked


def test_wrong_tries_bring_a_growing_wait_in_which_even_the_pin_is_refused():
    desk = Kiosk()
    for _ in range(2):
        desk.press("0000", Key.ENTER)
        assert desk.overlay.refusal == "That is not the PIN."
    for wait in (5, 10, 20, 40, 80, 160, 300, 300):
        desk.press("0000", Key.ENTER, PIN, Key.ENTER)
        assert desk.overlay.refusal == f"Too many wrong tries. Wait {wait} seconds."
        assert desk.locked
        desk.room.now += wait
    desk.press(PIN, Key.ENTER)
    assert (desk.locked, wait) == (False, LONGEST_WAIT)


def test_it_locks_a_minute_after_the_last_key_and_stops_inviting_an_owner():
    desk = Kiosk()
    desk.press(PIN, Key.ENTER)
    desk.room.advance(OPEN_SECONDS - 1)
    desk.press(Key.DOWN)
    desk.room.operate("invite_owner")
    assert desk.controls.next_change == desk.now() + OPEN_SECONDS
    desk.room.advance(OPEN_SECONDS - 1)
    assert desk.overlay.sheet and desk.view.inviting
    desk.room.advance(1.1)
    assert (desk.overlay.sheet, desk.view.inviting, desk.locked) == (None, False, True)


def test_a_phone_that_asks_to_be_the_owners_cannot_be_let_in_once_it_is_locked():
    desk = Kiosk()
    desk.press(PIN, Key.ENTER)
    phone = desk.room.join("Eve")
    desk.room.operate("invite_owner")
    desk.room.send(phone, "own")
    assert desk.offer("approve_owner")
    desk.choose("Lock the keyboard")
    desk.press("y", Key.TAB, Key.ENTER, Key.DOWN, Key.ENTER)
    assert not desk.room.you(phone).owner
    assert "approve_owner" not in {offer.type for offer in desk.picture().offers}


def test_the_menu_strikes_a_name_and_clears_the_scores_after_asking():
    desk = Kiosk()
    desk.press(PIN, Key.ENTER)
    desk.choose("High scores", "Rude")
    desk.press(Key.ENTER)
    assert desk.labels == ["Rude", "Ann", "Clear all high scores"]
    desk.choose("Rude", "Strike the name")
    assert desk.labels == ["Ann", "Clear all high scores"]
    desk.choose("Clear all high scores", "Clear all high scores")
    assert (desk.labels, desk.overlay.sheet.title) == ([], "High scores")
