import random

import pytest
from msgspec.structs import replace

from display.tv.keyboard.controls import REFUSAL_SECONDS
from display.tv.keyboard.keys import Key
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import FREE_SPIN
from engine.words.alphabet import ALPHABETS
from tests.display.tv.keyboard.desk import SAFE, Desk, pack
from tests.support.parties import up


def pick(desk, letter):
    """With the arrow keys alone."""
    if not desk.overlay.picker:
        desk.press(Key.DOWN)
    assert letter in desk.overlay.picker.letters
    while (picker := desk.overlay.picker).letters[picker.selected] != letter:
        desk.press(Key.RIGHT)
    desk.play(Key.ENTER)


def test_space_spins_a_consonant_is_called_and_a_vowel_is_bought(desk):
    desk.play(" ")
    desk.play("g")
    desk.play("Ó")
    assert desk.view.board.startswith("GOO_ _O____G")
    assert desk.view.players[0].round_points == 2 * 500 - 250


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("t", "press Space"), ("e", "A vowel costs 250"), ("ж", "Ж is not in this puzzle's alphabet")],
)
def test_a_letter_that_cannot_be_played_says_why_for_a_while_and_costs_nothing(desk, typed, reason):
    desk.play(typed)
    assert reason in desk.overlay.refusal
    assert (up(desk.room), desk.view.called) == ("Ann", ())
    desk.room.advance(REFUSAL_SECONDS)
    assert desk.overlay.refusal is None


def test_zero_passes(desk):
    desk.play("0")
    assert up(desk.room) == "Bo"


def test_letters_stay_away_from_the_window_while_a_keyboard_seat_spins(desk):
    desk.press(" ")
    assert desk.view.event.kind == "spun"
    assert all(desk.press(letter) for letter in "mqap")
    assert not desk.view.paused
    assert not desk.press("-")


def test_with_no_keyboard_player_p_pauses_and_other_keys_are_the_windows():
    desk = Desk()
    desk.room.join("Ann")
    desk.play(Key.ENTER)
    assert not any(desk.press(press) for press in (" ", "m", "0", Key.ENTER, Key.ESCAPE))
    desk.press("P")
    assert desk.view.paused
    desk.press(" ")
    assert (desk.view.paused, desk.view.event, up(desk.room)) == (False, None, "Ann")


def test_space_spends_a_free_spin():
    desk = Desk(replace(SAFE, wedges=(FREE_SPIN,) * 4)).start("Ann", "Bo")
    for press in " g z":
        desk.play(press)
    assert desk.hint["Space"] == desk.view.moves[0].label
    desk.play(" ")
    assert (up(desk.room), desk.view.players[0].free_spins) == ("Ann", 0)


def test_a_digit_buzzes_for_its_seat_and_a_late_buzz_stays_out_of_the_answer():
    desk = Desk("show").start("Ann", "Bo")
    assert desk.hint == {"1": "Ann", "2": "Bo"}
    desk.press("2")
    desk.room.advance(2)
    desk.press("1", "bad")
    assert (desk.overlay.entry.title, desk.overlay.entry.line.text) == ("Bo solves", "BAD")
    desk.play(Key.ENTER, Key.ENTER)
    assert desk.hint == {"1": "Ann"}
    desk.press("2")
    desk.room.advance(2)
    assert desk.view.step == "buzz"


def test_a_digit_cannot_buzz_for_a_phone():
    desk = Desk("show")
    desk.room.join("Ann")
    desk.start("Bo").press("1")
    desk.room.advance(2)
    assert desk.view.step == "buzz"


@pytest.mark.parametrize("language", ALPHABETS)
def test_any_alphabet_can_be_played_with_the_arrow_keys(language):
    alphabet = ALPHABETS[language]
    consonant, vowel, rest = alphabet.consonants[-1], alphabet.vowels[-1], alphabet.consonants[:2]
    desk = Desk(SAFE, pack(consonant + vowel + rest, language)).start("Ann")
    desk.play(" ")
    pick(desk, consonant)
    pick(desk, vowel)
    desk.press(Key.ENTER)
    for letter in rest:
        pick(desk, letter)
    desk.play(Key.ESCAPE, Key.ENTER)
    assert desk.view.players[0].total == 500 - 250 + 2000


