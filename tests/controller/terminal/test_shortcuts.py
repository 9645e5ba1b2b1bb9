"""What a person's lines mean, in steps that the terminal knows and in those that it does not."""

import pytest

from controller.terminal import wording
from controller.terminal.aiming import aimed
from controller.terminal.grammar import parse
from controller.terminal.shortcuts import spelt_out
from controller.terminal.snapshot import Snapshot
from engine.errors import SetupError
from engine.game.who import Who
from engine.protocol.offer import Input, InputKind, OpenMove
from engine.protocol.private import Role, You
from engine.protocol.view import View
from engine.words.alphabet import ALPHABETS
from tests.controller.menu.samples import NEW_MOVES, OPTIONS

SOLVE = OpenMove("solve", "Solve", Input("text", InputKind.SOLUTION)), OpenMove("pass", "Pass")


def asked(*moves, who=Who.UP, board="__AR___G ____", sits_out=False):
    view = View(
        prompt=7,
        who=who,
        turn="p1" if who in (Who.UP, Who.CHOSEN) else None,
        buzzers=(0,),
        actions=tuple(move.type for move in moves),
        moves=moves,
        instruction="Do it",
        board=board,
        alphabet=ALPHABETS["en"].letters,
    )
    you = You(role=Role.CONTESTANT, player="p1", seat=0, choices=OPTIONS, sits_out=sits_out)
    return Snapshot(view, you)


def sent(line, now):
    return aimed(parse(spelt_out(line, now, now), now), now, now)


@pytest.mark.parametrize("line", ["boarding pass", "bodin pass", "solve BODINPASS"])
def test_a_solution_is_the_whole_phrase_or_just_its_blanks(line):
    assert sent(line, asked(*SOLVE)) == {"type": "solve", "text": "BOARDING PASS", "prompt": 7}


@pytest.mark.parametrize("phrase", ["GUESS WHO", "PASS THE", "CALL HOME"])
def test_a_solution_may_start_with_a_verb(phrase):
    board = " ".join("_" * len(word) for word in phrase.split())
    assert sent(phrase.lower(), asked(*SOLVE, board=board))["text"] == phrase


@pytest.mark.parametrize("who", [Who.UP, Who.CHOSEN, Who.EVERYONE])
@pytest.mark.parametrize(
    ("kind", "usage", "lines", "fields"),
    [
        ("hold", "hold", ["hold"], {}),
        ("ban_letter", "ban letter LETTER", ["ban letter x", "x"], {"banned": "x"}),
        ("rhyme", "rhyme TEXT", ["rhyme door hinge", "door hinge"], {"word": "door hinge"}),
        ("race", "race PHRASE", ["race bodinpass", "bodinpass"], {"phrase": "BOARDING PASS"}),
        ("stake", "stake NUMBER", ["stake 1,000", "1000"], {"amount": 1000}),
        ("elect", "elect NUMBER", ["elect 2", "2"], {"option": "b"}),
    ],
)
def test_a_move_never_seen_before_is_explained_and_sent(who, kind, usage, lines, fields):
    now = asked(NEW_MOVES[kind], who=who)
    assert wording.advice(now) == f"Do it · Your move: {usage}"
    for line in lines:
        assert sent(line, now) == {"type": kind, "prompt": 7, **fields}


def test_enter_is_a_buzzer_whatever_the_move_is_called():
    assert sent("", asked(NEW_MOVES["hold"], who=Who.BUZZ))["type"] == "hold"


def test_a_vote_lists_its_choices_and_takes_only_their_numbers():
    now = asked(NEW_MOVES["elect"], who=Who.EVERYONE)
    assert list(wording.choice_lines(now)) == ["1. APPLE PIE", "2. BEAN STEW"]
    with pytest.raises(SetupError, match="from 1 to 2"):
        sent("3", now)


def test_a_guest_who_sits_out_is_asked_nothing():
    now = asked(NEW_MOVES["elect"], who=Who.EVERYONE, sits_out=True)
    assert (wording.advice(now), list(wording.choice_lines(now))) == ("", [])
