"""Steps that the keyboard has never seen, played from the state's `who` and `moves` alone."""

from dataclasses import replace

import pytest
from msgspec import structs

from display.tv.keyboard.keys import Key
from engine.game.who import Who
from tests.controller.menu.samples import NEW_MOVES, OPTIONS
from tests.display.tv.keyboard.desk import SAFE, Desk


class Staged(Desk):
    """Its room seems to ask for other moves, and only notes what is sent."""

    step = None

    def stage(self, who, *kinds):
        self.start("Ann", "Bo")
        moves = tuple(NEW_MOVES[kind] for kind in kinds)
        turn = None if who in (Who.EVERYONE, Who.BUZZ) else self.view.turn
        self.step = {"step": "new", "who": who, "actions": kinds, "moves": moves, "turn": turn}
        self.step |= {"guessing": False, "buzzers": (0, 1)}
        return self

    def picture(self):
        picture = super().picture()
        if self.step is None:
            return picture
        keyboard = tuple(structs.replace(you, choices=OPTIONS) for you in picture.keyboard)
        return replace(picture, view=structs.replace(picture.view, **self.step), keyboard=keyboard)

    def operate(self, command):
        if self.step is None:
            return super().operate(command)
        assert command.pop("prompt") == self.view.prompt
        self.calls.append(command)
        return None


@pytest.mark.parametrize("who", [Who.UP, Who.CHOSEN, Who.EVERYONE])
@pytest.mark.parametrize(
    ("kind", "presses", "fields"),
    [
        ("hold", [" "], {}),
        ("ban_letter", ["x"], {"banned": "X"}),
        ("rhyme", ["Orange", Key.ENTER], {"word": "Orange"}),
        ("race", ["goodmorning", Key.ENTER], {"phrase": "GOOD MORNING"}),
        ("stake", [Key.ENTER, "0500", Key.ENTER], {"amount": 500}),
        ("elect", [Key.ENTER, "2"], {"option": "b"}),
    ],
)
def test_each_kind_of_input_is_filled_in_and_sent(who, kind, presses, fields):
    desk = Staged(SAFE).stage(who, kind)
    desk.press(*presses)
    (sent,) = (command for command in desk.calls if command["type"] != "typing")
    trimmed = {k: v.rstrip(".!?'") if isinstance(v, str) else v for k, v in sent.items()}
    assert trimmed == {"type": kind, "player": "p1", **fields}


@pytest.mark.parametrize(("who", "sent"), [(Who.UP, ["b"]), (Who.EVERYONE, [])])
def test_the_arrow_keys_choose_only_what_is_no_secret(who, sent):
    desk = Staged(SAFE).stage(who, "elect")
    desk.press(Key.ENTER, Key.DOWN, Key.UP)
    assert (desk.overlay.sheet.selected is not None) == bool(sent)
    desk.press(Key.ENTER)
    assert [command["option"] for command in desk.calls] == sent


def test_each_of_several_moves_has_a_key_that_the_bar_names():
    desk = Staged(SAFE).stage(Who.UP, "hold", "gamble", "rhyme", "ban_letter")
    assert desk.hint == {"Space": "Hold", "9": "Gamble", "Enter": "Rhyme", "A–Z": "Ban a letter"}
    desk.press("9")
    assert desk.calls == [{"type": "gamble", "player": "p1"}]


def test_a_number_is_a_buzzer_whatever_the_move_is_called():
    desk = Staged(SAFE).stage(Who.BUZZ, "hold")
    assert desk.overlay.instructions.title == "Hold"
    desk.press("2")
    assert desk.calls == [{"type": "hold", "player": "p2"}]


def test_several_players_write_and_vote_in_turn_and_the_screen_gives_nothing_away(nicknames):
    desk = Desk(nicknames).start("Ann", "Bo", "Cy")
    for name, text in (("Ann", "Sir Toast"), ("Bo", "Crumbs"), ("Cy", "Old Crusty")):
        assert desk.overlay.instructions.title == name
        desk.press(text)
        assert desk.overlay.entry.line.text == "•" * ((len(text) - 1) % 3 + 1)
        desk.press(Key.ENTER)
    desk.room.advance(3)
    for name in ("Ann", "Bo", "Cy"):
        assert (desk.view.step, desk.overlay.instructions.title) == ("vote", name)
        desk.press(Key.ENTER)
        assert (len(desk.labels), desk.overlay.sheet.selected) == (2, None)
        desk.press(str(desk.labels.index("CRUMBS" if name == "Ann" else "SIR TOAST") + 1))
        assert desk.overlay.receipt == f"{name} has answered."
    desk.room.advance(20)
    assert [you.points for you in desk.picture().keyboard] == [1000, 500, 0]


def test_an_answer_can_be_changed_and_outlasts_a_refusal_and_a_pause_but_not_its_step(nicknames):
    desk = Desk(nicknames, turn_seconds=45).start("Ann", "Bo", "Cy")
    desk.press("Toast", Key.ENTER, "1", "shit", Key.ENTER)
    assert desk.overlay.refusal and desk.you("Ann").answer == "TOAST"
    desk.press(Key.ESCAPE, "Crum")
    desk.choose("Pause")
    desk.press("p", "bs", Key.ENTER)
    assert desk.you("Ann").answer == "CRUMBS"
    desk.press("Crust", Key.ENTER, "Too sl")
    desk.room.advance(desk.view.timer.left + 3)
    assert (desk.view.step, desk.overlay.entry) == ("vote", None)
