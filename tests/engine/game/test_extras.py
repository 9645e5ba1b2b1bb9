from dataclasses import replace

from msgspec import structs

from engine import CLASSIC, SHOW
from engine.game.round_type import ROUND_TYPES
from engine.game.rounds.toss_up import TOSS_UP
from engine.rules.traits import ROUNDS
from tests.support.table import Table

STANDARD = structs.replace(SHOW, order=("standard",) * 2)
SPEED = structs.replace(SHOW, order=("speed",) * 2)
BONUS = structs.replace(SHOW, order=("standard", "bonus"))


def test_the_show_runs_from_two_toss_ups_to_the_bonus_round():
    assert SHOW.order == ("toss_up",) * 2 + ("standard",) * 4 + ("speed", "bonus")


def test_a_show_round_is_worth_at_least_a_thousand():
    assert Table(rules=STANDARD).solve().totals == [1000, 0]


def test_a_free_spin_is_taken_only_with_a_correct_consonant():
    table = Table("HELLO THERE", STANDARD).spin("free_spin").play("call", "Z")
    table.spin("free_spin").play("call", "L")
    assert [c.free_spins for c in table.game.contestants] == [0, 1]


def test_a_free_spin_keeps_the_turn_but_not_what_bankrupt_took():
    table = Table(rules=STANDARD)
    table.give(0, free_spins=1, round_points=900)
    assert table.spin("bankrupt").actions == ("free_spin", "pass")
    table.play("free_spin")
    assert (table.turn, table.points, table.game.contestants[0].free_spins) == (0, [0, 0], 0)


def test_a_free_spin_can_be_kept_for_later():
    table = Table(rules=STANDARD)
    table.give(0, free_spins=1)
    table.spin("lose_turn").play("pass")
    assert (table.turn, table.game.contestants[0].free_spins) == (1, 1)


def picked_up_prize():
    table = Table("HELLO THERE", STANDARD).spin("prize").play("call", "L")
    [prize] = table.game.contestants[0].prizes
    return table, prize


def test_a_prize_pays_five_hundred_a_letter_and_is_won_by_solving():
    table, prize = picked_up_prize()
    assert table.points == [1000, 0]
    assert table.solve().totals == [1000 + prize.value, 0]
    assert prize not in [wedge.prize for wedge in table.game.disk]


def test_a_prize_is_lost_to_bankrupt_and_goes_back_on_the_disk():
    table, prize = picked_up_prize()
    assert prize not in [wedge.prize for wedge in table.game.disk]
    table.spin("bankrupt").play("pass").solve()
    assert table.totals == [1000, 0]
    assert prize in [wedge.prize for wedge in table.game.disk]


def test_a_prize_is_lost_when_another_solves():
    table, _ = picked_up_prize()
    table.play("pass").solve()
    assert (table.totals, table.game.contestants[0].prizes) == ([0, 1000], ())


def test_one_speed_spin_prices_every_consonant_and_vowels_are_free():
    table = Table("HELLO THERE", SPEED).spin(600).play("call", "L")
    assert (table.points, table.actions) == ([1200, 0], ("solve", "pass"))
    table.play("pass").play("call", "E")
    assert (table.points, table.turn, table.board) == ([1200, 0], 1, "_ELL_ __E_E")
    table.play("pass").play("call", "Z")
    assert (table.turn, table.actions) == (1, ("call", "pass"))


def test_a_penalty_on_the_speed_wheel_is_spun_again():
    table = Table(rules=SPEED)
    table.give(0, round_points=700)
    table.spin("bankrupt")
    assert table.kinds[:3] == ["spun", "respin", "spun"]
    assert (table.game.round.spin.kind, table.points, table.turn) == ("points", [700, 0], 0)


