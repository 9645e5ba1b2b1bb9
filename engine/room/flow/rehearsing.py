"""A game that leaves nothing behind. `lobby.back_to_lobby` ends it."""

from engine.room.flow.lobby import arrange, back_to_lobby
from engine.room.flow.seats import add_bot
from engine.room.flow.starting import start_game
from engine.room.flow.vacancies import has_room_next_game
from engine.room.parts.options import TrialGame
from engine.room.parts.state import RoomState

_FEWEST_PLAYERS = 2


def rehearse(room: RoomState) -> None:
    """Bots make up the numbers, and if the teams cannot be filled it is played without them."""
    back_to_lobby(room)
    teams = room.settings.teams
    people = sum(guest.expected and not guest.watching for guest in room.guests.players)
    if people < teams:
        room.options.change(teams=0)
        arrange(room)
    bots: list[str] = []
    while people + len(room.guests.bots) < _FEWEST_PLAYERS and has_room_next_game(room, True):
        bots.append(add_bot(room, "hard").id)
    start_game(room, TrialGame(tuple(bots), teams))
