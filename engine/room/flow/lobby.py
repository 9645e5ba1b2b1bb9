"""The way back to the lobby, and keeping its seats in order."""

from engine.game.state import Game
from engine.language.text import t
from engine.protocol.private import Reason
from engine.protocol.view import Device
from engine.room.flow import teams
from engine.room.flow.event_in_use import follow_packs
from engine.room.flow.seats import add_bot, forget_guest, seat_or_queue, serve_queue
from engine.room.flow.vacancies import has_room_next_game
from engine.room.parts.state import RoomState


def back_to_lobby(room: RoomState) -> None:
    """Clears the game away, and lets the queue take the seats of those who scored least."""
    game, roster, turn = room.table.game, room.roster, room.table.turn
    if game is None:
        return
    if turn and turn.seat is not None:
        teams.end_turn(room, turn.seat)
    own_seats_played = not roster.lent and not game.rules.opening_rounds and not roster.teams
    own_seats_played &= room.options.rehearsal is None
    room.table.clear(room.now)
    room.ledger.clear()
    roster.end_game()
    _end_rehearsal(room)
    follow_packs(room)
    for guest in room.guests:
        if guest.left:
            forget_guest(room, guest, room.access.departures.get(guest.client or "", Reason.LEFT))
        elif guest.watching:
            roster.unseat(guest)
    stayed = [guest.id for guest in room.guests.seated]
    arrange(room)
    if own_seats_played and not roster.teams:
        _rotate(room, game, stayed)
    for guest in room.guests.seated:
        roster.change(guest, late=False)
    if not room.options.demo:
        seat_asked_bots(room)


def _end_rehearsal(room: RoomState) -> None:
    if rehearsal := room.options.rehearsal:
        for bot in filter(None, map(room.guests.get, rehearsal.bots)):
            room.roster.forget(bot)
        room.options.change(teams=rehearsal.teams)
        room.options.set_rehearsal(None)


def _rotate(room: RoomState, game: Game, stayed: list[str]) -> None:
    """The best of them keeps their seat, and someone who sat down late goes last."""
    players = [g for g in room.guests.seated if g.id in stayed and not g.is_bot]
    players.sort(key=lambda guest: game.contestants[guest.seat or 0].total)
    leavers = sorted((g for g in players[:-1] if g.kind is Device.PHONE), key=lambda g: g.late)
    challengers = [guest for guest in room.guests.queue if guest.present and not guest.is_bot]
    for leaver, challenger in zip(leavers, challengers, strict=False):
        room.roster.unseat(leaver)
        room.roster.tell(leaver, t("news.rotated_out", name=challenger.name))
        seat_or_queue(room, challenger)
        room.roster.tell(challenger, t("news.seated"))
    for guest in room.guests.queue:
        if not guest.present:
            room.roster.tell(guest, t("news.slept_in_queue"))


def arrange(room: RoomState) -> None:
    roster = room.roster
    if roster.teams != room.settings.teams:
        teams.deal(room, room.settings.teams)
    for guest in room.guests.seated if roster.teams else ():
        if guest.gone:
            roster.enqueue(guest)
    serve_queue(room)
    for bot in room.guests.bots:
        if bot.seat is None:
            roster.forget(bot)
    if not roster.teams and not room.results.games:
        _close_gaps(room)
    roster.trim()


def _close_gaps(room: RoomState) -> None:
    """Only before the first game. After it, a guest keeps the colour that they played in."""
    seated = sorted(room.guests.seated, key=lambda guest: (guest.is_bot, guest.seat))
    for seat, guest in enumerate(seated):
        room.roster.seat(guest, seat)


def seat_asked_bots(room: RoomState) -> None:
    """Follows `--bots` once each time that it changes, so the host's own changes last."""
    change = room.setup.bots - room.roster.bots_asked
    room.roster.note_bots_asked(room.setup.bots)
    for bot in room.guests.bots[: max(0, -change)]:
        room.roster.forget(bot)
    for _ in range(change):
        if has_room_next_game(room, for_bot=True):
            add_bot(room, "medium")


def clear_room(room: RoomState) -> None:
    back_to_lobby(room)
    for guest in room.guests:
        if guest.left or not guest.compere:
            forget_guest(room, guest, Reason.IDLE)
    room.options.change(locked=False, teams=0)
    room.roster.note_bots_asked(0)
    room.table.clear(room.now)
    room.results.start_new_evening()
    room.memory.start_new_evening()
    arrange(room)


def end_demo(room: RoomState) -> None:
    """A person has come, so the bots' game is cleared away."""
    if room.options.demo:
        clear_room(room)
        room.options.set_demo(False)
        seat_asked_bots(room)
