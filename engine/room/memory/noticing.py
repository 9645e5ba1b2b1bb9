"""Keeps the memory in step with the TV. Only the end of a round takes a pass over the crowd."""

from engine.game.events import Event, Kind
from engine.game.state import Game
from engine.room.memory import awards, quips
from engine.room.memory.cards import count_cards
from engine.room.memory.chronicle import Chronicle
from engine.room.memory.rounds import count_game, count_puzzle
from engine.room.parts.memory import Deed
from engine.room.parts.state import RoomState

_AT_A_PODIUM = (Kind.FOUND, Kind.BANKRUPT, Kind.LOSE_TURN)
_LOOKED_AT = {*_AT_A_PODIUM, *(quip.during for quip in quips.QUIPS.values())}


def remember(room: RoomState, shown: Game) -> None:
    memory, table = room.memory, room.table
    if room.options.rehearsal:
        return
    if memory.game != table.games:
        memory.open_game(table.games, shown.seed, room.guests.by_id)
    if memory.has_given_awards:
        return
    if memory.puzzle != table.puzzle:
        memory.open_puzzle(table.puzzle)
    count_cards(room, shown)
    if (shown.round.banked or shown.over) and not memory.has_counted_puzzle:
        count_puzzle(room, shown)
    if shown.over:
        count_game(room, shown)
        awards.give_out(room)
        quips.choose(room, Kind.GAME_OVER)
    elif table.beat and table.beat.event.kind in _LOOKED_AT and memory.beat != table.beat_number:
        memory.note_beat(table.beat_number)
        _count_move(room, table.beat.event)
        quips.choose(room, table.beat.event.kind)


def _count_move(room: RoomState, event: Event) -> None:
    mover = room.roster.in_control(event.seat)
    if mover is None or event.kind not in _AT_A_PODIUM:
        return
    room.memory.note_move(room.table.prompt, mover.id)
    with Chronicle(room.memory) as chronicle:
        if event.kind is Kind.FOUND:
            chronicle.note(mover.id, Deed.BIG_SPIN, event.amount)
        elif event.kind is Kind.BANKRUPT:
            chronicle.note(mover.id, Deed.FALL, event.amount)
            chronicle.note(mover.id, Deed.BANKRUPT)
        else:
            chronicle.note(mover.id, Deed.LOST_TURN)
