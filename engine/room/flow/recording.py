"""A game's result, as it is kept for the owner."""

import hashlib

from msgspec.structs import asdict

from engine.game.state import Game, Status
from engine.protocol.codec import encode
from engine.protocol.result import (
    Ending,
    GameResult,
    GuestResult,
    Miss,
    PlayerResult,
    PuzzleResult,
    Solver,
)
from engine.protocol.view import Settings
from engine.room.flow import evening, scores
from engine.room.flow.taking_part import entrants
from engine.room.flow.wording import said
from engine.room.parts.guests import Guest
from engine.room.parts.library import Person
from engine.room.parts.results import PlayedPuzzle
from engine.room.parts.state import RoomState
from engine.rules.rules import Rules

_LATER_RULES = ("varied", "wrong_answers")
_EARLIER_NAMES = {"knockout": "party"}


def record(room: RoomState) -> None:
    if room.results.id and (game := room.table.game):
        room.results.record(_result(room, game), evening.tallies(room, game))


def record_again(room: RoomState) -> None:
    """After a correction in the finale."""
    if room.table.game and room.table.game.over and not room.results.is_open:
        record(room)


def _name_now(room: RoomState, person: Person) -> str | None:
    """None for a guest who has been removed."""
    if person.id is None:
        return person.name
    guest = room.guests.get(person.id)
    return room.words.render(guest.podium_name) if guest else None


def author_of(room: RoomState, played: PlayedPuzzle | None) -> str | None:
    author = played.author if played else None
    return (_name_now(room, author) or author.name) if author else None


def _puzzle(room: RoomState, played: PlayedPuzzle) -> PuzzleResult:
    slips = {person.id: tries for person, tries in played.slips}
    named = ((p, _name_now(room, p), hidden) for p, hidden in played.solvers)
    solvers = (Solver(name, hidden, slips.get(p.id, ())) for p, name, hidden in named if name)
    missed = (Miss(name, tries) for p, tries in played.missed if (name := _name_now(room, p)))
    return PuzzleResult(
        played.category,
        played.phrase,
        said(room, played.clue) if played.clue else None,
        author_of(room, played),
        tuple(solvers),
        played.cut_short or (Ending.SOLVED if played.was_solved else Ending.UNSOLVED),
        () if played.cut_short else tuple(missed),
    )


def _result(room: RoomState, game: Game) -> GameResult:
    say, won = room.words.render, scores.winners(room) if room.results.complete else []
    players = tuple(
        PlayerResult(
            say(room.seat_name(seat)),
            game.contestants[seat].total,
            seat in won,
            tuple(guest.name for guest in room.guests.members(seat) if seat < room.roster.teams),
        )
        for seat in game.seats(Status.PLAYING, Status.AWAY, Status.WAITING)
        if room.guests.members(seat)
    )
    # Someone who has left is off the leaderboard, but a teacher still wants their marks.
    everyone = [*entrants(room), *(guest for guest in room.guests if guest.left)]
    everyone.sort(key=lambda guest: -scores.points(room, guest))
    guests = tuple(
        GuestResult(say(g.podium_name), scores.points(room, g), _team(room, g), g.is_bot)
        for g in everyone
    )
    rules = game.rules
    return GameResult(
        room.settings.title,
        rules.name,
        rules.unit,
        players,
        guests,
        tuple(_puzzle(room, played) for _, played in sorted(room.results.shown_puzzles.items())),
        room.results.terms or terms(room.settings, game.rules),
        room.results.complete,
        room.event.name if room.event else "",
        room.event.id if room.event else None,
        room.results.replay,
    )


def terms(settings: Settings, rules: Rules) -> str:
    """Stored high scores are filed under this, so a game that has not changed must keep it."""
    listed = {k: v for k, v in asdict(rules).items() if v or k not in _LATER_RULES}
    listed["name"] = _EARLIER_NAMES.get(rules.name, rules.name)
    puzzles = (sorted(settings.packs), sorted(settings.categories), settings.in_order)
    fixed = (listed, puzzles, settings.teams, settings.play_along, settings.turn_seconds)
    return hashlib.blake2b(encode(fixed), digest_size=6).hexdigest()


def _team(room: RoomState, guest: Guest) -> str | None:
    on_team = guest.seat is not None and guest.seat < room.roster.teams
    return room.words.render(room.seat_name(guest.seat or 0)) if on_team else None
