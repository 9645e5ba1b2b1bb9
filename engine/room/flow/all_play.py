"""What All Play needs of the room: who spins, counting the picks, and when it is over."""

from dataclasses import replace
from fractions import Fraction

from engine.game.events import Event, Kind
from engine.game.state import Contestant, Game, Move, Status, StepName
from engine.language.text import t
from engine.protocol.picture import Vote
from engine.room.flow import scores
from engine.room.flow.staging import amend, play
from engine.room.flow.taking_part import contenders, entrants, expected
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS
from engine.rules.traits import ROUNDS

LONG_PUZZLE = 10
"""With this many different letters, the top two picks are called."""
ENOUGH_SOLVERS = Fraction(2, 3)
_TIME_TO_COME_BACK = 8.0


def next_spinner(room: RoomState) -> str | None:
    guests = contenders(room) or expected(room)
    spinner = min(guests, key=lambda g: (g.is_bot, g.last_up, scores.lot(room, g.id)), default=None)
    if spinner is None:
        return None
    room.roster.change(spinner, last_up=room.table.prompt + 1)
    return spinner.id


def all_have_picked(room: RoomState) -> bool:
    """A phone has a moment to come back after it drops, and after the game has stood still."""
    spin, clock = room.table.spin_number, room.table.decision.clock
    lately = room.now - _TIME_TO_COME_BACK
    has_just_resumed = clock.earlier > 0 and clock.since is not None and clock.since > lately
    return bool(contenders(room)) and all(
        room.ledger.entry(guest.id).pick_on(spin)
        for guest in expected(room)
        if guest.present or guest.absent_since > lately or has_just_resumed
    )


def votes(room: RoomState) -> tuple[Vote, ...]:
    spin = room.table.spin_number
    counts = room.ledger.votes(spin)
    order = sorted(counts, key=lambda letter: (-counts[letter], scores.lot(room, spin, letter)))
    return tuple(Vote(letter, counts[letter]) for letter in order)


def call_the_favourites(room: RoomState, game: Game) -> None:
    counted = votes(room)
    if not counted:
        play(room, Move("time_up"))
        return
    is_long = len(set(game.round.puzzle.keys().values())) >= LONG_PUZZLE
    letters = "".join(vote.letter for vote in counted[: 2 if is_long else 1])
    total = sum(vote.count for vote in counted)
    amend(room, game, Event(Kind.VOTED, text=letters, count=counted[0].count, amount=total))
    play(room, Move("pick", text=letters))


def end_if_solved(room: RoomState, game: Game) -> None:
    """It ends when everyone has solved it, or one spin after enough have.

    People do not wait for bots. Sleeping phones count, or one locking for a moment could end the
    round for its owner.
    """
    table, guests = room.table, expected(room)
    is_far_off = room.ledger.solves + len(room.guests.bots) < ENOUGH_SOLVERS * len(guests)
    if is_far_off and table.last_spin is None:
        return
    unsolved = [guest for guest in guests if room.ledger.entry(guest.id).solve is None]
    solved = len(guests) - len(unsolved)
    if solved and table.last_spin is None and solved >= ENOUGH_SOLVERS * len(guests):
        table.set_last_spin(game.round.spins + 1)
    if table.beats or table.paused:
        return
    has_people = not all(guest.is_bot for guest in guests)
    if solved and all(guest.is_bot and has_people for guest in unsolved):
        play(room, Move("reveal"))
    elif game.round.step == StepName.SPIN and game.round.spins == table.last_spin:
        amend(room, game, Event(Kind.LAST_CHANCE))
        play(room, Move("reveal"))


def give_out_podiums(room: RoomState, game: Game) -> None:
    """After the opening All Play rounds. With no contest to follow, their scores are the result."""
    if room.roster.teams:
        seats = enumerate(game.contestants)
        teams = (replace(team, total=scores.team_mean(room, seat)) for seat, team in seats)
        amend(room, replace(game, contestants=tuple(teams)))
        return
    final = all(ROUNDS[kind].for_leader for kind in game.to_come)
    hopefuls = [g for g in entrants(room) if final or (g.expected and not g.watching)]
    hopefuls = hopefuls or list(entrants(room))
    hopefuls.sort(key=lambda guest: (-scores.points(room, guest), scores.lot(room, guest.id)))
    best = hopefuls[:MOST_SEATS]
    room.roster.lend_seats(best)
    totals = (scores.points(room, guest) if final else 0 for guest in best)
    game = replace(game, contestants=tuple(Contestant(0, n, Status.PLAYING) for n in totals))
    if final:
        amend(room, game)
        return
    amend(room, replace(game, starter=0), Event(Kind.QUALIFIED))
    for guest in best:
        room.roster.tell(guest, t("news.qualified"))
