"""The ways back to the lobby."""

from dataclasses import replace

from engine.room.party import Party
from engine.room.seating.arranging import arrange, forget, rotate_out
from engine.room.seating.sitting import add_bot, dismiss
from engine.room.seating.vacancies import (
    has_place_for_bot,
)


def back_to_lobby(party: Party) -> None:
    """Clears the game away, and lets the queue take the seats of those who scored least."""
    game = party.game
    if game is None:
        return
    party.core.earlier_puzzles += game.puzzle_number
    party.game = party.decision = party.core.turn = None
    party.core.paused = party.core.asking = False
    party.core.records = ()
    party.core.prompt += 1
    party.phase_since = party.now
    party.show.moments.clear()
    for guest in party.guests:
        if guest.left:
            forget(party, guest)
        else:
            seat = None if guest.standing else guest.seat
            party.guests.change(guest, seat=seat, standing=False, points=0, guesses=None)
    if not party.settings.teams:
        rotate_out(party, [contestant.total for contestant in game.contestants])
    arrange(party)
    if not party.core.demo:
        seat_asked_bots(party)


def seat_asked_bots(party: Party) -> None:
    """Follows `--bots` once each time that it changes, so the host's own changes last."""
    change, party.core.bots = party.setup.bots - party.core.bots, party.setup.bots
    for bot in [guest for guest in party.guests if guest.kind == "bot"][: max(0, -change)]:
        dismiss(party, bot)
    for _ in range(change):
        if has_place_for_bot(party):
            add_bot(party, "medium")


def clear_room(party: Party) -> None:
    back_to_lobby(party)
    for guest in party.guests:
        forget(party, guest)
    party.core.settings = replace(party.settings, teams=0, locked=False)
    party.core.bots, party.phase_since = 0, party.now
    arrange(party)


def end_demo(party: Party) -> None:
    """Clears the stage for a person."""
    if party.core.demo:
        clear_room(party)
        party.core.demo = False
        seat_asked_bots(party)
