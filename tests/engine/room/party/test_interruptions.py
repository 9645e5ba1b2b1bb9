"""Guests who come and go in the middle of a round for everyone, and a host who cuts one short."""

from dataclasses import replace

import pytest

from engine import make_puzzle
from engine.room.timers.presence import GONE_HOME_AFTER
from tests.engine.room.examples import do, scores
from tests.engine.room.party.playing import (
    TRUTH,
    choices,
    choose,
    playing,
    wait_for,
    wait_for_the_end,
    wait_to_be_asked,
    write,
)
from tests.engine.room.party.test_about_us import about_us, answers, at_the_first_puzzle
from tests.engine.room.party.test_running_order import MIXED, twisted
from tests.engine.room.test_results import result
from tests.support.parties import gathered


def away_until(room, client, question):
    """Their phone is asleep for so long that the next round opens without them."""
    room.connection(client, False)
    room.operate("pause")
    room.advance(GONE_HOME_AFTER + 1)
    wait_to_be_asked(room, question)
    room.connection(client, True)


def test_someone_who_comes_back_for_a_wager_stakes_their_score_and_can_lose_it():
    room, ann, bo = playing(2, "race", "wager")
    do(room, bo, "guess", text=TRUTH)
    away_until(room, bo, "stake")
    assert choices(room, bo)[-1] == "3,000"
    choose(room, {bo: "1,500", ann: "0"})
    wait_for_the_end(room)
    assert scores(room, bo) == [1500]


def test_someone_who_comes_back_for_a_large_bluff_has_a_vote_that_counts():
    room, *clients = playing(8, "race", "bluff", puzzles=[make_puzzle("A"), make_puzzle(TRUTH)])
    away_until(room, clients[-1], "bluff_write")
    bluffs = {client: f"S{x} C{x} P{x}" for client, x in zip(clients, "ABCDEFGH", strict=True)}
    write(room, bluffs)
    lie = next(text for text in choices(room, clients[-1]) if text != TRUTH)
    choose(room, {clients[-1]: lie})
    wait_for_the_end(room)
    assert [bluffs[client] for client in clients if room.you(client).points] == [lie]


def test_a_name_that_joins_once_the_puzzle_is_over_buys_no_heart():
    room, ann, bo = playing(2, "race", "race")
    do(room, bo, "guess", text="NOT THE FAINTEST")
    wait_to_be_asked(room, "wrong_answers")
    choose(room, {room.join("Bo again"): "NOT THE FAINTEST"})
    wait_for(room, lambda view: view.round == 2)
    assert scores(room, ann, bo) == [0, 0]


def test_a_team_that_loses_more_than_its_mean_has_nothing():
    room, *clients = playing(4, "race", "wager", teams=2)
    ann, mate = (each for each in clients if room.you(each).seat == 0)
    do(room, ann, "guess", text=TRUTH)
    wait_to_be_asked(room, "stake")
    do(room, mate, "leave")
    choose(room, {ann: "3,000"})
    wait_for_the_end(room)
    assert ([team.total for team in room.view.players], room.view.winners) == ([0, 0], ())


def test_a_guest_who_is_removed_is_paid_nothing_afterwards():
    room, ann, bo, chidi = playing(3, "bluff")
    write(room, {ann: "SA CA PA", bo: "SB CB PB", chidi: "SC CC PC"})
    choose(room, {ann: "SC CC PC"})
    do(room, ann, "remove", player="p3")
    wait_for_the_end(room)
    assert "sheets/p3" not in room.saved


def test_what_a_removed_guest_wrote_or_was_the_subject_of_is_not_shown():
    room, *_ = at_the_first_puzzle(6)
    now, waiting = room.game.round.written, [w for w in room.game.written if not w.played]
    nuisance = next(w.author for w in waiting if w.author not in ("p1", now.subject))
    theirs = {w.puzzle.phrase for w in waiting if nuisance in (w.author, w.subject)}
    assert room.operate("ban", player=nuisance) is None
    wait_for_the_end(room)
    played = [puzzle.phrase for puzzle in result(room).puzzles]
    assert (len(played), theirs & {*played}, room.picture.cards) == (4, set(), ())
    assert len({view.puzzle for view in room.states if view.step == "write"}) == 1


