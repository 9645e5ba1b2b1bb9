"""From a finished round to the next, once the TV has shown it."""

from engine.game import referee
from engine.game.reports import Restock
from engine.game.running_order import next_round
from engine.game.state import Game, Move, Status
from engine.protocol.result import Ending
from engine.room.flow import podiums, scores
from engine.room.flow.insiders import keep_from_insiders
from engine.room.flow.seats import match_game
from engine.room.flow.staging import game_of, play, stage
from engine.room.parts.state import RoomState
from engine.room.parts.table import Pause
from engine.rules.traits import ROUNDS


def is_held(room: RoomState) -> bool:
    """Whether a solved puzzle is waiting for the host."""
    table, game = room.table, room.table.running
    if not game or table.beats or not room.settings.hold or room.options.demo:
        return False
    is_solved = game.round.finished and not game.round.banked and not game.round.skipped
    return is_solved and table.released != table.puzzle


def move_on(room: RoomState, game: Game) -> None:
    if not game.round.banked and not game.round.skipped:
        stage(room, referee.move_on(game))
        return
    if podiums.are_due(room, game):
        podiums.give_out(room, game)
        if room.table.beats:
            return
    game, benched = game_of(room), tuple[int, ...]()
    if following := next_round(game):
        kind = following[1]
        seats = game.leaders if ROUNDS[kind].for_leader else game.playing
        deck, benched = keep_from_insiders(room, game.deck, kind, seats)
        play(room, Restock(deck))
        if ROUNDS[kind].for_leader and not room.roster.is_abandoned(seats[0]):
            play(room, Move("return", seats[0]))  # However long their phone has been asleep.
    stage(room, referee.move_on(game_of(room), benched))


def end_game(room: RoomState) -> None:
    game = game_of(room)
    if not game.round.finished:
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
