"""Typing a solution."""

import pytest

from display.tv.keyboard.keys import Key
from tests.display.tv.keyboard.desk import SAFE, Desk, pack
from tests.support.parties import up


@pytest.mark.parametrize("typed", ["good morning", "GOODMORNING", "oodmornin", "ood mornin"])
def test_a_solution_is_the_whole_phrase_or_just_the_missing_letters(desk, typed):
    desk.play(" ")
    desk.play("g")
    desk.play(Key.ENTER, typed, Key.ENTER)
    assert desk.view.players[0].total == 1000 + 2000


def test_an_empty_cleared_or_cancelled_solution_keeps_the_turn(desk):
    desk.press(Key.ENTER, Key.ENTER)
    assert desk.overlay.refusal == "Type the solution first."
    desk.play("good", Key.ESCAPE)
    assert desk.overlay.entry.line.text == ""
    desk.play(Key.ESCAPE)
    assert (desk.overlay.entry, up(desk.room)) == (None, "Ann")
    assert "thinking" not in desk.view.line


@pytest.mark.parametrize(
    "correction",
    [
        [Key.HOME, Key.RIGHT, Key.DELETE, "o"],
        [*[Key.LEFT] * 10, Key.BACKSPACE, "o", Key.END, "x", Key.BACKSPACE],
    ],
)
def test_a_slip_is_corrected_without_touching_the_rest(desk, correction):
    desk.press(Key.ENTER, "gqod morning", *correction)
    assert desk.overlay.entry.line.text == "GOOD MORNING"


def test_a_solution_that_does_not_fit_the_tiles_needs_a_second_enter(desk):
    desk.play(Key.ENTER, "good mornin", Key.ENTER)
    assert ("does not fit" in desk.overlay.refusal, up(desk.room)) == (True, "Ann")
    desk.play(Key.ENTER)
    assert up(desk.room) == "Bo"


@pytest.mark.parametrize(
    ("phrase", "language", "typed"),
    [
        ("CŒUR DE LION", "fr", "coeur de lion"),
        ("CŒUR DE LION", "fr", "coeur de ion"),
        ("CŒUR DE LION", "fr", "cœur de ion"),
        ("SCHÖNE GRÜSSE LISA", "de", "schoene gruesse lisa"),
        ("SCHÖNE GRÜSSE LISA", "de", "schöne grüße isa"),
        ("SALZ & PFEFFER", "de", "salz und pfeffer"),
        ("THE 3 LITTLE PIGS", "en", "the three little pigs"),
        ("THE 3 LITTLE PIGS", "en", "the itte pigs"),
    ],
)
def test_a_solution_whose_letters_are_not_one_to_a_tile_goes_at_once(phrase, language, typed):
    desk = Desk(SAFE, pack(phrase, language)).start("Ann")
    desk.play(" ")
    desk.play("l")
    desk.play(Key.ENTER, typed, Key.ENTER)
    assert desk.view.players[0].total > 2000


def test_a_dropped_letter_is_inserted_where_the_cursor_is():
    desk = Desk(SAFE, pack("BETTER LATE THAN NEVER")).start("Ann")
    desk.press(Key.ENTER, "beterlatethannever", Key.HOME, *[Key.RIGHT] * 3, "t")
    assert desk.overlay.entry.note.startswith("Enter sends: BETTER LATE THAN NEVER")
    desk.play(Key.ENTER)
    assert desk.view.players[0].total == 2000


def test_a_stray_key_is_not_taken_for_half_of_a_ligature():
    desk = Desk(SAFE, pack("A PAIR OF OLD SHOES")).start("Ann", "Bo")
    desk.play(Key.ENTER, "a pair of old shoesd", Key.ENTER)
    assert "does not fit" in desk.overlay.refusal
    desk.play(Key.BACKSPACE, Key.ENTER)
    assert desk.view.players[0].total == 2000


def test_a_solution_may_be_begun_as_soon_as_the_buzz_is_heard():
    desk = Desk("show", pack("BOARDING PASS")).start("Ann", "Bo")
    desk.room.advance(5)
    desk.press("2")
    desk.room.advance(0.5)
    assert (desk.view.turn, desk.view.actions) == ("p2", ())
    desk.play("boar")
    desk.press("ding pass", Key.ENTER)
    desk.room.advance(10)
    assert desk.view.players[1].total == 1000


def test_blanks_typed_in_secret_are_still_right_after_more_tiles_have_turned():
    desk = Desk(SAFE)
    zed = desk.room.join("Zed")
    desk.start("Ann")
    for letter, presses in (("G", [Key.ENTER, "oodmorn"]), ("M", ["in", Key.ENTER])):
        for command in ({"type": "spin"}, {"type": "call", "letter": letter}):
            desk.room.send(zed, **command)
            desk.room.settle()
        desk.press(*presses)
    assert desk.you("Ann").guess.startswith("GOOD MORNING")


def test_solving_earns_more_time(desk):
    desk.press(Key.ENTER)
    assert desk.view.timer.seconds > 45


def test_a_half_typed_solution_survives_a_pause_but_not_its_turn(desk):
    desk.press(Key.ENTER, "good")
    desk.choose("Pause")
    desk.press("p", " m")
    assert desk.overlay.entry.line.text == "GOOD M"
    desk.room.advance(desk.view.timer.left + 5)
    assert (up(desk.room), desk.overlay.entry) == ("Bo", None)


def test_digits_on_the_board_can_be_typed_even_a_leading_zero():
    desk = Desk(puzzles=pack("007 SPY")).start("Ann")
    desk.play(Key.ENTER, "007 spy", Key.ENTER)
    assert desk.view.players[0].total == 2000
