"""Everything that happens because time has passed. Nobody can hold up the room.

Alarms are worked out afresh from the party each time, so none is ever left set by mistake.
"""

from collections.abc import Callable, Iterator
from functools import partial

from engine.game.state import Game, Move
from engine.room.commands.moves import buzz, can_a_person_buzz
from engine.room.pacing import demo
from engine.room.pacing.buzzer import PING_INTERVAL
from engine.room.pacing.decision import Decision
from engine.room.pacing.floor import hand_on
from engine.room.party import Party

Alarm = tuple[float, Callable[[], None]]
"""Seconds from now, and what to do then."""

GRACE = 8.0
"""Long enough to unlock a phone or reload the page."""
HOST_GRACE = 10.0
TILE_INTERVAL = 1.4
"""Between the tiles of a toss-up."""
_LEAST_PACE_FOR_THUMBS = 0.25


def alarms(party: Party) -> Iterator[Alarm]:
    yield from _host_alarms(party)
    yield from demo.alarms(party)
    if party.game and party.in_game:
        yield from _seat_alarms(party, party.game)
    if party.shown and party.shown.round.kind == "toss_up" and not party.shown.round.finished:
        yield party.buzzer.pinged_at + PING_INTERVAL - party.now, partial(_ping, party)
    if party.show.current:
        yield party.show.started + party.show.seconds - party.now, partial(_next_moment, party)
    elif party.game and party.decision and is_running(party):
        yield from _decision_alarms(party, party.game, party.decision)


def is_running(party: Party) -> bool:
    """Whether the open decision's clock is ticking."""
    return party.core.asking and not party.core.paused and not party.is_deserted()


def _seat_alarms(party: Party, game: Game) -> Iterator[Alarm]:
    """Keeps the game's idea of who is playing in step with who is in the room."""
    for seat, contestant in enumerate(game.contestants):
        if contestant.status == "away" and party.is_attended(seat):
            yield 0.0, partial(party.play, Move("return", seat))
        elif contestant.status == "playing" and all(g.left for g in party.guests.members(seat)):
            yield 0.0, partial(party.play, Move("leave", seat))


def _next_moment(party: Party) -> None:
    party.show.advance(party.now)
    party.changed()


def _decision_alarms(party: Party, game: Game, decision: Decision) -> Iterator[Alarm]:
    if party.buzzer.closes_at is not None:
        yield party.buzzer.closes_at - party.now, partial(_close_buzzer, party)
        return
    for seat, (when, _) in decision.plans.items():
        yield when - decision.elapsed, partial(_carry_out, party, decision, seat)
    if game.round.turn is None:
        if not decision.thinking:
            yield from _tile_alarm(party, decision)
        return
    if decision.limit:
        yield decision.limit - decision.elapsed, partial(party.play, Move("time_up"))
    yield from _absence_alarm(party, game.round.turn, decision)


def _tile_alarm(party: Party, decision: Decision) -> Iterator[Alarm]:
    pace = party.setup.pace
    pace = max(pace, _LEAST_PACE_FOR_THUMBS if can_a_person_buzz(party) else 0.001)
    due = decision.last_tile + TILE_INTERVAL * pace
    yield due - decision.elapsed, partial(party.play, Move("time_up"))


def _absence_alarm(party: Party, seat: int, decision: Decision) -> Iterator[Alarm]:
    up = party.up(seat)
    if up is None or party.guests.is_present(up):
        return
    away = party.guests.absent_for(up, party.now)
    if party.is_attended(seat):
        yield GRACE - away, partial(hand_on, party, seat)
    elif party.game and seat in party.game.playing:
        yield GRACE - min(away, decision.elapsed), partial(party.play, Move("leave", seat))


def _carry_out(party: Party, decision: Decision, seat: int) -> None:
    _, move = decision.plans.pop(seat)
    bot = party.up(seat)
    if move.type != "buzz":
        party.play(move)
    elif bot:
        buzz(party, bot)


def _close_buzzer(party: Party) -> None:
    winner = party.guests.get(party.buzzer.leader)
    party.buzzer.reset()
    party.core.buzzed = None
    if winner and party.game and winner.seat is not None and winner.seat in party.game.playing:
        party.put_up(winner.seat, winner)
        party.play(Move("buzz", winner.seat))


def _ping(party: Party) -> None:
    seated = [guest for seat in party.seats for guest in party.guests.members(seat)]
    clients = {g.id: g.client for g in seated if g.client and party.guests.is_present(g)}
    ping = {"id": None, "type": "ping", "nonce": party.buzzer.ping(set(clients), party.now)}
    party.letters.extend((client, ping) for client in clients.values())


def _host_alarms(party: Party) -> Iterator[Alarm]:
    guests = party.guests
    host, founder = guests.get(party.core.host), guests.get(party.core.founder)
    if founder and founder is not host and guests.is_present(founder):
        yield 0.0, partial(_appoint, party, founder.id)
    elif host is None or not guests.is_present(host):
        present = [guest for guest in guests if guest.client and guests.is_present(guest)]
        if heir := min(present, key=lambda guest: guest.seat is None, default=None):
            wait = HOST_GRACE - guests.absent_for(host, party.now) if host else 0.0
            yield wait, partial(_appoint, party, heir.id)
        elif party.core.host and host is None:
            yield 0.0, partial(_appoint, party, None)


def _appoint(party: Party, guest_id: str | None) -> None:
    core, founder = party.core, party.guests.get(party.core.founder)
    if core.host:
        party.guests.untold.add(core.host)
        if guest_id:
            party.announce(f"{party.guests[guest_id].name} is now the host")
    core.host = guest_id
    if founder is None or founder.left:
        core.founder = guest_id
    party.changed()
