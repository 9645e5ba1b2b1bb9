"""The audience plays along in private. Who was right stays secret until the round ends."""

import heapq
from dataclasses import replace

from engine.errors import RefusedError
from engine.game.solving import read_solution
from engine.protocol.view import Audience, Score
from engine.room.guests import Guesses, Guest
from engine.room.party import Party, Urgency

TRIES = 3
LEAST_POINTS = 100
MOST_POINTS = 1000


def tries_left(party: Party, guest: Guest) -> int:
    shown = party.shown
    if shown is None or shown.round.finished:
        return 0
    in_play = [seat for seat, c in enumerate(shown.contestants) if c.status != "waiting"]
    if guest.seat in in_play:
        return 0
    return TRIES - (guest.guesses.tries if guest.guesses else 0)


def lock_in(party: Party, guest: Guest, text: str) -> None:
    shown = party.shown
    if shown is None or shown.round.finished:
        raise RefusedError("not_now", "There is no puzzle to guess just now.")
    if not tries_left(party, guest):
        raise RefusedError("no_tries", "You have no private guesses left on this puzzle.")
    guess, puzzle = read_solution(text), shown.round.puzzle
    hidden_share = len(shown.round.hidden) / len(puzzle.keys())
    prize = round(LEAST_POINTS + int((MOST_POINTS - LEAST_POINTS) * hidden_share), -1)
    before = guest.guesses or Guesses(party.puzzle, 0, "", 0)
    worth = before.worth or (prize if puzzle.is_solved_by(guess) else 0)
    party.guests.change(guest, guesses=Guesses(party.puzzle, before.tries + 1, guess, worth))
    party.changed(Urgency.SOON)


def settle(party: Party) -> None:
    """Pays for the guesses at any puzzle that is done, and forgets those at an earlier one."""
    finished = party.shown is None or party.shown.round.finished
    for guest in party.guests:
        party.guests.untold.add(guest.id)
        guesses = guest.guesses
        if guesses is None or (guesses.puzzle == party.puzzle and not finished):
            continue
        party.guests.change(
            guest,
            points=guest.points + (0 if guesses.settled else guesses.worth),
            guesses=replace(guesses, settled=True) if guesses.puzzle == party.puzzle else None,
        )


def audience_view(party: Party) -> Audience:
    guests = list(party.guests)
    best = heapq.nlargest(3, (g for g in guests if g.points), key=lambda guest: guest.points)
    return Audience(
        count=sum(guest.seat is None and not guest.left for guest in guests),
        locked_in=sum(guest.guesses is not None for guest in guests),
        best=tuple(Score(guest.name, guest.points) for guest in best),
    )
