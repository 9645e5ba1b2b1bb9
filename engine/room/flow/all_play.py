"""What All Play needs of the room: who spins, counting the picks, and when it is over."""

from dataclasses import replace
from fractions import Fraction

from engine.game.events import Event, Kind
from engine.game.state import Contestant, Game, Move, Status, StepName
from engine.language.text import t
from engine.protocol.picture import Vote
from engine.room.flow import scores
from engine.room.flow.staging import amend, play
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_SEATS

LONG_PUZZLE = 10
"""With this many different letters, the top two picks are called."""
ENOUGH_SOLVERS = Fraction(2, 3)


def contenders(room: RoomState) -> list[Guest]:
    """Those who are waited for. A sleeping phone is not."""
    everyone = room.guests.players + room.guests.bots
    return [guest for guest in everyone if guest.present and guest.id != room.ledger.author]


def next_spinner(room: RoomState) -> str | None:
    guests = contenders(room)
    spinner = min(guests, key=lambda g: (g.is_bot, g.last_up, scores.lot(room, g.id)), default=None)
    if spinner is None:
        return None
    room.roster.change(spinner, last_up=room.table.prompt + 1)
    return spinner.id


def all_have_picked(room: RoomState) -> bool:
    spin, guests = room.table.spin_number, contenders(room)
    return bool(guests) and all(room.ledger.entry(guest.id).pick_on(spin) for guest in guests)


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
    """It ends when everyone has solved it, or one spin after enough have."""
    table, guests = room.table, contenders(room)
    solved = sum(room.ledger.entry(guest.id).solve is not None for guest in guests)
    if solved and table.last_spin is None and solved >= ENOUGH_SOLVERS * len(guests):
        table.set_last_spin(game.round.spins + 1)
    if table.beats or table.paused:
        return
    if solved and solved == len(guests):
        play(room, Move("reveal"))
    elif game.round.step == StepName.SPIN and game.round.spins == table.last_spin:
        amend(room, game, Event(Kind.LAST_CHANCE))
        play(room, Move("reveal"))


def give_out_podiums(room: RoomState, game: Game) -> None:
    """After the opening All Play rounds. If nothing follows them, their scores are the result."""
    final = not game.to_come
    if room.roster.teams:
        if final:
            means = (scores.team_mean(room, seat) for seat in range(len(game.contestants)))
            seats = (
                replace(c, total=mean) for c, mean in zip(game.contestants, means, strict=True)
            )
            amend(room, replace(game, contestants=tuple(seats)))
        return
    hopefuls = [g for g in scores.entrants(room) if final or (g.about and not g.watching)]
    hopefuls = hopefuls or list(scores.entrants(room))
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