def answer_together(desk):
    step, prompt = desk.view.step, desk.view.prompt
    for number, bluff in zip("123", ("Green Monkey", "Giant Moth", "Grumpy Moose"), strict=True):
        if step == "write":
            desk.press(number, bluff, Key.ENTER)
        elif step == "vote" and desk.view.prompt == prompt and desk.view.timer:
            desk.press(number, Key.ENTER, "1", "2")
        elif desk.view.guessing and desk.view.prompt == prompt:
            desk.press(number, Key.ENTER, desk.room.phrase, Key.ENTER)
    desk.room.advance(15)
    desk.room.settle()


def take_a_turn(desk):
    view = desk.view
    unused = [key for key in "GDMRNBCFHOIAU" if key not in view.called + view.picks]
    if view.who == "everyone":
        answer_together(desk)
        return
    if view.step == "buzz":
        desk.press("1")
        desk.room.advance(2)
    elif view.step in ("consonant", "letter", "vowel"):
        desk.play(next(k for k in unused if (k in view.vowels) == (view.step == "vowel")))
    elif view.step == "solve":
        desk.play("good morning", Key.ENTER)
    elif view.step == "choose" and len(view.called) > 1:
        desk.play(Key.ENTER, "good morning", Key.ENTER)
    else:
        desk.play(" ")
    assert desk.overlay.refusal is None


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_game_and_its_rematch_need_no_phone(rules):
    desk = Desk(rules).start("Ann", "Bo", "Cy")
    for _ in range(200):
        if desk.view.phase == "playing":
            take_a_turn(desk)
    assert desk.view.winners
    assert "timed_out" not in {view.event.kind for view in desk.room.states if view.event}
    assert won_the_prize(desk) == (rules in ("show", "knockout"))
    desk.play(Key.ENTER)
    assert desk.view.phase == "playing"


def in_the_bonus_round():
    desk = Desk("show", rounds=1).start("Ann")
    for _ in range(50):
        if not desk.view.retries:
            take_a_turn(desk)
    assert desk.view.retries
    return desk


def test_giving_up_the_prize_asks_first():
    desk = in_the_bonus_round()
    desk.play("0", Key.ENTER)
    assert desk.view.retries
    desk.press("0")
    desk.choose("Give up")
    desk.room.settle()
    assert desk.view.phase == "over"


def won_the_prize(desk):
    return "bonus_won" in {view.event.kind for view in desk.room.states if view.event}


@pytest.mark.parametrize(
    "second_try",
    [
        ["good morning"],
        [Key.DELETE, "good morning"],
        [Key.BACKSPACE, "i"],
        [Key.END, Key.BACKSPACE, "g"],
    ],
)
def test_a_wrong_try_for_the_prize_is_replaced_or_corrected_even_during_its_verdict(second_try):
    desk = in_the_bonus_round()
    desk.press("good mornink", Key.ENTER)
    assert desk.view.actions == ()
    desk.play(*second_try)
    desk.play(Key.ENTER)
    assert won_the_prize(desk)


def test_the_same_wrong_try_is_not_sent_again():
    desk = in_the_bonus_round()
    desk.play("good mornink", Key.ENTER)
    assert "as often as you like" in desk.overlay.entry.note
    desk.press(Key.ENTER)
    assert ("You have tried that" in desk.overlay.refusal, desk.view.event) == (True, None)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(RULE_SETS)))
def test_no_run_of_keys_breaks_the_controls(rules, seed):
    chance = random.Random(seed)
    desk = Desk(rules, seed=seed).start("Ann", "Bo")
    desk.room.join("Cy")
    presses = [*Key, *[Key.ENTER, Key.DOWN] * 3, *" 0125-gopynßж"]
    for _ in range(300):
        desk.press(chance.choice(presses))
        if seconds := chance.choice([0] * 8 + [2, 10]):
            desk.room.advance(seconds)
        overlay = desk.overlay
        if sheet := overlay.sheet:
            assert sheet.selected is None or 0 <= sheet.selected < len(sheet.rows)
        if picker := overlay.picker:
            assert 0 <= (picker.selected or 0) < len(picker.letters)
