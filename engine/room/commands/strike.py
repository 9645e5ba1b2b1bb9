"""The host taking something that a guest wrote off the TV."""

from collections.abc import Iterable

from engine.game.rulings import THE_PUZZLE
from engine.game.state import Move
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.result import Ending
from engine.room.command_table import From, Request, command, needs
from engine.room.flow.staging import game_of, play
from engine.room.inputs import asking, fixed
from engine.room.parts.state import RoomState
from engine.room.sender import Sender


def _on_screen(room: RoomState) -> dict[str, str]:
    """Each text by its card. A Bluff's truth is among them, or its absence would give it away."""
    shown = room.table.shown
    if shown is None:
        return {}
    round_ = shown.round
    texts = {card.id: card.text for card in round_.cards_on_show if isinstance(card.text, str)}
    if (round_.written or room.ledger.author) and round_.has_puzzle and not round_.banked:
        texts[THE_PUZZLE] = round_.board
    return texts


def _one_each(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    for card, text in _on_screen(room).items():
        yield from asking(offer, fixed("card", card), key=f"strike.{card}", note=text)


@command(
    "strike",
    From.STAND_IN,
    Section.GAME,
    needs(lambda room, _: _on_screen(room), "refusal.nothing_to_strike"),
    forms=_one_each,
    place=Place.CUSTOM,
    aim="puzzle",
)
def strike(room: RoomState, request: Request) -> None:
    card, table = request.fields.choice("card", _on_screen(room)), room.table
    if card == THE_PUZZLE:
        room.results.revise_puzzle(cut_short=Ending.SKIPPED)
    table.skip_beats()  # They were made with it still there.
    if card == THE_PUZZLE or game_of(room).round.card(card):
        play(room, Move("strike", text=card))
        room.ledger.void_answers(card)
    room.announce("notice.struck")
