"""Following the TV: each puzzle as it opens, what it pays, and how it ends."""

from engine.game.encores import has_encores
from engine.game.state import Game
from engine.room.flow import play_along, scores
from engine.room.flow.insiders import find, insiders
from engine.room.flow.recording import record
from engine.room.flow.taking_part import takes_part
from engine.room.flow.wording import category_and_clue
from engine.room.parts.guests import Guest
from engine.room.parts.library import Person
from engine.room.parts.results import PlayedPuzzle
from engine.room.parts.state import RoomState


def follow_the_tv(room: RoomState, shown: Game) -> None:
    table, ledger = room.table, room.ledger
    if ledger.owed:
        ledger.pay_owed(lambda award: not table.beats or award.moment <= table.beat_number)
    if ledger.puzzle != table.puzzle:
        _open_puzzle(room, shown)
    if ledger.followed is not shown.round:
        play_along.pay_for_what_is_shown(room, shown)
        if shown.round.finished and not shown.over:
            _close_puzzle(room, shown)
    if shown.over and room.results.is_open:
        _close_puzzle(room, shown)
        record(room)


def _open_puzzle(room: RoomState, shown: Game) -> None:
    round_, puzzle, ledger = shown.round, shown.round.puzzle, room.ledger
    is_dealt = round_.has_puzzle and not round_.written
    submission = room.library.submission_of(puzzle) if is_dealt else None
    author = find(room, submission.author) if submission else None
    credit = _person(author) if author else submission.author if submission else None
    means = tuple(scores.exact_team_mean(room, seat) for seat in room.roster.seats)
    sitting_out = insiders(room, puzzle) if is_dealt else frozenset()
    ledger.open_puzzle(room.table.puzzle, round_, author.id if author else None, sitting_out, means)
    if round_.has_puzzle:
        category, clue = category_and_clue(room, round_)
        room.results.add_puzzle(PlayedPuzzle(category, puzzle.phrase, clue, credit))
    if is_dealt and not room.options.rehearsal:
        room.library.note_played(puzzle)


def _close_puzzle(room: RoomState, shown: Game) -> None:
    if not shown.round.has_puzzle:
        return
    sheet, written = room.ledger.sheet, shown.round.written
    author = room.guests.get(written.author) if written else None
    solvers = tuple(
        (_person(guest), solve.hidden)
        for guest in map(room.guests.get, room.ledger.solvers)
        if guest and guest is not author and (solve := sheet(guest.id).solve)
    )
    tries = {g.id: _wrong_tries(room, shown, g) for g in room.guests.people}
    present = _present_for(room, shown)
    played = [
        (_person(guest), tries[guest.id], sheet(guest.id).solve)
        for guest in room.guests.people
        if guest is not author and (guest.id in present or tries[guest.id] or sheet(guest.id).picks)
    ]
    missed = tuple((person, wrong) for person, wrong, solve in played if not solve)
    slips = tuple((person, wrong) for person, wrong, solve in played if solve and wrong)
    for guest in room.guests.players if room.setup.kiosk else ():
        if sheet(guest.id).guesses:  # They were watching the rest of it, and were not idle.
            room.roster.note_active(guest, room.now)
    was_solved = bool(solvers) or shown.round.solver is not None
    room.results.revise_puzzle(was_solved=was_solved, solvers=solvers, missed=missed, slips=slips)
    if author and not has_encores(shown.round):
        room.results.revise_puzzle(author=_person(author))


def _wrong_tries(room: RoomState, shown: Game, guest: Guest) -> tuple[str, ...]:
    sheet, puzzle = room.ledger.sheet(guest.id), shown.round.puzzle
    tries = filter(None, sheet.guesses + sheet.wrong_aloud + sheet.wrong_choices)
    return tuple(text for text in tries if not (sheet.solve and puzzle.is_solved_by(text)))


def _present_for(room: RoomState, shown: Game) -> set[str | None]:
    """Those whose puzzle it was to play, from its start. Arriving after its end adds nobody."""
    played, traits = room.results.last_puzzle, shown.round.traits
    if played and (played.solvers or played.missed):
        return {person.id for person, _ in (*played.solvers, *played.missed)}
    seats = shown.leaders if traits.for_leader else shown.playing
    return {
        guest.id
        for guest in room.guests.people
        if guest.expected and takes_part(room, guest) and guest.id not in room.ledger.newcomers
        if traits.for_everyone or guest.seat in seats
    }


def _person(guest: Guest) -> Person:
    return Person(guest.id, guest.name)
