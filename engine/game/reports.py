"""What only the room knows, and tells the game. Like a move, a report goes through the referee."""

from dataclasses import dataclass, replace

from engine.game.encores import play_encores
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import ROUND_TYPES, Progress, Verdicts, current_step
from engine.game.state import Contestant
from engine.game.step import Answers
from engine.words.puzzle import Puzzle


@dataclass(frozen=True)
class Collected:
    """Everyone has answered, or their time is up."""

    answers: Answers


@dataclass(frozen=True)
class Podiums:
    """What each seat starts from, after the rounds that everyone played."""

    totals: tuple[int, ...]
    are_teams: bool


@dataclass(frozen=True)
class Restock:
    """The puzzles to come have changed."""

    deck: tuple[Puzzle, ...]


Report = Collected | Progress | Verdicts | Podiums | Restock


def take_report(play: Play, report: Report) -> None:
    match report:
        case Collected(answers):
            _close(play, answers)
        case Verdicts():
            play_encores(play, report)
        case Progress():
            if follow := ROUND_TYPES[play.round.kind].follow:
                follow(play, report)
        case Podiums(totals, are_teams=True):
            teams = zip(play.game.contestants, totals, strict=True)
            play.change(contestants=tuple(replace(team, total=total) for team, total in teams))
        case Podiums(totals):
            play.change(contestants=tuple(Contestant(total=total) for total in totals))
            if play.game.has_contest_to_come:
                play.change(starter=0)
                play.note(Kind.QUALIFIED)
        case Restock(deck):
            play.change(deck=deck)


def _close(play: Play, answers: Answers) -> None:
    step = current_step(play.round)
    assert step.close
    play.change_round(in_encore=False)
    step.close(play, answers)
    if not step.interval or play.round.finished:  # Until then, the answers so far stand.
        play.change_round(collections=play.round.collections + 1)
