"""From one round to the next: banking, tie-breaks and the end."""

from msgspec.structs import replace

from engine.game.cards import Card, CardKind, Showing
from engine.game.events import Kind
from engine.game.play import Play
from engine.game.round_type import ROUND_TYPES, current_step
from engine.game.state import Game, Round, Status
from engine.words.puzzle import Puzzle

MOST_TIE_BREAKS = 3
MOST_UNPLAYED_SHOWN = 24
_IN_PLACE_OF_ANOTHER = "all_play"


def fresh_round(kind: str, puzzle: Puzzle) -> Round:
    return Round(kind, puzzle, tuple(puzzle.keys()))


def open_round(play: Play, kind: str, benched: tuple[int, ...] = ()) -> None:
    game = play.game
    play.change(
        round=fresh_round(kind, game.deck[0]),
        deck=game.deck[1:],
        puzzle_number=game.puzzle_number + 1,
    )
    play.change_round(benched=benched)
    _admit_latecomers(play)
    if not _can_open(play.game):
        kind, order = _IN_PLACE_OF_ANOTHER, game.rules.order
        order = (*order[: game.stage], kind, *order[game.stage + 1 :])
        play.change(rules=replace(game.rules, order=order), round=replace(play.round, kind=kind))
    ROUND_TYPES[kind].open(play)


def _can_open(game: Game) -> bool:
    traits = game.round.traits
    return len(game.company.writers) >= traits.least_writers and traits.suits(game.round.puzzle)


def skip_absentees(play: Play) -> None:
    """Plays on until someone who is there has a decision to make, or the round is finished."""
    if not play.game.playing and not play.game.over:
        _admit_latecomers(play)
    while not play.round.finished and play.round.turn not in (None, *play.game.playing):
        if not play.game.playing:
            return
        skip_turn(play)


def skip_turn(play: Play) -> None:
    step = current_step(play.round)
    play.note(Kind.SKIPPED)
    (step.skip or step.lapse)(play)


def close_round(play: Play) -> None:
    game, numbered = play.game, play.round.traits.numbered
    bank(play)
    if numbered and game.to_come:
        play.note(Kind.STANDINGS)
    if numbered and game.round.solver is None and not game.round.traits.for_everyone:
        play.change(starter=game.starter + 1)


def bank(play: Play, everyone: bool = False) -> None:
    for seat, contestant in enumerate(play.game.contestants):
        keeps = everyone or play.game.rules.banks == "everyone" or seat == play.round.solver
        total = contestant.total + (contestant.round_points if keeps else 0)
        play.change_seat(seat, total=total, round_points=0, prizes=())
    play.change_round(turn=None, disputed=None, banked=True, cards=(), spotlight=None)


def next_round(game: Game) -> tuple[int, str] | None:
    """The stage and the kind of the round that follows a closed one, if any does."""
    if game.round.skipped and (game.leaders or not game.round.traits.for_leader):
        return game.stage, game.round.kind
    if _needs_tie_break(game):
        return game.stage, _tie_break_kind(game)
    for stage, kind in enumerate(game.to_come, game.stage + 1):
        if not ROUND_TYPES[kind].for_leader or len(game.leaders) == 1:
            return stage, kind
    return None


def open_next(play: Play, benched: tuple[int, ...]) -> None:
    game, following = play.game, next_round(play.game)
    if following is None:
        finish(play)
        return
    stage, kind = following
    if stage != game.stage:
        play.change(stage=stage, tied=())
    elif not game.round.skipped:
        play.change(tied=game.leaders, tie_breaks=game.tie_breaks + 1)
    open_round(play, kind, benched)


def finish(play: Play) -> None:
    unplayed = [each for each in play.game.written if not each.played][:MOST_UNPLAYED_SHOWN]
    cards = (
        Card(
            f"u{at}",
            each.puzzle.phrase,
            Showing.ALL,
            CardKind.UNPLAYED,
            (each.author,),
            caption=each.prompt,
        )
        for at, each in enumerate(unplayed)
    )
    play.change_round(cards=tuple(cards))
    play.change(over=True)
    play.note(Kind.GAME_OVER)


def _admit_latecomers(play: Play) -> None:
    for seat in play.game.seats(Status.WAITING):
        play.change_seat(seat, status=Status.PLAYING)


def _needs_tie_break(game: Game) -> bool:
    return (
        game.rules.tie_break
        and not game.has_contest_to_come
        and len(game.leaders) > 1
        and game.tie_breaks < MOST_TIE_BREAKS
        and game.spare_puzzles > 0
    )


def _tie_break_kind(game: Game) -> str:
    """The game's own kind of toss-up, or any if it has none."""
    return next(kind for kind in (*game.rules.order, *ROUND_TYPES) if ROUND_TYPES[kind].buzzes)
