"""Party's order of rounds, and the twists on All Play."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine import house_rules, make_puzzle
from engine.rules.sets import KNOCKOUT, PARTY
from tests.engine.room.examples import do, scores, vote
from tests.engine.room.party.playing import choices, choose, playing, wait_for, wait_for_the_end
from tests.support.parties import gathered, started
from tests.support.table import PHRASES

MIXED = [make_puzzle(phrase, f"Topic {at % 4}") for at, phrase in enumerate(PHRASES)]


def test_each_party_has_another_order_that_opens_with_all_play_and_closes_with_a_wager():
    room, ann, *_ = gathered(5, "party")
    orders = []
    for _ in range(12):
        do(room, ann, "start")
        first, *middle, last = order = room.view.order
        assert (first, len(middle), last) == ("all_play", 4, "wager")
        assert set(middle) == {"all_play", "bluff", "race"}
        assert not any(one == next_one for one, next_one in pairwise(order))
        assert order not in orders[-2:]
        orders.append(order)
        do(room, ann, "end")
        wait_for_the_end(room)
        room.restart()
        room.connection(ann, True)


def test_two_guests_have_a_party_with_no_bluff():
    room, *_ = started(2, "party")
    assert set(room.view.order) == {"all_play", "race", "wager"}


def test_a_list_in_order_is_played_whole_and_in_its_order_whatever_the_rounds():
    phrases = ["CAT", "DOG", "SWEET CHERRY PIE", "ROUTE 66", "EEL", "HOT TEA", "OWL", "BIG BUS"]
    puzzles = [make_puzzle(phrase) for phrase in phrases]
    room, *_ = started(3, "party", puzzles=puzzles, in_order=True, rounds=8)
    order = room.view.order
    wait_for_the_end(room)
    assert [*dict.fromkeys(view.board for view in room.states if view.board in phrases)] == phrases
    assert room.view.order == order
    assert {phrases[at] for at, kind in enumerate(order) if kind == "bluff"} <= {*phrases[2::3]}


def test_a_bluff_is_given_a_puzzle_that_suits_it():
    phrases = ["CAT", "DOG", "EEL", "OWL", "YAK", "ELK", "SWEET CHERRY PIE"]
    for seed in range(6):
        room, *clients = started(3, "party", puzzles=list(map(make_puzzle, phrases)), seed=seed)
        order = room.view.order
        while room.view.round_kind != "bluff":
            number = room.view.round
            for client in clients:
                do(room, client, "guess", text=room.phrase)
            wait_for(room, lambda view, number=number: view.round > number)
        assert (room.phrase, room.view.order, order.count("bluff")) == (phrases[-1], order, 1)


def test_a_bluff_prefers_a_short_phrase():
    puzzles = [
        make_puzzle(phrase) for phrase in ("A WHALE OF A TALE", "OUT OF THE BLUE", "HOT TEA")
    ]
    for seed in range(4):
        room, *_ = playing(3, "bluff", puzzles=puzzles, in_order=False, seed=seed)
        assert room.phrase == "HOT TEA"


def test_house_rules_can_order_the_new_rounds():
    rules = house_rules("base = 'party'\norder = ['race', 'about_us', 'bluff', 'wager']")
    room, *_ = started(3, rules)
    assert room.view.order == ("race", "about_us", "bluff", "wager")


def test_house_rules_that_give_party_podiums_mean_knockout():
    assert house_rules("base = 'party'\nvowel_price = 10").order == KNOCKOUT.order
    assert house_rules("base = 'party'\nwedges = [1, 2, 3, 4]").varied == PARTY.varied


def twisted(twist, guests, puzzles=MIXED):
    """At the start of an All Play with this twist. Only Ann has scored, and she has 3,000."""
    rules = replace(PARTY, order=("all_play", "all_play"), varied=("all_play",) * 3)
    for seed in range(3):
        room, *clients = playing(guests, rules=rules, seed=seed, puzzles=puzzles, in_order=False)
        do(room, clients[0], "guess", text=room.phrase)
        wait_for(room, lambda view: view.held or view.round == 2)
        room.operate("next")
        wait_for(room, lambda view: view.round == 2)
        if room.view.twist == twist:
            room.settle()
            return room, *clients
    return pytest.fail(f"no game had {twist}")


def consonants_that_appear_once(room):
    return [c for c in room.phrase if room.phrase.count(c) == 1 and c not in "AEIOU "]


def test_a_lone_wolfs_letter_pays_triple():
    room, _, bo, chidi, dee = twisted("lone_wolf", 4)
    shared, lone, *_ = consonants_that_appear_once(room)
    vote(room, {bo: shared, chidi: shared, dee: lone})
    wait_for_the_end(room)
    assert scores(room, bo, chidi, dee) == [50, 50, 150]
    assert any(view.lesson.startswith("Lone wolf") for view in room.states)


def test_underdogs_earn_double_and_are_told():
    room, ann, bo = twisted("underdogs", 2)
    assert (room.you(ann).note, room.you(bo).note) == ("", "You are an underdog: you earn double!")
    for client in (ann, bo):
        do(room, client, "guess", text=room.phrase)
    wait_for_the_end(room)
    assert scores(room, ann, bo) == [6000, 6000]


def test_the_room_chooses_among_three_categories():
    room, ann, bo, chidi = twisted("your_choice", 3)
    first, _, last = choices(room, ann)
    assert (room.view.board, room.view.category) == ("", None)
    choose(room, {ann: first, bo: last, chidi: last})
    assert (room.view.category.upper(), room.view.step) == (last, "spin")
