"""What is recorded of a game is what happened in it."""

import pytest

from engine import make_puzzle
from engine.protocol.codec import decode
from engine.protocol.result import RESULTS, GameResult, Miss
from engine.protocol.view import Settings
from engine.room.flow.kiosk import IDLE_AFTER
from engine.room.flow.recording import terms
from engine.room.timers.presence import GONE_HOME_AFTER
from engine.rules.sets import RULE_SETS
from tests.engine.room.examples import LONG, do, example, refusal, scores, vote
from tests.support.offers import offer
from tests.support.parties import flat, gathered, names, solve, started, totals


def result(room):
    [row] = [row for name, row in room.saved.items() if name.startswith(RESULTS)]
    return decode(GameResult, row)


def solvers(puzzle):
    return [solver.name for solver in puzzle.solvers]


@pytest.mark.parametrize("in_order", [False, True])
def test_a_puzzle_is_solved_unsolved_skipped_or_unfinished(in_order):
    room, ann, bo = started(2, "everyone", in_order=in_order, rounds=14 if in_order else 5)
    do(room, ann, "guess", text=room.phrase)
    do(room, bo, "guess", text="a try")
    while room.view.round < 3:
        room.operate("resume")
        room.advance(6)
    room.operate("resume")
    do(room, ann, "skip_puzzle")
    do(room, ann, "end")
    puzzles = result(room).puzzles
    assert [each.outcome for each in puzzles] == ["solved", "unsolved", "skipped", "unfinished"]
    assert [each.missed for each in puzzles] == [
        (Miss("Bo", ("A TRY",)),),
        (Miss("Ann"), Miss("Bo")),
        (),
        (),
    ]


def test_a_solution_from_a_podium_is_recorded_with_playing_along_off():
    room, ann, bo = started(rounds=1, play_along=False)
    do(room, ann, "solve", text="not this")
    solve(room)
    [puzzle] = result(room).puzzles
    assert (solvers(puzzle), puzzle.missed) == (["Bo"], (Miss("Ann", ("NOT THIS",)),))
    assert scores(room, ann, bo) == [0, 0]


def test_earlier_rows_follow_a_rename_and_a_removal():
    room, *guests = started(3, "everyone", rounds=2)
    for guest in guests:
        do(room, guest, "guess", text=room.phrase)
    do(room, guests[0], "rename", player="p2", name="Bob")
    do(room, guests[0], "remove", player="p3")
    do(room, guests[0], "end")
    assert (
        solvers(result(room).puzzles[0]) == [g.name for g in result(room).guests] == ["Ann", "Bob"]
    )
    do(room, guests[0], "rename", player="p2", name="Robert")
    assert solvers(result(room).puzzles[0]) == ["Ann", "Robert"]


def test_a_guest_removed_while_the_end_is_being_shown_leaves_no_podium():
    room, ann, _ = example(2)
    do(room, ann, "adjust", seat=1, amount=900)
    do(room, ann, "adjust", seat=0, amount=100)
    do(room, ann, "spin")
    do(room, ann, "end")
    do(room, ann, "remove", player="p2")
    room.settle()
    assert [(player.name, player.won) for player in result(room).players] == [("Ann", True)]


def test_ending_the_game_counts_what_is_on_show():
    room, ann, _ = example(2, "cutthroat")
    do(room, ann, "spin")
    room.settle()
    do(room, ann, "call", letter="T")
    room.settle()
    do(room, ann, "end")
    room.settle()
    assert (totals(room), room.view.line) == ([2000, 0], "Ann wins!")


def test_a_solution_is_paid_to_the_nearest_ten():
    room, ann, bo = example(2, "everyone", phrase="BCD HHHHHHH")
    vote(room, {ann: "H", bo: "H"})
    before = room.you(ann).points
    do(room, ann, "guess", text=room.phrase)
    assert room.you(ann).points - before == 1770  # 100 + 1,200 + 465


