"""Following the TV: each puzzle as it opens, and the result when the game is over."""

import hashlib
from dataclasses import replace

from engine.game.state import Game, Status
from engine.protocol.codec import encode
from engine.protocol.picture import Tally
from engine.protocol.result import GameResult, GuestResult, PlayerResult, PuzzleResult, Solver
from engine.protocol.view import Settings
from engine.room.flow import play_along, scores
from engine.room.flow.authors import author_of
from engine.room.flow.taking_part import entrants
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.rules.rules import Rules


def follow_the_tv(room: RoomState, shown: Game) -> None:
    if room.ledger.puzzle != room.table.puzzle:
        _open_puzzle(room, shown)
    if room.ledger.followed is not shown.round:
        play_along.pay_for_what_is_shown(room, shown)
        if shown.round.finished and room.results.puzzles:
            room.results.revise_puzzle(replace(room.results.puzzles[-1], solvers=solvers(room)))
    if shown.over:
        record(room, shown)


def record(room: RoomState, game: Game) -> None:
    if room.results.id:
        room.results.close_game(_result(room, game), _tallies(room, game))


def _open_puzzle(room: RoomState, shown: Game) -> None:
    puzzle = shown.round.puzzle
    submission, author = room.library.submission_of(puzzle), author_of(room, puzzle)
    name = submission.author.name if submission else None
    means = tuple(scores.exact_team_mean(room, seat) for seat in room.roster.seats)
    room.ledger.open_puzzle(room.table.puzzle, shown.round, author.id if author else None, means)
    room.results.add_puzzle(PuzzleResult(puzzle.category, puzzle.phrase, puzzle.clue, name))
    room.library.note_played(puzzle)


def solvers(room: RoomState) -> tuple[Solver, ...]:
    """Those who know that they have solved this puzzle, earliest first."""
    solves = [
        (entry.solve, guest)
        for guest_id, entry in room.ledger.entries.items()
        if entry.solve and entry.earned and (guest := room.guests.get(guest_id))
    ]
    solves.sort(key=lambda pair: pair[0].order)
    return tuple(Solver(guest.name, solve.hidden) for solve, guest in solves)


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
        room.results.puzzles,
        room.results.terms or terms(room.settings, game.rules),
        room.results.complete,
    )


def terms(settings: Settings, rules: Rules) -> str:
    puzzles = (sorted(settings.packs), sorted(settings.categories), settings.in_order)
    fixed = (rules, puzzles, settings.teams, settings.play_along, settings.turn_seconds)
    return hashlib.blake2b(encode(fixed), digest_size=6).hexdigest()


def _team(room: RoomState, guest: Guest) -> str | None:
    on_team = guest.seat is not None and guest.seat < room.roster.teams
    return room.words.render(room.seat_name(guest.seat or 0)) if on_team else None


def _tallies(room: RoomState, game: Game) -> list[Tally]:
    """Leaderboard points mean the same under all rules, so they add up if there are any."""
    say, won, seats = room.words.render, scores.winners(room), room.roster.seats
    if not any(entry.points for entry in room.ledger.entries.values()):
        points = {seat: contestant.total for seat, contestant in enumerate(game.contestants)}
    elif room.roster.teams:
        points = {seat: scores.team_mean(room, seat) for seat in seats}
    else:
        others = scores.winners_without_podiums(room)
        return [
            Tally(
                say(g.podium_name),
                int(g.seat in won or g in others),
                scores.points(room, g),
                g.face,
            )
            for g in room.guests.players + room.guests.bots
        ]
    taken = filter(room.guests.members, seats[: len(game.contestants)])
    return [Tally(say(room.seat_name(seat)), int(seat in won), points[seat]) for seat in taken]