def test_calling_time_turns_a_round_into_a_speed_wheel_and_keeps_its_points():
    table = Table("HELLO", CLASSIC).spin(500).play("call", "L").play("call_time")
    assert (table.game.round.kind, table.actions, table.points) == ("speed", ("spin",), [1000, 0])
    assert table.spin(100).play("call", "H").solve().game.round.kind == "standard"


def test_a_toss_up_turns_one_tile_at_a_time():
    table = Table("HELLO", SHOW)
    assert [table.play("time_up").board.count("_") for _ in range(4)] == [4, 3, 2, 1]
    assert "unsolved" in table.play("time_up").kinds
    assert table.totals == [0, 0]


def test_a_wrong_toss_up_answer_locks_that_contestant_out():
    table = Table(rules=SHOW).play("buzz", seat=1).play("solve", "NO IDEA")
    assert table.refused("buzz", seat=1).code == "not_your_turn"
    assert "unsolved" in table.play("buzz", seat=0).play("solve", "NOR ME").kinds


def test_the_winner_of_the_second_toss_up_starts_round_one():
    table = Table(rules=SHOW, seats=3).win_toss_up(1).win_toss_up(2)
    assert (table.totals, table.turn, table.game.round_number) == ([0, 1000, 2000], 2, 1)


def test_the_first_seat_starts_if_nobody_wins_the_second_toss_up():
    table = Table(rules=SHOW).win_toss_up(1)
    while table.game.round.kind == "toss_up":
        table.play("time_up")
    assert table.turn == 0


def test_a_toss_up_between_the_leaders_breaks_a_tie_before_the_bonus_round():
    table = Table(rules=BONUS, seats=3)
    table.give(2, total=1000)
    table.solve()
    assert (table.game.round.kind, table.game.round.on_show.locked_out) == ("toss_up", (1,))
    table.win_toss_up(2)
    assert (table.game.round.kind, table.turn) == ("bonus", 2)


def test_a_tie_that_three_toss_ups_cannot_break_is_shared():
    table = Table(rules=BONUS)
    table.give(1, total=1000)
    table.solve()
    while not table.game.over:
        table.play("time_up")
    assert (table.game.winners, table.game.tie_breaks) == ((0, 1), 3)


def bonus_round():
    table = Table(rules=BONUS).play("pass").solve()
    assert (table.turn, table.game.round.called) == (1, tuple("RSTLNE"))
    return table


def test_bonus_picks_turn_together_after_the_vowel():
    table = bonus_round()
    before = table.board
    assert table.refused("call", "R").message == "You already have R."
    table.play("call", "C").play("call", "M").play("call", "P")
    assert (table.board, table.actions) == (before, ("buy",))
    table.play("buy", "A")
    assert (table.game.round.called, table.totals) == (tuple("RSTLNECMPA"), [0, 1000])


def test_the_bonus_round_allows_any_number_of_tries():
    table = bonus_round().play("time_up").play("solve", "NO").play("solve", "STILL NO").solve()
    assert table.totals[1] - 1000 in SHOW.bonus_prizes
    assert table.game.winners == (1,)


def test_losing_the_bonus_round_still_wins_the_game():
    table = bonus_round().play("time_up").play("time_up")
    assert (table.totals, table.game.winners) == ([0, 1000], (1,))


def test_a_speed_wheel_has_no_prizes_or_tokens():
    assert {w.kind for w in Table(rules=SPEED).game.disk} == {"points", "bankrupt", "lose_turn"}


def test_a_tie_is_broken_by_the_games_own_kind_of_toss_up(monkeypatch):
    for kinds in (ROUNDS, ROUND_TYPES):
        monkeypatch.setitem(kinds, "quick_fire", replace(TOSS_UP, name="quick_fire"))
    table = Table(rules=structs.replace(BONUS, order=("quick_fire", "standard")))
    table.win_toss_up(0)
    table.give(1, total=table.totals[0] + 1000)
    table.solve()
    assert (table.game.round.kind, table.game.tied) == ("quick_fire", (0, 1))
