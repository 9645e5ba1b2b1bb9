"""Typing players' names into the lobby."""

from display.tv.keyboard.keys import Key
from tests.display.tv.keyboard.desk import Desk


def test_the_lobby_tells_someone_with_no_phone_what_to_press_at_each_step():
    desk = Desk()
    assert desk.hint == {"Tab": "Menu", "O": "Your own puzzles"}
    desk.press(" ", "Ann", Key.ENTER, "Bo", Key.ENTER)
    assert desk.overlay.entry.legend == (("Enter", "Done"),)
    desk.press(Key.ENTER)
    assert [(p.name, p.kind) for p in desk.view.players] == [
        ("Ann", "keyboard"),
        ("Bo", "keyboard"),
    ]
    assert "Enter" in desk.view.line
    desk.play(Key.ENTER)
    assert desk.hint == {"Space": "Spin", "Enter": "Solve", "0": "Pass"}
    assert desk.overlay.instructions.title == "Ann"


def test_enter_in_an_empty_lobby_asks_for_a_name():
    desk = Desk()
    desk.press(Key.ENTER, "Ann", Key.ENTER)
    assert desk.names == ["Ann"]


def test_a_refused_name_stays_to_be_corrected():
    desk = Desk()
    desk.press(" ", "W" * 17)
    assert "16 characters" in desk.overlay.refusal
    desk.press(Key.ENTER, "W" * 16, Key.ENTER)
    assert (desk.overlay.entry.line.text, bool(desk.overlay.refusal)) == ("W" * 16, True)
    desk.press(Key.BACKSPACE, Key.ENTER)
    assert desk.names == ["W" * 16, "W" * 15]


def test_names_are_asked_for_until_people_hold_every_seat():
    desk = Desk(bots=4)
    desk.press(" ")
    for name in "ABCD":
        desk.press(name, Key.ENTER)
    assert (desk.names, desk.overlay.entry.title) == (list("ABCD"), "Every seat is taken.")
    desk.press("Eve", Key.ENTER)
    assert (desk.overlay.entry, desk.view.phase) == (None, "lobby")
    desk.press(Key.ENTER)
    assert desk.view.phase == "playing"


def test_a_name_typed_during_the_demo_ends_it():
    desk = Desk(demo=True)
    desk.room.advance(20)
    assert desk.view.phase == "playing"
    desk.press(" ", "Ann", Key.ENTER)
    assert (desk.view.demo, desk.names) == (False, ["Ann"])
