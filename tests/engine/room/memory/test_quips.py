"""What the host says about tonight."""

import pytest
from msgspec.structs import replace

from engine.language.bundled import catalogue, languages
from engine.room.memory.quips import QUIPS
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import BANKRUPT
from tests.engine.room.examples import do
from tests.engine.room.memory.evening import Evening
from tests.engine.room.party.playing import (
    choose,
    playing,
    restart,
    wait_for,
    wait_to_be_asked,
    write,
)
from tests.support.parties import started


def wordings(quip, **arguments):
    return catalogue().say(f"quip.{quip}", **arguments).split("\n")


def unlucky():
    return started(2, replace(RULE_SETS["classic"], wedges=(BANKRUPT,) * 4), pace=1)


def spin(room):
    """Gives the quip, if there is one."""
    reply = room.send(room.client_up, "spin")
    assert reply["ok"], reply
    assert not room.picture.quip, "nobody knows yet where the disk will stop"
    room.next_beat()
    quip = room.picture.quip
    assert not quip or room.view.line == quip
    room.settle()
    return quip


def test_a_third_bankrupt_is_remarked_on_but_not_one_that_was_undone():
    room, ann, _ = unlucky()
    name = room.view.players[room.game.round.turn].name
    assert [spin(room) for _ in range(3)] == [""] * 3
    do(room, ann, "undo")
    room.settle()
    assert [spin(room) for _ in range(2)] == [""] * 2
    assert spin(room) in wordings("bankrupt", name=name, count=3)


def test_no_wording_comes_twice_across_rematches_and_restarts():
    room, *clients = unlucky()
    said = []
    for _ in range(7):
        said += filter(None, (spin(room) for _ in range(6)))
        restart(room, clients)
        do(room, clients[0], "end")
        room.settle()
        do(room, clients[0], "start")
        room.settle()
    patterns = {quip.translate(dict.fromkeys(b"0123456789")) for quip in said}
    patterns = {each.replace("Ann", "").replace("Bo", "") for each in patterns}
    assert len(said) == len(patterns) == len(wordings("bankrupt", name="", count=3))


def test_it_notices_who_keeps_fooling_whom():
    room, ann, bo, chidi = playing(3, "bluff", "bluff", "race", pace=1)
    for _ in range(2):
        wait_to_be_asked(room, "bluff_write")
        lie = " ".join(f"{letter}OOP" for letter in room.view.initials)
        write(room, {ann: lie})
        wait_to_be_asked(room, "bluff_vote")
        choose(room, {bo: lie, chidi: room.phrase})
        wait_for(room, lambda view: view.event and view.event.kind == "standings")
    assert room.view.line in wordings("rivalry", name="Ann", other="Bo", count=2, times="twice")
    do(room, ann, "remove", player=room.you(bo).player)
    assert "Bo" not in room.view.line


def test_a_second_game_has_other_captions_and_other_quips():
    room, told = Evening("party", 4), []
    for _ in range(2):
        room.play()
        retold = ("voted", "missed", "given", "revealed", "standings")
        told.append({line for kind, line in room.captions if kind in retold})
    assert len(told[1]) > 10
    assert not told[0] & told[1]
    assert len(set(room.quips)) == len(room.quips) > 5


@pytest.mark.parametrize("language", languages())
def test_every_quip_has_several_wordings_that_fit_on_the_tv(language):
    for quip in QUIPS:
        lines = catalogue(language).entries[f"quip.{quip}"][0].split("\n")
        assert len(set(lines)) == len(lines) >= 3
        assert all(len(line) < 90 and "{name}" in line for line in lines), quip
