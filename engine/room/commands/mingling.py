"""What any guest who has joined may do."""

from engine.errors import RefusedError
from engine.game.solving import read_solution
from engine.protocol.command import Command
from engine.protocol.picture import Reaction
from engine.protocol.private import REACTIONS, Suggestion
from engine.room import audience
from engine.room.commands.moves import MOVES, make_move, typing
from engine.room.guests import Guest
from engine.room.party import Party
from engine.room.seating.arranging import arrange
from engine.room.seating.sitting import dismiss, join_team, queue, take_seat
from engine.room.seating.vacancies import (
    has_place_for_person,
)

REACTION_INTERVAL = 1.0
SUGGESTIONS_KEPT = 3


def _leave(party: Party, guest: Guest, _: Command) -> None:
    if party.game is None or (guest.seat is None and not guest.points):
        dismiss(party, guest)
        return
    party.guests.change(guest, left=True, queued_at=None)
    party.changed()


def _sit(party: Party, guest: Guest, command: Command) -> None:
    if party.settings.teams and command.has("seat") and party.phase == "lobby":
        join_team(party, guest, command.number("seat", 0, party.settings.teams - 1))
    elif guest.standing:
        party.guests.change(guest, standing=False)
    elif guest.seat is not None:
        raise RefusedError("not_now", "You already have a seat.")
    elif has_place_for_person(party):
        take_seat(party, guest)
    else:
        queue(party, guest)


def _stand(party: Party, guest: Guest, _: Command) -> None:
    if guest.seat is None:
        party.guests.change(guest, queued_at=None)
        return
    if party.phase == "playing":
        raise RefusedError("not_now", "You can give up your seat between games.")
    if party.phase == "over":
        party.guests.change(guest, standing=True)
        party.announce(f"{guest.name} will watch the next game")
    else:
        party.guests.change(guest, seat=None)
        arrange(party)


def _guess(party: Party, guest: Guest, command: Command) -> None:
    audience.lock_in(party, guest, command.text("text"))


def _suggest(party: Party, guest: Guest, command: Command) -> None:
    up = party.up(guest.seat)
    if guest.seat is None or up is None or up == guest or party.phase != "playing":
        raise RefusedError("not_now", "No teammate of yours is up.")
    suggestion = Suggestion(guest.name, read_solution(command.text("text")))
    # Each teammate has one letter and one solution on show, so nobody can crowd out the rest.
    others = [s for s in party.suggestions.get(guest.seat, ()) if _slot(s) != _slot(suggestion)]
    party.suggestions[guest.seat] = (*others, suggestion)[-SUGGESTIONS_KEPT:]
    party.guests.untold.add(up.id)


def _slot(suggestion: Suggestion) -> tuple[str, bool]:
    return suggestion.name, len(suggestion.text) == 1


def _react(party: Party, guest: Guest, command: Command) -> None:
    kind = command.choice("reaction", REACTIONS)
    if party.now - party.reacted_at.get(guest.id, float("-inf")) < REACTION_INTERVAL:
        raise RefusedError("too_fast", "One reaction a second.")
    party.reacted_at[guest.id] = party.now
    number = party.reactions[-1].number + 1 if party.reactions else 1
    party.reactions.append(Reaction(number, kind, party.now))


MINGLING = {
    **dict.fromkeys(MOVES, make_move),
    "typing": typing,
    "leave": _leave,
    "sit": _sit,
    "stand": _stand,
    "guess": _guess,
    "suggest": _suggest,
    "react": _react,
}
