"""From a finished round to the next, once the TV has shown it."""

from engine.game import referee
from engine.game.encores import has_encores
from engine.game.reports import Restock
from engine.game.running_order import next_round
from engine.game.state import Game, Move, Status
from engine.protocol.result import Ending
from engine.room.flow import podiums, scores
from engine.room.flow.company import company, verdicts
from engine.room.flow.following import follow_the_tv
from engine.room.flow.insiders import keep_from_insiders
from engine.room.flow.seats import match_game
from engine.room.flow.staging import game_of, play, stage
from engine.room.parts.state import RoomState
from engine.room.parts.table import Pause
from engine.rules.traits import ROUNDS

LOOKING_SECONDS = 8.0
LETTERS_READ_A_SECOND = 18
LONGEST_HOLD = 60.0
"""For a kiosk whose owner asked it to wait for Next, and may have gone."""


def is_held(room: RoomState) -> bool:
    """Whether a finished puzzle is waiting for Next. One with a story or a photo always does."""
    table, game = room.table, room.table.running
    if not game or table.beats or table.released == table.puzzle:
        return False
    round_, puzzle = game.round, game.round.puzzle
    is_wanted = puzzle.story or puzzle.photo or (room.settings.hold and not room.options.demo)
    is_over = round_.finished and not has_encores(round_)
    return bool(is_wanted) and is_over and not round_.banked and not round_.skipped


def reading_time(room: RoomState) -> float | None:
    """How long a finished puzzle is held, if this is a room with nobody to press Next."""
    if not (room.setup.kiosk or room.options.demo) or not is_held(room):
        return None
    puzzle = game_of(room).round.puzzle
    seconds = LOOKING_SECONDS + len(puzzle.story or "") / LETTERS_READ_A_SECOND
    return (seconds if puzzle.story or puzzle.photo else LONGEST_HOLD) * room.setup.pace


def held_since(room: RoomState) -> float:
    """The end of the last beat or vote, or a restart."""
    return max(room.table.beat_started, room.table.phase_since)


def move_on(room: RoomState, game: Game) -> None:
    if has_encores(game.round):
        play(room, verdicts(room))
        return
    if not game.round.banked and not game.round.skipped:
        stage(room, referee.move_on(game))
        return
    if podiums.are_due(room, game):
        podiums.give_out(room, game)
        if room.table.beats:
            return
    game, benched, kind = game_of(room), tuple[int, ...](), game.round.kind
    if following := next_round(game):
        at, kind = following
        seats = game.leaders if ROUNDS[kind].for_leader else game.playing
        order = (kind, *game.rules.order[at + 1 :])
        deck, benched = keep_from_insiders(room, game.deck, order, seats)
        play(room, Restock(deck))
        if ROUNDS[kind].for_leader and not room.roster.is_abandoned(seats[0]):
            play(room, Move("return", seats[0]))  # However long their phone has been asleep.
    game = game_of(room)
    stage(room, referee.move_on(game, benched, company(room, kind, game.deck)))


def end_game(room: RoomState) -> None:
    game, shown = game_of(room), room.table.shown
    if shown and shown.puzzle_number != game.puzzle_number:  # It is the later one that is stopped.
        room.table.skip_beats()
        follow_the_tv(room, game)
    if not game.round.finished and game.round.has_puzzle:
        room.results.revise_puzzle(cut_short=Ending.UNFINISHED)
    if game.before_podiums and not room.roster.lent:
        play(room, Move("end_with_this_round"))
        room.table.set_pause(Pause.NONE)
        room.table.release()
        return
    for seat in game.seats(Status.WAITING):
        # They never played, so they are not ranked, and are first in line for the next game.
        for guest in room.guests.members(seat) if seat >= room.roster.teams else ():
            room.roster.enqueue(guest, first=True)
    match_game(room)
    if room.roster.lent and not any(c.total or c.round_points for c in game.contestants):
        for guest in room.guests.seated:  # Nothing has been won at the podiums yet.
            play(room, Move("adjust", guest.seat, amount=scores.points(room, guest)))
    play(room, Move("end"))
