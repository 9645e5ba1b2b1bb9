from dataclasses import replace

import pytest

from engine import house_rules
from engine.protocol.codec import encode
from engine.protocol.private import Answers
from engine.room.flow.rounds import LOOKING_SECONDS
from engine.room.views.show import show_of
from engine.room.views.story import CLUE_SQUARES
from engine.words.puzzle import make_puzzle
from tests.support.parties import PUZZLES, gathered, owned, solve, started

STORY, NOTES, PHOTO = "They met on the night bus.", "Ask Gran about the hat", "f" * 32 + ".jpg"


def with_extras(**extras):
    return [replace(puzzle, **extras) for puzzle in PUZZLES]


def sent(room):
    return encode([room.states, room.messages, show_of(room.picture)])


def test_until_a_puzzle_has_finished_nothing_sent_says_that_it_has_a_story_or_a_photo():
    def play(puzzles):
        room, *_ = started(puzzles=puzzles, pace=1)
        room.send(room.client_up, "spin")
        room.settle()
        room.advance(50)
        room.settle()
        assert room.send(room.client_up, "solve", text=room.phrase)["ok"] and room.picture.beat
        return sent(room)

    assert play(with_extras(story=STORY, notes=NOTES, photo=PHOTO)) == play(PUZZLES)


@pytest.mark.parametrize("extras", [{"story": STORY}, {"photo": PHOTO}])
def test_a_story_or_a_photo_holds_the_puzzle_until_next_even_across_a_restart(extras):
    room, host, _ = started(puzzles=with_extras(**extras))
    solve(room)
    room.advance(50)
    room.restart()
    assert room.view.held and not room.view.settings.hold
    assert (room.view.story, bool(room.view.photo)) == (extras.get("story"), "photo" in extras)
    assert PHOTO[:8].encode() not in sent(room)
    assert room.send(host, "next")["ok"]
    assert (room.view.held, room.view.story, room.view.photo) == (False, None, None)


@pytest.mark.parametrize("command", ["skip_puzzle", "end"])
def test_a_puzzle_that_is_cut_short_keeps_its_story(command):
    room, host, _ = started(puzzles=with_extras(story=STORY, photo=PHOTO))
    assert room.send(host, command)["ok"]
    room.settle()
    assert not any(state.story or state.photo or state.held for state in room.states)


def test_only_a_presenter_who_sees_the_answers_sees_the_notes():
    room, *_ = gathered(puzzles=with_extras(notes=NOTES))
    presenter = owned(room)
    room.send(presenter, "show_answers")
    room.send(presenter, "start")
    room.settle()
    solve(room)
    assert room.you(presenter).answers.notes == NOTES
    others = [message for client, message in room.messages if client != presenter]
    assert NOTES.encode() not in encode([room.states, others])


def test_a_presenter_who_sees_no_answers_gets_the_notes_with_the_story():
    room, *_ = gathered(puzzles=with_extras(notes=NOTES, story=STORY))
    presenter = owned(room)
    room.send(presenter, "start")
    room.settle()
    assert NOTES.encode() not in sent(room)
    solve(room)
    assert room.you(presenter).answers == Answers(notes=NOTES)
    room.send(presenter, "next")
    assert room.you(presenter).answers is None


def test_a_presenter_who_joins_in_gets_no_more_notes():
    room, *_ = gathered(puzzles=with_extras(notes=NOTES, story=STORY))
    owner = owned(room)
    room.send(owner, "show_answers")
    assert room.send(owner, "play", name="Zed")["ok"] and room.send(owner, "start")["ok"]
    room.settle()
    assert not room.send(owner, "show_answers")["ok"] and not room.send(owner, "compere")["ok"]
    solve(room)
    assert room.view.held and NOTES.encode() not in sent(room)


def test_nothing_comes_early_to_a_presenters_device_on_which_a_guest_plays():
    room, *_ = gathered(puzzles=with_extras(notes=NOTES, story=STORY))
    presenter = owned(room)
    room.send(presenter, "show_answers")
    assert room.send(presenter, "add_guest", name="Gran")["ok"]
    assert room.send(presenter, "start")["ok"]
    room.settle()
    assert NOTES.encode() not in sent(room) and room.phrase.encode() not in sent(room)
    assert room.send(presenter, "hide_answers")["ok"]
    assert not room.send(presenter, "show_answers")["ok"]


