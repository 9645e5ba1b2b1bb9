"""A contestant's moves. The state says which are open, so they are never offers."""

from engine.errors import RefusedError
from engine.game.referee import MOVES
from engine.game.round_type import current_step
from engine.language.text import t
from engine.protocol.offer import Section
from engine.room.command_table import From, Request, command, not_offered
from engine.room.flow.moves import make_move, open_game
from engine.room.parts.state import RoomState


def move(room: RoomState, request: Request) -> None:
    make_move(room, request.guest, request.fields)


for _type in sorted(MOVES - {"pick"}):  # A pick is a guest's own, and only the room's is a move.
    command(_type, From.PLAYER, Section.GAME, forms=not_offered, aim="prompt")(move)


@command("typing", From.PLAYER, Section.GAME, forms=not_offered, aim="prompt")
def typing(room: RoomState, request: Request) -> None:
    game, fields = open_game(room, request.fields), request.fields
    if not request.sender.is_up:
        raise RefusedError("not_your_turn", t("refusal.not_your_turn"))
    if fields.has("stopped") and fields.flag("stopped"):
        room.table.change_decision(typing=False)
    elif not current_step(game.round).countdown:
        room.table.change_decision(typing=True, extended=True)
        room.table.note_lapse(False)
