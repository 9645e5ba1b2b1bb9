"""What a terminal shows and takes in the rounds in which everyone writes, votes or races."""

import io
import json
from types import SimpleNamespace

import pytest

from controller.terminal.grammar import parse
from controller.terminal.piped import PlainLines
from controller.terminal.screen.layout import Contents
from controller.terminal.shortcuts import spelt_out
from controller.terminal.snapshot import Snapshot
from engine.errors import SetupError
from engine.protocol.codec import encode
from engine.room.views.show import show_of
from tests.controller.party_night import BLUFFS, TRUTH, WRONG, PartyNight
from tests.controller.terminal.test_screen import words

NAMES = ["Ann", "Bo", "Chidi", "Dee", "Eve", "Farah"]


@pytest.fixture(scope="module")
def heard():
    """At each moment: the state, the host's private message and the show."""
    party = PartyNight(("bluff", "race", "wager"), NAMES)
    about_us = PartyNight(("about_us",), NAMES)
    return {
        moment: [
            json.loads(encode(body))
            for body in (night.room.view, night.room.you(night.host), show_of(night.room.picture))
        ]
        for night, script in [(party, party.party()), (about_us, about_us.about_us())]
        for moment in script
    }


def piped(state, you, show):
    session = SimpleNamespace(state=state, you=you, show=show, online=True, follow_show=list)
    PlainLines(session, out := io.StringIO()).show([state])
    return out.getvalue()


def live(*messages):
    return words(Contents("ROOM", Snapshot.of(*messages)))


def sent(line, messages):
    now = Snapshot.of(*messages)
    return parse(spelt_out(line, now, now), now)


@pytest.mark.parametrize("shown", [piped, live])
@pytest.mark.parametrize(
    ("moment", "parts"),
    [
        ("knew", ["That is the real one", "write TEXT"]),
        ("bluff_vote", [TRUTH, "SPICY <CRAB> PUFFS", "strike [TEXT]"]),
        ("lie", [BLUFFS[1], "chosen by Chidi, Dee", "a bluff by Bo (+1,200)", "2 hearts"]),
        ("truth", ["the truth!", "You found the truth!"]),
        ("wrong_try", ["is not it", "2 tries left", "Wrong answers may be shown"]),
        ("best_wrong_answer", [WRONG[1], "written by Chidi (+200)"]),
        ("stake", ["(All in)"]),
        ("wager_race", ["Your stake"]),
        ("stake_opened", ["staked by Ann", "This round has cost you"]),
        ("party_over", ["Your award", "Silver tongue: Bo"]),
        ("prompt", ["write TEXT, swap"]),
        ("unplayed", ["written by"]),
    ],
)
def test_a_guest_with_no_tv_misses_nothing(heard, shown, moment, parts):
    text = shown(*heard[moment])
    assert [part for part in parts if part not in text] == []


def test_an_answer_needs_no_verb(heard):
    assert sent("start the car", heard["bluffing"]) == {"type": "write", "text": "start the car"}
    assert sent("swap", heard["prompt"]) == {"type": "swap"}
    assert sent("1", heard["stake"]) == {"type": "vote", "choice": "0"}
    assert sent("a storm in a teacup", heard["race"])["type"] == "guess"


def test_a_late_answer_is_told_that_the_question_has_closed(heard):
    for line in ("2", "vote 2", "write more cheese"):
        with pytest.raises(SetupError, match="no question"):
            sent(line, heard["stake_opened"])


def test_the_choices_of_one_question_are_never_listed_under_the_next(heard):
    (state, _, show), (_, you, _) = heard["wrong_answers"], heard["bluff_vote"]
    assert BLUFFS[1] not in piped(state, you | {"offers": []}, show)


def test_the_host_strikes_a_text_by_a_part_that_no_other_has(heard):
    offer = next(each for each in heard["bluff_vote"][1]["offers"] if each.get("note") == BLUFFS[2])
    assert sent("strike crab", heard["bluff_vote"])["card"] == offer["inputs"][0]["value"]
    with pytest.raises(SetupError, match="just one"):
        sent("strike s", heard["bluff_vote"])


def test_a_long_finale_still_says_who_won(heard):
    state, you, show = heard["unplayed"]
    assert state["line"] in live(state, you, show | {"cards": show["cards"] * 9})