def test_a_prompt_keeps_the_name_of_someone_who_leaves():
    room, *clients = about_us(6)
    prompts = [room.you(client).note for client in clients[:-1]]
    do(room, clients[-1], "leave")
    assert [room.you(client).note for client in clients[:-1]] == prompts


@pytest.mark.parametrize("command", [{"type": "skip_puzzle"}, {"type": "strike", "card": "puzzle"}])
def test_with_no_answer_to_spare_nobody_has_to_write_again(command):
    room, *_ = at_the_first_puzzle(5)
    assert room.operate(**command) is None
    wait_for_the_end(room)
    assert len(result(room).puzzles) == 5
    assert len({view.puzzle for view in room.states if view.step == "write"}) == 1


def test_an_answer_that_is_struck_once_it_shows_earns_its_author_nothing():
    room, author, solver, *_ = at_the_first_puzzle(5)
    do(room, solver, "guess", text=room.phrase)
    wait_to_be_asked(room, "author")
    assert room.operate("strike", card="puzzle") is None
    room.operate("end")
    wait_for_the_end(room)
    assert (scores(room, author, solver), result(room).puzzles[0].outcome) == ([0, 2000], "skipped")


def test_a_submitted_puzzle_that_is_struck_once_it_shows_earns_its_author_nothing():
    room, ann, bo, chidi = gathered(3, "everyone", submissions=True, approval=False, pace=1)
    do(room, chidi, "submit", phrase="SOMETHING UNKIND")
    do(room, ann, "start")
    room.settle()
    for client in (ann, bo):
        do(room, client, "guess", text=room.phrase)
    assert room.view.board == "SOMETHING UNKIND"
    do(room, ann, "strike", card="puzzle")
    wait_for(room, lambda view: view.round == 2)
    assert scores(room, chidi) == [0]


def test_ending_the_game_as_a_category_is_chosen_stops_the_chosen_puzzle_and_tells_no_story():
    room, *clients = twisted("your_choice", 2, puzzles=[replace(p, story="Once…") for p in MIXED])
    for client in clients:
        do(room, client, "vote", choice="0")
    room.operate("end")
    wait_for_the_end(room)
    assert [puzzle.outcome for puzzle in result(room).puzzles] == ["solved", "unfinished"]


def test_a_change_of_language_leaves_each_answer_with_the_prompt_that_it_answers():
    room, *clients = about_us(5)
    prompts = [room.you(client).note for client in clients]
    room.operate("settings", language="es")
    assert [room.you(client).note for client in clients] == prompts
    write(room, written := answers(clients))
    assert room.view.clue == prompts[list(written.values()).index(room.phrase)]


def test_a_phone_that_locked_during_the_show_has_eight_seconds_to_wake_for_a_question():
    room, ann, bo = playing(2, "race", "wager")
    room.connection(bo, False)
    wait_to_be_asked(room, "stake")
    choose(room, {ann: "0"})
    room.advance(7.9)
    assert room.view.question == "stake"
    room.advance(0.2)
    assert room.view.question != "stake"


def test_a_phone_that_locks_while_its_guest_thinks_has_the_rest_of_the_time_to_write():
    room, ann, bo, chidi = playing(3, "bluff")
    room.advance(5)
    room.connection(chidi, False)
    room.advance(30)
    write(room, {ann: "SA CA PA", bo: "SB CB PB"})
    room.connection(chidi, True)
    write(room, {chidi: "SC CC PC"})
    assert "SC CC PC" in choices(room, ann)


def test_taking_all_of_a_teams_points_in_mid_puzzle_shows_none_below_nothing():
    room, ann, *_ = playing(4, "race", teams=2)
    do(room, ann, "guess", text=TRUTH)
    do(room, ann, "adjust", seat=0, amount=-5000)
    room.advance(1)
    assert (room.view.players[0].total, room.view.players[0].round_points) == (0, 0)
