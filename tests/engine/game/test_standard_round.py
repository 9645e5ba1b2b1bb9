from collections import Counter

import pytest

from engine import CLASSIC, CUTTHROAT, RefusedError, new_game
from tests.support.table import PUZZLES, Table


def test_buying_a_vowel_costs_the_same_however_often_it_appears():
    table = Table("GOOD MORNING")
    table.give(0, round_points=1000)
    table.play("buy", "O")
    assert (table.board, table.points, table.turn) == ("_OO_ _O_____", [750, 0], 0)


def test_an_absent_vowel_is_still_paid_for_and_ends_the_turn():
    table = Table("GOOD MORNING")
    table.give(0, round_points=1000)
    table.play("buy", "a")
    assert (table.points, table.turn, table.game.round.called) == ([750, 0], 1, ("A",))


def test_a_repeated_vowel_is_paid_for_and_ends_the_turn():
    table = Table("GOOD MORNING")
    table.give(0, round_points=1000)
    table.play("buy", "O").play("buy", "O")
    assert (table.points, table.turn, table.game.round.called) == ([500, 0], 1, ("O",))


def test_buying_is_not_offered_once_no_vowel_is_hidden():
    table = Table("HELLO")
    table.give(0, round_points=1000)
    table.play("buy", "E").play("buy", "O")
    assert table.actions == ("spin", "solve", "pass")
    assert table.refused("buy", "A").message == "No vowels are left to buy."


@pytest.mark.parametrize(("points", "offered"), [(249, False), (250, True)])
def test_a_vowel_is_paid_from_this_round_alone(points, offered):
    table = Table("HELLO")
    table.give(0, round_points=points, total=9000)
    assert ("buy" in table.actions) is offered


def test_a_consonant_earns_the_spin_for_each_place():
    table = Table("socket programming is fun").spin(500).play("call", "M")
    assert (table.board, table.points) == ("______ ______MM___ __ ___", [1000, 0])
    table.spin(100).play("call", "n")
    assert (table.board, table.turn) == ("______ ______MM_N_ __ __N", 0)


def test_a_spin_must_be_followed_by_a_consonant():
    assert Table("HELLO").spin(500).actions == ("call",)


def test_y_is_a_consonant():
    assert Table("HAPPY DAYS").spin(100).play("call", "Y").points == [200, 0]


def test_an_absent_or_repeated_consonant_ends_the_turn():
    table = Table("HELLO").spin(500).play("call", "Z")
    assert table.turn == 1
    table.spin(500).play("call", "L").spin(500).play("call", "L")
    assert (table.turn, table.points, table.game.round.called) == (0, [0, 1000], ("Z", "L"))


def test_a_wrong_solution_ends_the_turn():
    assert Table("HELLO").play("solve", "HALLO").turn == 1


def test_lose_a_turn_costs_nothing_else():
    table = Table()
    table.give(0, round_points=700)
    assert (table.spin("lose_turn").turn, table.points) == (1, [700, 0])


@pytest.mark.parametrize(("rules", "left"), [(CLASSIC, 3000), (CUTTHROAT, 0)])
def test_bankrupt_takes_the_total_only_under_cutthroat(rules, left):
    table = Table(rules=rules)
    table.give(0, round_points=700, total=3000)
    table.spin("bankrupt")
    assert (table.points, table.totals, table.turn) == ([0, 0], [left, 0], 1)


@pytest.mark.parametrize(("points", "earned"), [(0, 2000), (700, 2700)])
def test_classic_adds_a_bonus_for_solving_and_everyone_banks(points, earned):
    table = Table()
    table.give(0, round_points=points)
    table.give(1, round_points=400)
    assert (table.solve().totals, table.points) == ([earned, 400], [0, 0])


def test_under_cutthroat_the_solver_alone_banks_with_no_bonus():
    table = Table(rules=CUTTHROAT)
    table.give(0, round_points=700)
    table.give(1, round_points=400)
    assert table.solve().totals == [700, 0]


def test_a_cutthroat_vowel_costs_fifty():
    table = Table("HELLO", CUTTHROAT)
    table.give(0, round_points=50)
    assert table.play("buy", "E").points == [0, 0]


def test_the_seat_after_the_solver_starts_the_next_round():
    table = Table(seats=4)
    for _ in range(3):
        table.solve()
    while table.turn != 1:
        table.play("pass")
    assert table.game.round_number == 4
    assert (table.solve().game.round_number, table.turn) == (5, 2)


def test_with_no_consonant_hidden_it_is_announced_and_spinning_stops():
    table = Table("TOOT").spin(100).play("call", "T")
    assert "no_consonants" in table.kinds
    assert "spin" not in table.actions


def test_a_barren_circuit_with_only_vowels_left_gives_one_free():
    table = Table("TEA TOT").spin(100).play("call", "T").play("pass").play("pass")
    assert table.board == "T__ T_T"
    table.play("pass")
    assert (table.board.count("_"), len(table.game.round.called)) == (2, 2)
    assert table.points == [300, 0]


def test_a_free_vowel_that_completes_the_puzzle_leaves_no_solver():
    table = Table("TOOT", seats=1).spin(100).play("call", "T").play("pass").play("pass")
    assert "unsolved" in table.kinds
    assert (table.totals, table.game.round_number) == ([200], 2)


def test_a_letter_that_completes_the_puzzle_solves_it():
    table = Table("TOOT").spin(500).play("call", "T").play("buy", "O")
    assert table.totals == [2750, 0]


def test_a_lone_contestant_gets_the_turn_straight_back_after_a_penalty():
    table = Table(seats=1)
    table.give(0, round_points=700)
    assert (table.spin("bankrupt").turn, table.points) == (0, [0])


def test_a_tie_is_a_shared_win():
    table = Table(rules=CLASSIC.with_rounds(2)).solve().solve()
    assert (table.game.over, table.game.winners, table.actions) == (True, (0, 1), ())


@pytest.mark.parametrize("letter", ["E", "é", "ST", "", "7", "Ж", "ß"])
def test_anything_but_one_consonant_is_refused_after_a_spin(letter):
    assert Table().spin(500).refused("call", letter).code == "bad_letter"


def test_an_empty_solution_and_a_move_out_of_turn_are_refused():
    assert Table().refused("solve", " ?! ").code == "bad_solution"
    assert Table().refused("spin", seat=1).code == "not_your_turn"


def test_too_few_puzzles_are_refused_with_both_counts():
    with pytest.raises(RefusedError, match="needs 5 puzzles and has only 3"):
        new_game(CLASSIC, PUZZLES[:3] * 2, 2, seed=0)


def test_no_puzzle_repeats_within_a_game():
    table, phrases = Table(), []
    while not table.game.over:
        phrases.append(table.game.round.puzzle.phrase)
        table.solve()
    assert len(set(phrases)) == len(phrases) == 5


def test_every_wedge_is_about_equally_likely():
    landings = Counter(Table(seed=seed).play("spin").events[0].wedge for seed in range(2500))
    assert len(landings) == 25
    assert all(65 < count < 135 for count in landings.values())
