"""The host's rulings on the round in play. The TV announces each."""

from collections.abc import Iterable

from engine.game.round_type import current_step
from engine.game.state import Move
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.result import Ending
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import PLAYING, PUZZLE_IN_PLAY, TV_CAUGHT_UP
from engine.room.flow.disputes import disputed, is_near_miss
from engine.room.flow.moves import note_verdict, play_undoably
from engine.room.flow.staging import game_of, play
from engine.room.inputs import asking
from engine.room.parts.state import RoomState
from engine.room.sender import Sender

# Bankrupt would end the dispute, so whether it can be ruled on would give a spin away.
_NOT_SPINNING = needs(lambda room, _: not room.table.is_spinning, "refusal.watch_the_tv")
_DISPUTED = needs(lambda room, _: disputed(room), "refusal.no_dispute")
_NOT_SKIPPED = needs(lambda room, _: not game_of(room).round.skipped, "refusal.watch_the_tv")


def _verdict(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    seat, guest = game_of(room).round.disputed or 0, room.guests.get(room.table.answerer)
    name = guest.name if guest else room.seat_name(seat)
    question = room.say("question.accept", name=name, guess=disputed(room) or "")
    # Being asked shows that the answer is near, so nobody who could use that is asked.
    is_safe = (sender.sits_out and not sender.shares) or room.table.in_play is None
    place = Place.QUESTION if is_safe and is_near_miss(room) else Place.MENU
    return asking(offer, note=question, seat=seat, place=place)


@command(
    "accept",
    From.HOST,
    Section.GAME,
    PLAYING,
    _NOT_SPINNING,
    _DISPUTED,
    rank=20,
    forms=_verdict,
    place=Place.QUESTION,
    aim="puzzle",
)
def accept(room: RoomState, _: Request) -> None:
    note_verdict(room, room.guests.get(room.table.answerer), play(room, Move("accept")))
    room.announce("notice.accepted")


@command(
    "dismiss",
    From.HOST,
    Section.GAME,
    PLAYING,
    _NOT_SPINNING,
    _DISPUTED,
    rank=21,
    forms=_verdict,
    place=Place.QUESTION,
    aim="puzzle",
)
def dismiss(room: RoomState, _: Request) -> None:
    play(room, Move("dismiss"))


def _can_be_undone(room: RoomState, _: Sender) -> bool:
    undo_points = room.table.undo_points
    seat = undo_points[max(undo_points)].round.turn if undo_points else None
    return seat is not None and not room.roster.is_abandoned(seat)


@command(
    "undo",
    From.HOST,
    Section.GAME,
    PUZZLE_IN_PLAY,
    TV_CAUGHT_UP,
    needs(_can_be_undone, "refusal.nothing_to_undo"),
    rank=30,
    aim="prompt",
)
def undo(room: RoomState, _: Request) -> None:
    undone, spin_number = game_of(room).round, room.table.spin_number
    back = room.table.undo(room.now)
    room.memory.take_back(back.prompt)
    mover = room.guests.get(back.mover)
    if mover and not mover.left and mover.seat == back.round.turn:
        room.roster.put_up(mover)
    play(room, Move("return", back.round.turn))  # In case they had slept through that turn.
    if current_step(undone).picking and "spin" not in current_step(back.round).moves:
        # A turn of the Speed Wheel had only just opened, so nothing is known of how it comes out.
        room.ledger.drop_picks(spin_number)
        spin_number -= 1
    room.ledger.take_back(back.round, spin_number)
    room.announce("notice.undone", name=room.seat_name(back.round.turn or 0))


def _skipping(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    assert room.up
    return asking(offer, note=room.say("command.skip_turn.note", name=room.up.name))


@command(
    "skip_turn",
    From.STAND_IN,
    Section.GAME,
    PLAYING,
    TV_CAUGHT_UP,
    needs(lambda room, _: room.up, "refusal.nobodys_turn"),
    forms=_skipping,
    rank=31,
    aim="prompt",
)
def skip_turn(room: RoomState, _: Request) -> None:
    play_undoably(room, game_of(room), Move("skip_turn"))
    room.announce("notice.skipped_turn")


def _can_be_skipped(room: RoomState, _: Sender) -> bool:
    game = game_of(room)
    return game.can_replace_puzzle or room.settings.in_order or game.round.written is not None


@command(
    "skip_puzzle",
    From.HOST,
    Section.GAME,
    PLAYING,
    PUZZLE_IN_PLAY,
    _NOT_SKIPPED,
    needs(_can_be_skipped, "refusal.no_spare_puzzle", "too_few_puzzles"),
    rank=32,
    aim="puzzle",
    prompted=True,
)
def skip_puzzle(room: RoomState, _: Request) -> None:
    """A list played in order may have no spare, nor guests' answers. The round is then given up."""
    game = game_of(room)
    if not game.round.finished:  # If it is, the TV is about to show it being solved.
        room.results.revise_puzzle(cut_short=Ending.SKIPPED)
        play(room, Move("skip_puzzle" if game.can_replace_puzzle else "reveal"))
        room.announce("notice.skipped_puzzle")


@command(
    "call_time",
    From.HOST,
    Section.GAME,
    PLAYING,
    PUZZLE_IN_PLAY,
    _NOT_SKIPPED,
    needs(lambda room, _: game_of(room).round.traits.hurried, "refusal.cannot_call_time"),
    rank=33,
    aim="puzzle",
    prompted=True,
)
def call_time(room: RoomState, _: Request) -> None:
    if not game_of(room).round.finished:
        room.table.drop_undo_points()
        play(room, Move("call_time"))
        room.announce("notice.called_time")
