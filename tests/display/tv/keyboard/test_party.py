"""Party's rounds and About Us on the keyboard, where the whole room sees the screen."""

import pytest
from msgspec.structs import replace

from display.tv.keyboard.keys import Key
from engine.rules.sets import RULE_SETS
from tests.display.tv.keyboard.desk import Desk, pack

BLUFFS = {"Ann": "Green Monkey", "Bo": "Giant Moth", "Cy": "Grumpy Moose"}


def playing(kind, *names, phones=0):
    desk = Desk(replace(RULE_SETS["everyone"], order=(kind,), double_last=False), pace=1)
    desk.phones = [desk.room.join(f"Guest {number}") for number in range(phones)]
    return desk.start(*names)


def until(desk, question):
    while desk.view.question != question:
        desk.room.advance(1)


def at_the_vote(phones=0):
    desk = playing("bluff", *BLUFFS, phones=phones)
    for phone, letter in zip(desk.phones, "ABCDEFGHIJ", strict=False):
        desk.room.send(phone, "write", text=f"G{letter * 3} M{letter * 3}")
    for text in BLUFFS.values():
        desk.press(text, Key.ENTER)
    until(desk, "bluff_vote")
    return desk


def choose(desk, text):
    desk.press(Key.ENTER)
    while text not in desk.labels:
        desk.press(Key.RIGHT)
    desk.press(str(desk.labels.index(text) + 1))


@pytest.mark.parametrize(("phones", "earned"), [(0, 3000), (9, 1800)])
def test_a_ballot_lists_every_card_so_that_no_gap_in_it_gives_one_away(phones, earned):
    desk = at_the_vote(phones)
    (ballot,) = {you.choices for you in desk.picture().keyboard}
    assert len(ballot) == len(BLUFFS) + phones + 1
    choose(desk, "GREEN MONKEY")
    assert desk.overlay.refusal == "You cannot choose your own."
    desk.press(Key.ESCAPE)
    for text in ("GOOD MORNING", "GREEN MONKEY", "GREEN MONKEY"):
        choose(desk, text)
    while desk.view.phase == "playing":
        desk.room.advance(1)
    assert [you.points for you in desk.picture().keyboard] == [earned, 0, 0]


def test_writing_the_truth_is_not_taken_for_a_bluff_and_is_not_shown():
    desk = playing("bluff", *BLUFFS)
    desk.press("good morning", Key.ENTER)
    overlay = desk.overlay
    assert (overlay.instructions.title, overlay.receipt) == ("Ann", None)
    assert overlay.question.text == desk.you("Ann").note
    assert "MORNING" not in repr(overlay).upper()


def test_a_prompt_is_shown_and_can_be_swapped_once_and_then_nobody_is_asked_who_wrote_it():
    desk = playing("about_us", "Ann", phones=3)
    first = desk.overlay.question.text
    desk.play(" ")
    second = desk.overlay.question.text
    assert (first != second, list(desk.hint)) == (True, ["Enter"])
    desk.press("A rubber duck")
    assert desk.overlay.entry.note.startswith(second)
    desk.press(Key.ENTER)
    while not desk.view.guessing:
        desk.room.advance(1)
    for phone in desk.phones:
        desk.room.send(phone, "guess", text="A RUBBER DUCK")
    while desk.view.phase == "playing":
        assert not any(desk.room.you(phone).choices for phone in desk.phones)
        desk.room.advance(1)
    assert all(desk.room.you(phone).points for phone in desk.phones)


def test_a_stake_and_a_racers_solution_stay_off_the_screen():
    def shown(key):
        desk = playing("wager", "Ann", "Bo")
        desk.press(Key.ENTER, key)
        overlays = [desk.overlay]
        desk.press(Key.ENTER, "1")
        until(desk, "race")
        desk.press("1", Key.ENTER, "goodmorning")
        return desk, [*overlays, desk.overlay]

    (desk, overlays), (_, others) = shown("5"), shown("2")
    assert overlays == others
    assert "MORNING" not in repr(overlays)
    desk.press(Key.ENTER)
    desk.room.advance(200)
    assert [you.points for you in desk.picture().keyboard] == [1000, 0]


def test_the_host_strikes_a_card_from_the_menu():
    desk = at_the_vote()
    desk.choose("Take it off the TV", "GIANT MOTH")
    cards = {card.text for card in desk.picture().cards}
    assert (cards, desk.overlay.sheet) == ({"GOOD MORNING", "GREEN MONKEY", "GRUMPY MOOSE"}, None)


@pytest.mark.parametrize("rules", ["party", "knockout", "about_us"])
def test_each_game_can_be_chosen_from_the_menu(rules):
    desk = Desk(puzzles=pack())
    (field,) = desk.use("settings", "rules").inputs
    label = next(choice.label for choice in field.choices if choice.value == rules)
    desk.choose(*["More"] * (label not in desk.labels), label)
    assert desk.view.settings.rules == rules
