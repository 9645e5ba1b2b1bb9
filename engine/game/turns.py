"""What the rounds that go round the table have in common."""

from collections.abc import Sequence

from engine.game.events import Kind
from engine.game.letters import give_letters
from engine.game.play import Play
from engine.game.solving import end_solved, end_unsolved
from engine.game.state import Game
from engine.language.text import Text, t


def numbered_title(game: Game) -> Text:
    key = "title.doubled" if game.multiplier > 1 else "title.numbered"
    return t(key, round=game.round_number, rounds=game.rules.rounds)


def named_title(game: Game) -> Text:
    """With the name of its twist or its kind."""
    round_ = game.round
    name = t(f"twist_name.{round_.twist}" if round_.twist else f"round_name.{round_.kind}")
    return t("title.named", round=numbered_title(game), name=name)


def spin_disk(play: Play, among: Sequence[int] = ()) -> int:
    """Spins, and gives the index of the wedge that is now `round.spin`."""
    disk = play.game.disk
    among, owed = among or range(len(disk)), list(play.round.owed)
    if debt := next((each for each in owed if each[0] == play.round.turn), None):
        owed.remove(debt)
    index = debt[1] if debt else among[play.draw(len(among))]
    play.change_round(spin=None, owed=tuple(owed))
    play.note(Kind.SPUN, wedge=index)
    play.change_round(spin=disk[index])
    return index


def open_picking(play: Play) -> None:
    """Gives those who play along a new chance to pick a letter."""
    play.change_round(spins=play.round.spins + 1)


def next_turn(play: Play, step: str) -> None:
    round_ = play.round
    play.change_round(
        turn=play.game.first_playing(play.seat + 1),
        step=step,
        turns=round_.turns + 1,
        # A wrong solution can be accepted during the turn after it, and no later.
        disputed=round_.disputed if round_.disputed == play.seat else None,
        barren_turns=round_.barren_turns + 1,
    )
    if not round_.hides_consonant and play.round.barren_turns >= len(play.game.playing):
        _give_vowel(play)


def _give_vowel(play: Play) -> None:
    keys = play.round.puzzle.keys()
    vowels = sorted({keys[place] for place in play.round.hidden})
    give_letters(play, vowels[play.draw(len(vowels))])
    if not play.round.hidden:
        end_unsolved(play)


def win_round(play: Play, seat: int) -> None:
    rules, solver, times = play.game.rules, play.game.contestants[seat], play.game.multiplier
    cash = max(solver.round_points + rules.solve_bonus * times, rules.solve_minimum * times)
    play.change(prizes_won=play.game.prizes_won + solver.prizes, starter=seat + 1)
    end_solved(play, seat, cash + sum(prize.value for prize in solver.prizes))


def begin_intervals(play: Play, step: str) -> None:
    """As a turn of its own, so that an answer to the step before is stale."""
    play.change_round(step=step, turns=play.round.turns + 1, intervals=0, hold=None)
