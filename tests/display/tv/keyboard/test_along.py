import pytest

from display.tv.keyboard.along import CHOSEN_SECONDS
from display.tv.keyboard.keys import Key
from tests.display.tv.keyboard.desk import SAFE, Desk


@pytest.fixture
def behind_a_phone():
    """Zed's phone is up, and the disk is turning."""
    desk = Desk(SAFE)
    desk.zed = desk.room.join("Zed")
    desk.start("Ann", "Bo")
    desk.room.send(desk.zed, "spin")
    return desk


@pytest.fixture
def all_play():
    desk = Desk("everyone").start("Ann", "Bo", "Cy")
    desk.play(" ")
    assert desk.view.step == "pick"
    return desk


def picks(desk):
    return {you.name: [p.letter for p in you.picks] for you in desk.picture().keyboard if you.picks}


def test_each_letter_is_from_the_player_who_is_named(behind_a_phone):
    desk = behind_a_phone
    for name, letter in (("Ann", "n"), ("Bo", "m")):
        assert desk.overlay.instructions.title == name
        desk.press(letter)
    assert picks(desk) == {"Ann": ["N"], "Bo": ["M"]}


def test_a_number_changes_that_players_pick_and_a_late_letter_is_no_shortcut(behind_a_phone):
    desk = behind_a_phone
    assert desk.press("nm", "3g", "p")
    assert (picks(desk), desk.view.paused) == ({"Ann": ["N"], "Bo": ["G"]}, False)


def test_the_screen_is_the_same_whatever_is_picked_or_typed():
    def seen(letter, phrase):
        desk = Desk(SAFE).start("Ann", "Bo")
        return [(desk.press(key), desk.overlay) for key in (*f" 2{letter}2", Key.ENTER, *phrase)]

    assert seen("n", "good morning") == seen("z", "fine sundays")


def test_the_row_of_letters_takes_a_secret_pick_by_number_and_has_no_cursor():
    def seen(number):
        desk = Desk("everyone").start("Ann", "Bo")
        desk.play(" ")
        keys = (Key.DOWN, *[Key.RIGHT] * int(number[1]))
        desk.press(*keys)
        return [(desk.press(key), desk.overlay) for key in number], picks(desk)

    (first, b), (second, n) = seen("12"), seen("24")
    assert (first, b, n) == (second, {"Ann": ["B"]}, {"Ann": ["N"]})


def test_what_a_pick_earned_shows_with_the_players_place(behind_a_phone):
    desk = behind_a_phone
    desk.play("nz")
    desk.room.send(desk.zed, "call", letter="N")
    desk.room.settle()
    desk.room.advance(1)
    assert dict(desk.overlay.instructions.legend)["2"] == "Ann (1st, 100)"


def test_a_letter_alone_is_never_a_pick_while_a_keyboard_player_is_up():
    desk = Desk(SAFE).start("Ann", "Bo")
    desk.press(" ", "t")
    assert picks(desk) == {}
    desk.play("2n")
    assert (picks(desk), desk.view.called) == ({"Bo": ["N"]}, ())
    desk.play("g")
    assert desk.view.called == ("G",)


def test_a_refused_pick_keeps_the_next_letter_from_the_player_who_is_up():
    desk = Desk(SAFE).start("Ann", "Bo")
    desk.play(" ")
    desk.play("2e")
    assert desk.overlay.refusal
    desk.play("n")
    assert (picks(desk), desk.view.called) == ({"Bo": ["N"]}, ())


def test_a_solution_typed_without_enter_buys_no_vowel_for_the_player_who_is_up():
    desk = Desk(SAFE).start("Ann", "Bo")
    for keys in (" ", "n", "2good"):
        desk.play(keys)
    assert desk.view.called == ("N",)


def test_a_number_gives_the_keyboard_back_if_nothing_follows():
    desk = Desk(SAFE).start("Ann", "Bo")
    desk.press("2")
    assert desk.controls.next_change == desk.now() + CHOSEN_SECONDS
    desk.room.advance(CHOSEN_SECONDS)
    assert desk.overlay.instructions.title == "Ann"


def test_solve_starts_from_the_solution_that_was_locked_in():
    desk = Desk(SAFE).start("Ann", "Bo")
    desk.press("2", Key.ENTER, "good morning", Key.ENTER)
    assert desk.overlay.receipt == "Bo has locked in a solution."
    desk.play("0")
    desk.play(Key.ENTER, Key.ENTER)
    assert desk.view.players[1].total == 2000


def test_a_locked_in_solution_that_the_board_has_ruled_out_is_not_sent():
    desk = Desk(SAFE).start("Ann", "Bo")
    desk.press("2", Key.ENTER, "fine sundays", Key.ENTER)
    for key in " g0":
        desk.play(key)
    desk.play(Key.ENTER, Key.ENTER)
    assert desk.overlay.refusal == "Type the solution first."


def test_all_play_takes_one_key_from_each_player(all_play):
    all_play.play("nnz")
    all_play.room.advance(1)
    all_play.room.settle()
    assert "N" in all_play.view.called
    assert [you.points > 0 for you in all_play.picture().keyboard] == [True, True, False]


def test_all_play_gives_the_verdict_and_not_the_words(all_play):
    all_play.press("2", Key.ENTER, "fine sundays", Key.ENTER)
    assert all_play.overlay.refusal == "That is not it, Bo. 2 tries left."
    all_play.press("2", Key.ENTER, "good morning", Key.ENTER)
    assert all_play.overlay.receipt == "Bo has solved it!"


def test_teammates_each_have_a_number():
    desk = Desk(SAFE, teams=2).start("Ann", "Bo", "Cy", "Di", "Eve")
    assert desk.overlay.instructions.aside[0] == ("2 3 4 5", "Play along")
