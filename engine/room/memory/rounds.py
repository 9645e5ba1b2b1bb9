"""What the sheets and the scores say of each guest, once a round is over."""

from bisect import bisect_right
from collections.abc import Mapping

from engine.game.along import nearest
from engine.game.round_type import ROUND_TYPES
from engine.game.state import Game
from engine.room.flow import scores
from engine.room.flow.taking_part import entrants
from engine.room.memory.chronicle import Chronicle
from engine.room.parts.memory import Deed
from engine.room.parts.state import RoomState

_A_CROWD = 3
"""Being the only one, or coming from behind, is nothing to tell among fewer."""
_MISSES_BEFORE_A_FIRST = 3
_WITHIN_A_WHISKER = 0.97


def count_puzzle(room: RoomState, shown: Game) -> None:
    room.memory.note_puzzle_counted()
    round_, ledger = shown.round, room.ledger
    author = round_.written.author if round_.written else ledger.author
    sheets = {guest.id: ledger.sheet(guest.id) for guest in entrants(room)}
    with Chronicle(room.memory) as chronicle:
        if author and round_.has_puzzle and not round_.stopped:
            chronicle.note(author, Deed.WROTE)
        for guest, sheet in sheets.items():
            chronicle.note(guest, Deed.PLAYED, sheet.has_played or sheet.solve is not None)
            chronicle.note(guest, Deed.GOOD_PICK, sum(bool(pick.earned) for pick in sheet.picks))
        if round_.traits.for_everyone:
            hauls = {guest: sheet.points - sheet.before for guest, sheet in sheets.items()}
            _measure(room, chronicle, Deed.HAUL, hauls, "best_haul")
        # With no way to offer a solution, as in a Bluff, nobody has missed one.
        if ROUND_TYPES[round_.kind].along or not round_.traits.for_everyone:
            guessers = [g for g in sheets if g != author and g not in ledger.sitting_out]
            _count_solutions(room, chronicle, shown, guessers)
        if round_.traits.numbered:
            _count_places(chronicle, _contest(room, shown))


def _count_solutions(room: RoomState, chronicle: Chronicle, shown: Game, guests: list[str]) -> None:
    ledger, letters = room.ledger, len(shown.round.puzzle.keys())
    hidden = {}
    for guest in guests:
        sheet, tale = ledger.sheet(guest), chronicle.tale(guest)
        tries = len(sheet.guesses) + len(sheet.wrong_aloud)
        if sheet.solve is None:
            chronicle.note(guest, Deed.WRONG_TRY, tries)
            chronicle.change(guest, run=0)
            continue
        if Deed.SOLVED not in tale.tonight and tale.tonight[Deed.PLAYED] > _MISSES_BEFORE_A_FIRST:
            chronicle.mention("first_solve", guest)
        chronicle.change(guest, run=tale.run + 1)
        chronicle.note(guest, Deed.SOLVED)
        chronicle.note(guest, Deed.STREAK, tale.run + 1)
        chronicle.mention("on_a_run", guest, tale.run + 1)
        chronicle.note(guest, Deed.SOLVED_AT_LAST, sheet.has_verdict and len(sheet.guesses) > 1)
        hidden[guest] = nearest(sheet.solve.hidden * letters / 100)
    _measure(room, chronicle, Deed.BOLD_SOLVE, hidden, "boldest")
    solvers = [guest for guest in ledger.solvers if guest in hidden]
    if shown.round.traits.for_everyone and len(solvers) > 1:
        chronicle.note(solvers[0], Deed.SOLVED_FIRST)
    elif shown.round.traits.for_everyone and solvers and len(guests) >= _A_CROWD:
        chronicle.note(solvers[0], Deed.SOLVED_ALONE)


def _measure(
    room: RoomState, chronicle: Chronicle, deed: Deed, sizes: Mapping[str, int], quip: str
) -> None:
    """The quip is for beating tonight's best, alone."""
    record = max((tale.tonight.get(deed, 0) for tale in room.memory.tales.values()), default=0)
    most = max(sizes.values(), default=0)
    best = [guest for guest, size in sizes.items() if size == most]
    if 0 < record < most and len(best) == 1:
        chronicle.mention(quip, best[0], most)
    for guest, size in sizes.items():
        chronicle.note(guest, deed, size)


def _contest(room: RoomState, shown: Game) -> dict[str, int]:
    """The scores that decide the game, best first. Teams' are no one guest's."""
    if room.roster.teams:
        return {}
    if shown.before_podiums:
        return {guest.id: points for guest, points in scores.ranked(room)}
    seats = ((room.roster.in_control(seat), c.total) for seat, c in enumerate(shown.contestants))
    return {guest.id: total for guest, total in sorted(seats, key=lambda s: -s[1]) if guest}


def _count_places(chronicle: Chronicle, contest: Mapping[str, int]) -> None:
    rising = sorted(contest.values())
    if len(contest) < 2 or not rising[-1]:
        return
    for guest, points in contest.items():
        place = 1 + len(rising) - bisect_right(rising, points)
        lowest = max(place, chronicle.tale(guest).lowest_place)
        if points:  # Others falling to nothing is no climb.
            chronicle.note(guest, Deed.CLIMB, lowest - place)
        if points > rising[-2]:
            chronicle.note(guest, Deed.LED)
            if lowest >= max(_A_CROWD, len(contest) / 2):
                chronicle.mention("comeback", guest, lowest - place)
        chronicle.change(guest, lowest_place=place if place == 1 else lowest)
    first, second, *_ = contest
    if _WITHIN_A_WHISKER * rising[-1] <= rising[-2] < rising[-1]:
        chronicle.mention("neck_and_neck", first, other=second)


def count_game(room: RoomState, shown: Game) -> None:
    contest, winners = _contest(room, shown), scores.winning_guests(room)
    with Chronicle(room.memory) as chronicle:
        for guest in room.guests:
            if not guest.left:
                chronicle.note(guest.id, Deed.PRESENTED if guest.compere else Deed.CAME)
        if len(winners) != 1 or len(contest) < 2:
            return
        winner = winners[0].id
        wins = sum(tally.wins for tally in room.results.evening if tally.id == winner)
        chronicle.mention("wins_again", winner, wins)
        if wins == 1:
            chronicle.mention("first_win", winner, chronicle.tale(winner).tonight.get(Deed.CAME, 0))
        (second, points), *rest = (each for each in contest.items() if each[0] != winner)
        if rest and points > rest[0][1]:
            chronicle.note(second, Deed.SECOND)
