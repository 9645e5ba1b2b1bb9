from engine import CUTTHROAT
from tests.support.table import Table


def test_a_latecomer_plays_from_the_next_round():
    table = Table(seats=1).play("join")
    assert table.play("pass").turn == 0
    assert table.solve().turn == 1


def test_a_leaver_is_skipped_and_keeps_the_score():
    table = Table(seats=3)
    table.give(1, total=900)
    table.play("leave", seat=1).play("pass")
    assert (table.turn, table.totals) == (2, [0, 900, 0])
    assert table.play("return", seat=1).play("pass").play("pass").turn == 1


def test_leaving_in_the_middle_of_a_turn_passes_it_on():
    table = Table().spin(500).play("leave")
    assert (table.turn, table.actions) == (1, ("spin", "solve", "pass"))


def test_a_latecomer_plays_at_once_if_everyone_else_has_gone():
    assert Table(seats=1).play("leave").play("join").turn == 1


def test_a_vacated_seat_cannot_win_and_is_the_next_to_be_filled():
    table = Table(seats=4)
    table.give(2, total=9000)
    assert table.play("vacate", seat=2).game.leaders == (0, 1, 3)
    assert table.play("join").game.contestants[2].status == "waiting"
    assert table.refused("join").code == "no_seat"


def test_a_misspelt_solution_can_be_accepted_until_the_next_letter():
    table = Table("HELLO").play("solve", "HELO").spin(500)
    assert table.play("accept").totals == [2000, 0]
    table = Table("HELLO").play("solve", "HELO").spin(500).play("call", "L")
    assert table.refused("accept").code == "not_now"


def test_skipping_a_puzzle_restarts_the_round_with_its_points():
    table = Table("HELLO").spin(500).play("call", "L").play("skip_puzzle")
    assert table.game.round.puzzle.phrase != "HELLO"
    assert (table.game.round_number, table.points, table.game.round.called) == (1, [1000, 0], ())


def test_skipping_never_uses_up_a_puzzle_that_a_later_round_needs():
    table = Table()
    while table.game.spare_puzzles:
        table.play("skip_puzzle")
    assert table.refused("skip_puzzle").code == "too_few_puzzles"
    for _ in range(5):
        table.solve()
    assert table.game.over


def test_a_total_cannot_be_adjusted_below_zero():
    assert Table().play("adjust", seat=1, amount=300).play("adjust", amount=-5).totals == [0, 300]


def test_ending_early_counts_what_is_on_show():
    assert Table("HELLO").spin(500).play("call", "L").play("end").totals == [1000, 0]
    assert Table("HELLO", CUTTHROAT).spin(500).play("call", "L").play("end").totals == [1000, 0]


def test_a_solution_cannot_be_accepted_once_the_next_player_has_gone_bankrupt():
    assert Table("HELLO").play("solve", "HELO").spin("bankrupt").refused("accept").code == "not_now"


def test_a_solution_cannot_be_accepted_after_the_next_turn():
    table = Table("HELLO", seats=3).play("solve", "HELO").play("pass")
    assert table.refused("accept").code == "not_now"