def test_undoing_a_call_takes_its_points_back_whatever_its_caller_has_picked_since():
    room, ann, bo = example(2)
    for client, move, fields in [
        (ann, "spin", {}),
        (ann, "call", {"letter": "T"}),
        (ann, "pass", {}),
    ]:
        do(room, client, move, **fields)
        room.settle()
    do(room, bo, "spin")
    do(room, ann, "pick", letter="Z")
    room.settle()
    assert scores(room, ann) == [200]
    for _ in range(3):
        do(room, ann, "undo")
    assert scores(room, ann) == [0]


def test_a_restart_does_not_bring_back_guests_who_went_home():
    room, ann, bo, chidi = gathered(3, "everyone")
    room.connection(chidi, False)
    room.advance(GONE_HOME_AFTER + 1)
    room.restart()
    for client in (ann, bo):
        room.connection(client, True)
    do(room, ann, "settings", teams=2)
    do(room, ann, "start")
    assert room.you(chidi).seat is None
    for client in (ann, bo):
        do(room, client, "guess", text=room.phrase)
    assert room.view.round == 2


def test_an_adjustment_that_is_entered_twice_from_one_state_is_applied_once():
    room, ann, _ = started()
    aim = offer(room, ann, "adjust").aim
    fields = {aim: getattr(room.view, aim), "seat": 1, "amount": 500}
    assert [refusal(room, ann, "adjust", **fields) for _ in range(2)] == [None, "stale"]
    assert totals(room) == [0, 500]
    assert [each.detail for each in offer(room, ann, "adjust").inputs[0].choices] == ["0", "500"]


def test_an_adjustment_in_the_finale_changes_the_winner_and_the_record():
    room, ann, _ = started(rounds=1)
    solve(room)
    do(room, ann, "adjust", seat=1, amount=2500)
    assert room.view.line == "Bo wins!"
    assert [(each.total, each.won) for each in result(room).players] == [
        (2000, False),
        (2500, True),
    ]


def test_where_the_leaderboard_decides_it_is_a_guest_who_is_adjusted():
    room, ann, *_, femi = started(6, "everyone")
    do(room, ann, "adjust", player="p2", amount=300)
    assert [guest.points for guest in room.you(ann).menu.guests][:2] == [0, 300]
    do(room, ann, "end")
    do(room, ann, "adjust", player="p6", amount=400)
    assert (room.view.line, names(room)[:2], room.you(femi).won) == (
        "Femi wins!",
        ["Femi", "Bo"],
        True,
    )
    do(room, ann, "lobby")
    assert names(room) == ["Ann", "Bo", "Chidi", "Dee"]


def test_a_team_can_be_adjusted_while_everyone_plays():
    room, ann, *_ = started(4, "everyone", teams=2)
    do(room, ann, "adjust", seat=1, amount=300)
    do(room, ann, "end")
    assert totals(room) == [0, 300]


def test_a_kiosk_keeps_the_place_of_a_guest_who_has_solved_and_is_watching():
    room, ann, bo = gathered(2, flat("everyone"), [make_puzzle(LONG)], kiosk=True, rounds=1, pace=1)
    while not room.view.guessing:
        room.advance(1)
    do(room, ann, "guess", text=LONG)
    solved_at, game = room.now, room.view.game
    while room.view.game == game:
        room.send(bo, "react", reaction="wow")
        room.advance(1)
    assert room.now - solved_at > IDLE_AFTER
    assert (room.view.phase, room.you(ann).role) == ("playing", "contestant")


@pytest.mark.parametrize("put_away", ["close_party", "start_new_party", "start_afresh"])
def test_a_game_that_is_put_away_unfinished_is_recorded(put_away):
    room, ann, bo = example(2, "everyone")
    do(room, ann, "guess", text=LONG)
    do(room, room.client_up, "spin")
    do(room, bo, "pick", letter="T")
    getattr(room.room, put_away)()
    room.drain()
    kept = result(room)
    assert (kept.complete, any(player.won for player in kept.players)) == (False, False)
    assert [(guest.name, guest.points) for guest in kept.guests] == [("Ann", 3000), ("Bo", 200)]
    assert (room.view.phase, room.view.players) == ("lobby", ())


