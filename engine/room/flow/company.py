"""What the room tells a round about its guests: as it opens, and once its puzzle is finished."""

from collections.abc import Sequence

from engine.game.round_type import Verdicts
from engine.game.state import Company
from engine.protocol.view import Device
from engine.room.flow import scores
from engine.room.flow.insiders import insiders
from engine.room.flow.taking_part import expected
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.rules.traits import ROUNDS
from engine.words.puzzle import Puzzle
from engine.words.word_filter import is_offensive


def writers(room: RoomState) -> list[Guest]:
    """A kiosk shows what strangers write only if its owner allows it."""
    is_allowed = room.settings.submissions or not room.setup.kiosk
    return [guest for guest in room.guests.players if guest.expected and is_allowed]


def company(room: RoomState, kind: str, deck: Sequence[Puzzle]) -> Company:
    if not ROUNDS[kind].for_everyone:
        return Company()
    knew = insiders(room, deck[0]) if deck and not ROUNDS[kind].is_written else frozenset()
    guests = [g for g in room.guests.players + room.guests.bots if g.expected and g.id not in knew]
    guests.sort(key=lambda guest: -scores.points(room, guest))
    return Company(
        {guest.id: scores.points(room, guest) for guest in guests},
        tuple(guest.id for guest in writers(room) if guest.id not in knew),
        room.words.locale.language,
        room.settings.in_order,
        room.guests.confidants,
        tuple(guest.id for guest in guests if guest.kind is Device.KEYBOARD),
        {guest.id: scores.points(room, guest) for guest in room.guests if not guest.expected},
    )


def verdicts(room: RoomState) -> Verdicts:
    ledger, settings = room.ledger, room.settings
    solvers = {g: solve.hidden for g in ledger.solvers if (solve := ledger.sheet(g).solve)}
    tries = (
        (guest.id, text)
        for guest in (room.guests.players if room.shows_wrong_answers else ())
        for text in ledger.sheet(guest.id).guesses + ledger.sheet(guest.id).wrong_aloud
        if text and not (settings.filter and is_offensive(text, settings.language))
    )
    author = ledger.author if room.along or room.everyone_plays else None
    return Verdicts(solvers, len(expected(room)), tuple(tries), author)
