"""Bluff: writing, voting, the reveal, and what stays secret until it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from engine import make_puzzle
from engine.rules.sets import PARTY
from tests.engine.room.examples import do, everything_sent, refusal, scores
from tests.engine.room.party.playing import (
    TRUTH,
    cards,
    choices,
    choose,
    named,
    playing,
    restart,
    wait_for,
    wait_for_the_end,
    write,
)
from tests.support.parties import gathered

CAT, COW, CRAB = "SLEEPY CAT PARADE", "SPOTTED COW PARTY", "SALTY CRAB PUDDING"


def at_the_vote(**options):
    room, ann, bo, chidi = playing(3, "bluff", **options)
    write(room, {ann: CAT, bo: COW, chidi: CRAB})
    return room, ann, bo, chidi


def test_the_room_sees_the_category_and_the_initials_but_no_lengths():
    sent = []
    for phrase in (TRUTH, "SOUR CREAM PANCAKES"):
        room, *_ = playing(3, "bluff", phrase=phrase)
        sent.append(everything_sent(room))
    view = room.view
    assert (view.category, view.initials, view.board) == ("Food", "SCP", "S C P")
    assert (view.step, view.actions, view.turn, view.timer.left) == ("write", ("write",), None, 45)
    assert sent[0] == sent[1]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("sleepy cat", "It needs 3 words, starting with S C P."),
        ("sleepy dog parade", "Word 2 has to start with C."),
        ("shit cat parade", "Write something that can go on the TV."),
        ("  ", "Write something, in at most 50 characters."),
    ],
)
def test_a_bluff_that_cannot_be_used_is_refused_with_the_reason(text, reason):
    room, ann, *_ = playing(3, "bluff")
    assert room.send(ann, "write", text=text)["message"] == reason
    do(room, ann, "write", text="“sleepy” çat, parade!")


def test_everyone_is_offered_the_truth_and_the_bluffs_of_others():
    room, ann, bo, _ = at_the_vote()
    assert sorted(choices(room, ann)) == sorted([TRUTH, COW, CRAB])
    [own] = (choice.id for choice in room.you(bo).choices if choice.text == CAT)
    assert refusal(room, ann, "vote", choice=own) == "bad_answer"


def test_the_truth_earns_1000_and_a_bluff_its_share_of_2000():
    room, ann, bo, chidi = at_the_vote()
    choose(room, {ann: TRUTH, bo: CAT, chidi: COW})
    assert scores(room, ann, bo, chidi) == [0, 0, 0]
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi) == [2000, 1000, 0]


def test_the_reveal_shows_who_fell_for_each_lie_then_its_author_and_the_truth_last():
    room, ann, bo, chidi = at_the_vote()
    choose(room, {ann: TRUTH, bo: CAT, chidi: CAT})
    shown = []

    def watch(view):
        for card in room.picture.cards:
            seen = (card.text, named(card.voters), named(card.authors), card.kind)
            if card.id == room.picture.spotlight and seen not in shown:
                shown.append(seen)
        return view.phase == "over"

    wait_for(room, watch)
    assert {text for text, *_ in shown[:2]} == {COW, CRAB}
    assert shown[2:] == [
        (CAT, ["Bo", "Chidi"], [], "plain"),
        (CAT, ["Bo", "Chidi"], ["Ann"], "lie"),
        (TRUTH, ["Ann"], [], "plain"),
        (TRUTH, ["Ann"], [], "truth"),
    ]


def test_the_bluff_with_the_most_hearts_earns_500():
    room, ann, bo, chidi = at_the_vote()
    choose(room, dict.fromkeys((ann, bo, chidi), TRUTH))
    wait_for(room, lambda view: view.board == TRUTH)
    assert sorted(choices(room, ann)) == [CRAB, COW]
    choose(room, {ann: COW, chidi: COW, bo: CAT})
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi) == [1000, 1500, 1000]


def test_whoever_writes_the_truth_is_told_in_private_and_may_bluff_too():
    room, ann, bo, chidi = playing(3, "bluff")
    published = len(room.states)
    do(room, ann, "write", text="sweet chery pie")
    assert "That is the real one" in room.you(ann).note
    assert (room.you(bo).note, len(room.states), room.picture.answered) == ("", published, ())
    write(room, {ann: CAT, bo: COW, chidi: CRAB})
    choose(room, {ann: COW, bo: CRAB, chidi: COW})
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi) == [1000, 2000, 1000]


@pytest.mark.parametrize(
    ("bluff", "offered"),
    [("creme bleue", ["CREME BLEUE", "CREME BRULEE"]), ("café blé", ["CAFÉ BLÉ", "CRÈME BRÛLÉE"])],
)
def test_the_truth_is_not_the_only_one_with_accents(bluff, offered):
    room, ann, bo, chidi = playing(3, "bluff", phrase="CRÈME BRÛLÉE")
    write(room, {ann: "COLD BEANS", bo: bluff, chidi: "COLD BEANS"})
    assert sorted(choices(room, ann)) == offered
    wait_for(room, lambda view: view.board == "CRÈME BRÛLÉE")


def test_equal_bluffs_merge_and_share():
    room, ann, bo, chidi = playing(3, "bluff")
    write(room, {ann: CAT, bo: "sleepy cat parade!", chidi: COW})
    assert sorted(choices(room, chidi)) == [CAT, TRUTH]
    choose(room, {ann: TRUTH, bo: TRUTH, chidi: CAT})
    wait_for_the_end(room)
    assert scores(room, ann, bo, chidi) == [2000, 2000, 0]


def test_games_that_differ_only_in_the_truth_send_the_same_until_the_votes_are_in():
    sent = []
    for truth, lie in ((TRUTH, CAT), (CAT, TRUTH)):
        room, ann, bo, chidi = playing(3, "bluff", phrase=truth)
        write(room, {ann: lie, bo: COW, chidi: CRAB})
        choose(room, {bo: CAT})
        room.messages = [(client, message) for client, message in room.messages if client != ann]
        sent.append((everything_sent(room), room.picture.cards))
    assert sent[0] == sent[1]


def test_games_that_differ_only_in_the_authors_send_the_same_until_a_lie_is_turned():
    sent = []
    for first, second in ((CAT, COW), (COW, CAT)):
        room, ann, bo, chidi, dee = playing(4, "bluff")
        write(room, {ann: first, bo: second, chidi: CRAB, dee: "SIX CROSS PARROTS"})
        choose(room, {ann: CRAB, bo: "SIX CROSS PARROTS", chidi: CAT, dee: COW})
        room.messages = [letter for letter in room.messages if letter[0] in (chidi, dee)]
        sent.append((everything_sent(room), room.picture.cards))
    assert sent[0] == sent[1]


def test_a_large_room_is_offered_each_bluff_about_equally_and_shown_the_best_five():
    room, *clients = playing(24, "bluff")
    write(room, {client: f"SOME CAT P{'A' * at}W" for at, client in enumerate(clients)})
    offered = Counter(text for client in clients for text in choices(room, client))
    assert {len(choices(room, client)) for client in clients} == {6}
    assert (offered.pop(TRUTH), len(offered)) == (24, 24)
    assert max(offered.values()) - min(offered.values()) <= 2
    votes = {client: min(set(choices(room, client)) - {TRUTH}) for client in clients}
    choose(room, votes)
    wait_for(room, lambda view: view.board == TRUTH)
    assert len(room.picture.cards) == 6
    wait_for_the_end(room)
    assert sum(map(bool, scores(room, *clients))) == len(set(votes.values())) > 5


def test_with_no_bluffs_the_truth_is_shown_and_nobody_scores():
    room, *clients = playing(3, "bluff")
    wait_for_the_end(room)
    assert "vote" not in {view.step for view in room.states if view.question == "bluff_vote"}
    assert (room.view.board, scores(room, *clients)) == (TRUTH, [0, 0, 0])


def test_a_newcomer_plays_at_once_but_earns_a_bluff_nothing():
    room, ann, bo, chidi = at_the_vote()
    dee, eve = room.join("Dee"), room.join("Eve")
    choose(room, {dee: CAT, eve: TRUTH, ann: COW, bo: CRAB, chidi: COW})
    wait_for_the_end(room)
    assert scores(room, ann, dee, eve) == [0, 0, 1000]


def test_an_extra_name_gets_no_second_ballot_to_compare_with_the_first():
    room, *clients = playing(7, "bluff")
    write(room, {client: f"SOME CAT P{'A' * at}W" for at, client in enumerate(clients)})
    assert (room.view.step, choices(room, room.join("Extra"))) == ("vote", [])


def test_a_restart_at_each_step_loses_no_answer_and_pays_nothing_twice():
    room, *clients = playing(3, "bluff")
    ann, bo, chidi = clients
    write(room, {ann: CAT})
    restart(room, clients)
    assert room.you(ann).answer == CAT
    write(room, {bo: COW, chidi: CRAB})
    choose(room, {ann: TRUTH})
    restart(room, clients)
    choose(room, {bo: CAT, chidi: COW})
    while room.view.phase == "playing":
        restart(room, clients)
        room.advance(7)
    assert scores(room, *clients) == [2000, 1000, 0]


def test_a_struck_bluff_leaves_every_screen_and_its_voters_choose_again():
    room, ann, bo, chidi = at_the_vote()
    choose(room, {chidi: COW})
    assert refusal(room, bo, "strike", card=cards(room)[COW].id) == "not_host"
    do(room, ann, "strike", card=cards(room)[COW].id)
    assert (sorted(choices(room, chidi)), room.you(chidi).answer) == ([CAT, TRUTH], None)
    room.states.clear()
    room.messages.clear()
    choose(room, {ann: TRUTH, bo: TRUTH, chidi: TRUTH})
    wait_for(room, lambda view: COW in cards(room) or view.phase == "over")
    room.messages = [letter for letter in room.messages if letter[0] != bo]
    assert room.view.phase == "over"
    assert COW.encode() not in everything_sent(room)


@pytest.mark.parametrize(
    ("guests", "phrase"),
    [(2, TRUTH), (3, "PIE"), (3, "ROUTE 66 DINER"), (3, "A B C D E F"), (3, "A SAD SONG")],
)
def test_where_a_bluff_cannot_be_played_everyone_plays_the_puzzle_all_the_same(guests, phrase):
    room, *_ = playing(guests, "bluff", "race", phrase=phrase)
    assert (room.view.order, room.phrase) == (("all_play", "race"), phrase)


def test_bots_vote_and_do_not_write():
    def think(question):
        return {"type": "vote", "choice": question.choices[0].id} if question.choices else None

    room, ann, bo, chidi = at_the_vote(bots=1, think=think)
    assert len(choices(room, ann)) == 3
    choose(room, dict.fromkeys((ann, bo, chidi), TRUTH))
    wait_for(room, lambda view: view.board == TRUTH)
    assert sum(card.votes for card in room.picture.cards) == 4


def test_each_guest_is_told_how_a_card_went_for_them_once_it_is_turned():
    room, ann, bo, chidi = at_the_vote()
    choose(room, {ann: TRUTH, bo: CAT, chidi: CAT})

    def notes():
        return [room.you(client).note for client in (ann, bo, chidi)]

    wait_for(room, lambda view: view.spotlit == CAT)
    assert notes() == ["", "", ""]
    wait_for(room, lambda _: cards(room)[CAT].kind == "lie")
    assert notes() == ["You fooled 2 people!", "Ann got you!", "Ann got you!"]
    wait_for(room, lambda view: view.board == TRUTH)
    assert notes() == ["You found the truth!", "", ""]


def test_a_turkish_bluff_is_put_in_capitals_as_the_truth_is():
    room, ann, *_ = playing(3, "bluff", puzzles=[make_puzzle("iyi geceler", language="tr")])
    do(room, ann, "write", text="iki gün")
    assert room.you(ann).answer == "İKİ GÜN"


def test_the_author_of_the_puzzle_is_not_among_those_whom_a_bluff_could_fool():
    rules = replace(PARTY, order=("bluff",), varied=())
    room, ann, bo, chidi, dee = gathered(4, rules, submissions=True, approval=False, pace=1)
    do(room, dee, "submit", phrase=TRUTH)
    do(room, ann, "start")
    room.settle()
    write(room, {ann: "SA CA PA", bo: "SB CB PB", chidi: "SC CC PC"})
    choose(room, {ann: "SB CB PB", chidi: "SB CB PB"})
    wait_for_the_end(room)
    assert scores(room, bo) == [2000]
