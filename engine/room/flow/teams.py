"""Dealing people into teams, and passing a team's turns round its members."""

from engine.language.text import t
from engine.protocol.view import Device
from engine.room.flow.vacancies import smallest_team
from engine.room.parts.guests import Guest, Presence
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS


def deal(room: RoomState, teams: int) -> None:
    """Those who chose to watch stay out of it, and those who chose a team keep it."""
    roster = room.roster
    movers = [
        guest
        for guest in room.guests
        if guest.plays and not guest.watching
        if not (guest.chose_team and (guest.seat or 0) < teams)
    ]
    for guest in movers:
        roster.unseat(guest)
    roster.set_teams(teams)
    people = sorted((g for g in movers if not g.is_bot), key=lambda g: (g.gone, not g.present))
    if teams:
        for guest in people:
            roster.seat(guest, smallest_team(room))
    else:
        _seat_singly(room, people)
    for bot in room.guests.bots:
        roster.enqueue(bot)


def _seat_singly(room: RoomState, people: list[Guest]) -> None:
    # A keyboard player has no phone to play along on, so they keep a podium.
    chosen = sorted(people, key=lambda guest: guest.kind is not Device.KEYBOARD)[:MOST_SEATS]
    for seat, guest in enumerate(sorted(chosen, key=lambda guest: guest.number)):
        room.roster.seat(guest, seat)
    for guest in people:
        if guest not in chosen:
            room.roster.enqueue(guest)
            room.roster.tell(guest, t("news.teams_off"))


def fill_empty_teams(room: RoomState) -> None:
    """From the largest team, and never with someone who chose where they are."""
    members = room.guests.members
    for seat in range(room.roster.teams):
        if members(seat):
            continue
        spare = [
            guest
            for guest in room.guests.seated
            if not guest.is_bot and not guest.chose_team and len(members(guest.seat or 0)) > 1
        ]
        if spare:
            guest = max(spare, key=lambda g: (g.present, len(members(g.seat or 0)), g.number))
            room.roster.seat(guest, seat)
            room.roster.tell(guest, t("news.on_team", team=room.seat_name(seat)))
            members = room.guests.members


def can_take_turn(room: RoomState, guest: Guest) -> bool:
    """A sleeping phone keeps its turn, until it has slept through one."""
    return (
        guest.presence in (Presence.PRESENT, Presence.ASLEEP)
        and guest.id not in room.ledger.sitting_out
    )


def hand_on(room: RoomState, seat: int, awake: bool = False) -> None:
    """Passes control to the member who has waited longest for a turn."""
    members, up = room.guests.members(seat), room.roster.in_control(seat)
    if up is None or len(members) < 2:
        return
    able = [g for g in members if g is not up and can_take_turn(room, g)]
    able = [guest for guest in able if guest.present or not awake]
    if able:
        room.roster.put_up(min(able, key=lambda guest: guest.last_up))


def end_turn(room: RoomState, seat: int) -> None:
    if seat < room.roster.teams and (up := room.roster.in_control(seat)):
        room.roster.change(up, last_up=room.table.prompt)
        room.table.drop_suggestions(seat)
        hand_on(room, seat)
