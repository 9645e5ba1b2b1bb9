"""Whether there is a seat, now or in the next game. Nothing here changes the room."""

from engine.game.state import Game
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS
from engine.rules.traits import ROUNDS


def free_seat(room: RoomState, for_bot: bool = False) -> int | None:
    """The seat that someone asking now would get at once."""
    roster, game = room.roster, room.table.game
    if game and game.over:
        return None
    if roster.teams and not for_bot:
        return smallest_team(room)
    if game and not _can_still_be_joined(room, game):
        return None
    seats = range(roster.teams, MOST_SEATS)
    holders = [(seat, roster.in_control(seat)) for seat in seats]
    empty = [seat for seat, holder in holders if holder is None]
    given_up = [seat for seat, g in holders if g and (g.left if game else g.gone and not for_bot)]
    bots = [seat for seat, g in reversed(holders) if g and g.is_bot and not game and not for_bot]
    return next(iter(empty + given_up + bots), None)


def _can_still_be_joined(room: RoomState, game: Game) -> bool:
    if not room.has_podiums:
        return False
    to_come = (ROUNDS[kind] for kind in game.to_come)
    abandoned = all(map(room.roster.is_abandoned, room.roster.seats))
    return abandoned or any(traits.numbered and not traits.for_everyone for traits in to_come)


def smallest_team(room: RoomState) -> int:
    members = room.guests.members
    return min(range(room.roster.teams), key=lambda seat: sum(g.expected for g in members(seat)))


def has_room_next_game(room: RoomState, for_bot: bool = False) -> bool:
    """Between games a bot makes way for a person, and a team always has room."""
    teams, bots = room.settings.teams, len(room.guests.bots)
    hopefuls = (*room.guests.seated, *room.guests.queue)
    people = teams or sum(g.expected and not g.watching and not g.is_bot for g in hopefuls)
    return people + bots < MOST_SEATS if for_bot else bool(teams) or people < MOST_SEATS


def has_place_for_person(room: RoomState) -> bool:
    return free_seat(room) is not None or has_room_next_game(room)


def has_place_for_bot(room: RoomState) -> bool:
    """Now or, once it is too late to join this game, in the next."""
    now, later = free_seat(room, for_bot=True) is not None, has_room_next_game(room, for_bot=True)
    return (now or later) if room.table.game else (now and later)


def will_sit(room: RoomState, guest: Guest) -> bool:
    """Whether they have a seat for the next game, or are waiting for one."""
    seat = guest.own_seat if room.roster.lent else guest.seat
    return seat is not None or (guest.queued_at is not None and guest.expected)
