"""What only the room knows, and tells the game. Like a move, a report goes through the referee."""

from msgspec import Struct
from msgspec.structs import replace

from engine.game.encores import play_encores
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import ROUND_TYPES, Progress, Verdicts, current_step
from engine.game.state import Contestant
from engine.game.step import Answers
from engine.words.puzzle import Puzzle


class Collected(Struct, frozen=True):
    """Everyone has answered, or their time is up."""

    answers: Answers


class Podiums(Struct, frozen=True):
    """What each seat starts from, after the rounds that everyone played."""

    totals: tuple[int, ...]
    are_teams: bool


class Restock(Struct, frozen=True):
    """The puzzles to come have changed."""

    deck: tuple[Puzzle, ...]


class Removed(Struct, frozen=True):
    """The host has sent this guest away."""

    guest: str


class Sharing(Struct, frozen=True):
    """Who shares a screen by now. Those who did as the round opened still count."""

    devices: tuple[tuple[str, ...], ...]


Report = Collected | Progress | Verdicts | Podiums | Restock | Removed | Sharing


def take_report(play: Play, report: Report) -> None:
    match report:
        case Collected(answers):
            _close(play, answers)
        case Verdicts():
            play_encores(play, report)
        case Progress():
            if follow := ROUND_TYPES[play.round.kind].follow:
                follow(play, report)
        case Podiums():
            _give_podiums(play, report)
        case Restock(deck):
            play.change(deck=deck)
        case Sharing(devices):
            company = play.game.company
            devices = tuple(dict.fromkeys(devices + company.devices))
            play.change(company=replace(company, devices=devices))
        case Removed(guest):
            _withdraw_answers(play, guest)


def _close(play: Play, answers: Answers) -> None:
    step = current_step(play.round)
    assert step.close
    play.change_round(in_encore=False)
    step.close(play, answers)
    if not step.interval or play.round.finished:  # Until then, the answers so far stand.
        play.change_round(collections=play.round.collections + 1)


def _give_podiums(play: Play, podiums: Podiums) -> None:
    if podiums.are_teams:
        teams = zip(play.game.contestants, podiums.totals, strict=True)
        play.change(contestants=tuple(replace(team, total=total) for team, total in teams))
        return
    play.change(contestants=tuple(Contestant(total=total) for total in podiums.totals))
    if play.game.has_contest_to_come:
        play.change(starter=0)
        play.note(Kind.QUALIFIED)


def _withdraw_answers(play: Play, guest: str) -> None:
    """Those by them or about them. Each takes its round with it, unless another can be played."""
    for answer in play.game.written:
        if answer.played or guest not in (answer.author, answer.subject):
            continue
        game, kind = play.game, play.round.kind
        if play.round.written and game.spare_answers < 1 and kind in game.to_come:
            at = game.rules.order.index(kind, game.stage + 1)
            order = game.rules.order[:at] + game.rules.order[at + 1 :]
            play.change(rules=replace(game.rules, order=order))
        marked = (replace(each, played=True) if each is answer else each for each in game.written)
        play.change(written=tuple(marked))