def test_a_wrong_try_is_kept_even_if_the_next_was_right():
    room, ann, bo = started(2, "everyone", rounds=1)
    do(room, ann, "guess", text="a try")
    for guest in ann, bo:
        do(room, guest, "guess", text=room.phrase)
    [puzzle] = result(room).puzzles
    assert [(s.name, s.tries) for s in puzzle.solvers] == [("Ann", ("A TRY",)), ("Bo", ())]


def at_step(room, step):
    while room.view.step != step or room.picture.beat:
        assert room.now < 600
        room.advance(1)


def played_out(room):
    while room.view.phase != "over":
        assert room.now < 6000
        room.operate("resume")
        room.advance(5)
    return result(room).puzzles


def test_in_a_bluff_the_wrong_try_is_the_bluff_that_was_taken_for_the_truth():
    phrase = [make_puzzle("SALTED CARAMEL")]
    room, ann, bo, chidi = started(3, flat("everyone", "bluff"), puzzles=phrase, pace=1)
    for guest, text in (ann, "soft cheese"), (bo, "sour cream"), (chidi, "sweet corn"):
        do(room, guest, "write", text=text)
    at_step(room, "vote")
    for guest, text in (ann, "SALTED CARAMEL"), (bo, "SOFT CHEESE"):
        do(
            room,
            guest,
            "vote",
            choice=next(c.id for c in room.you(guest).choices if c.text == text),
        )
    [puzzle] = played_out(room)
    assert (puzzle.outcome, solvers(puzzle)) == ("solved", ["Ann"])
    assert puzzle.missed == (Miss("Bo", ("SOFT CHEESE",)), Miss("Chidi"))


@pytest.mark.parametrize("kind", ["race", "wager"])
def test_a_latecomer_misses_only_a_puzzle_that_they_tried(kind):
    room, ann, bo = started(2, flat("party", kind), pace=1)
    at_step(room, "race")
    trier, _ = room.join("Trier"), room.join("Watcher")
    for guest, text in (bo, "a wild guess"), (trier, "no idea"), (ann, room.phrase):
        do(room, guest, "guess", text=text)
    at_step(room, "vote")
    late = room.join("Late")
    do(room, late, "vote", choice=room.you(late).choices[0].id)
    [puzzle] = played_out(room)
    assert solvers(puzzle) == ["Ann"]
    assert puzzle.missed == (Miss("Bo", ("A WILD GUESS",)), Miss("Trier", ("NO IDEA",)))


def test_the_author_of_an_answer_about_us_neither_solves_nor_misses_it():
    room, *guests = started(3, "about_us", pace=1, rounds=3)
    wrote = {"Ann": "A HAMMOCK", "Bo": "A KITE", "Chidi": "SOME TEA"}
    for guest, text in zip(guests, wrote.values(), strict=True):
        do(room, guest, "write", text=text)
    at_step(room, "spin")
    for guest in guests:
        do(room, guest, "guess", text=room.phrase)
    first, *rest = played_out(room)
    assert {each.author: each.phrase for each in (first, *rest)} == wrote
    assert sorted([first.author, *solvers(first)]) == [*wrote]
    assert [sorted([p.author, *(miss.name for miss in p.missed)]) for p in rest] == [[*wrote]] * 2


def test_a_clue_about_a_guest_follows_their_rename():
    room, *guests = started(3, "about_us", pace=1, rounds=3)
    for guest, text in zip(guests, ("A HAMMOCK", "A KITE", "SOME TEA"), strict=True):
        do(room, guest, "write", text=text)
    [before] = (each.clue for each in played_out(room) if "Chidi" in each.clue)
    do(room, guests[0], "rename", player="p3", name="Robert")
    clues = [each.clue for each in result(room).puzzles]
    assert before.replace("Chidi", "Robert") in clues
    assert before not in clues


def test_stored_high_scores_keep_their_terms():
    """These are version 1's, in which Knockout was called Party."""
    stored = {
        "classic": "7b7b9a23fb22",
        "cutthroat": "a8c69a0ddd98",
        "show": "2feffdd0b375",
        "knockout": "97def477c042",
        "everyone": "d7d0273a66da",
    }
    settings = Settings(rules="classic", packs=("general",))
    assert {name: terms(settings, RULE_SETS[name]) for name in stored} == stored