def test_a_clue_sharpens_with_the_tiles_that_the_tv_has_turned():
    room, *_ = started(rules="party", puzzles=with_extras(photo=PHOTO, photo_is_clue=True), pace=1)
    seen = {}
    while not room.view.held:
        photo = room.picture.photo
        assert seen.setdefault(room.view.board, photo.squares) == photo.squares
        assert room.view.photo == photo.address and photo.address.endswith(f"-{photo.squares}")
        if room.view.paused:
            room.operate("resume")
        room.advance(0.5)
    squares = list(seen.values())
    assert squares == sorted(squares) and len(set(squares)) > 2
    assert (squares[0], squares[-1]) == (CLUE_SQUARES[0], CLUE_SQUARES[-1])
    assert room.picture.photo.squares is None


@pytest.mark.parametrize("mode", ["demo", "kiosk"])
def test_with_nobody_to_press_next_a_story_stays_until_it_has_been_read(mode):
    guests = 3 if mode == "kiosk" else 0
    room, *clients = gathered(
        guests, "party", with_extras(story="word " * 200), pace=1, **{mode: True}
    )
    while not room.view.held:
        for guest in clients if room.view.picking else ():
            room.send(guest, "pick", letter=room.view.pickable[0])
        room.advance(1)
    room.advance(60)
    assert room.view.story and room.view.line == ""
    room.advance(5)
    assert not room.view.held and room.view.demo == (mode == "demo")
    room.advance(15)
    assert all(room.you(guest).player for guest in clients), "Reading was taken for idling."


def clue_in(kind, puzzles=PUZZLES):
    clues = [replace(puzzle, photo=PHOTO, photo_is_clue=True) for puzzle in puzzles]
    room, *guests = started(4, house_rules(f"order = ['{kind}']"), puzzles=clues, pace=1)
    assert room.view.round_kind == kind
    return room, guests


@pytest.mark.parametrize("kind", ["race", "wager"])
def test_a_clue_sharpens_as_tiles_turn_by_themselves_but_is_no_help_with_a_stake(kind):
    room, _ = clue_in(kind)
    squares = []
    while not room.view.held:
        has_tiles = bool(room.view.board) and not room.picture.cards
        assert bool(room.view.photo) == has_tiles
        squares += [room.picture.photo.squares] if has_tiles else []
        room.operate("resume")
        room.advance(1)
    assert squares == sorted(squares) and len(set(squares)) > 4


def test_a_bluffs_clue_says_nothing_of_the_length_and_makes_way_for_the_vote():
    long, _ = clue_in("bluff", [make_puzzle("ASTONISHINGLY BEAUTIFUL")])
    room, guests = clue_in("bluff", [make_puzzle("A BUS")])
    assert room.picture.photo.squares == long.picture.photo.squares < CLUE_SQUARES[-1]
    for guest, text in zip(guests, ("A bee", "Any bus", "All bark", "Act bold"), strict=True):
        assert room.send(guest, "write", text=text)["ok"]
    room.settle()
    assert room.view.step == "vote"
    while not room.view.held:
        assert not room.view.photo
        room.operate("resume")
        room.advance(1)
    assert room.view.photo and room.picture.photo.squares is None


def test_a_story_follows_the_vote_on_wrong_answers_and_then_has_its_full_time():
    rules, puzzles = house_rules("order = ['race']"), with_extras(photo=PHOTO)
    room, ann, *_ = gathered(3, rules, puzzles, pace=1, kiosk=True, wrong_answers=True)
    while not room.view.guessing:
        room.advance(1)
    assert room.send(ann, "guess", text="A WILD STAB IN THE DARK")["ok"]
    while room.view.question != "wrong_answers":
        for guest in (ann, *_):
            room.send(guest, "guess", text=room.phrase)
        room.advance(1)
    while room.view.question:
        assert not room.view.photo
        room.advance(0.5)
    room.settle()
    room.advance(LOOKING_SECONDS - 1)
    assert room.view.photo
