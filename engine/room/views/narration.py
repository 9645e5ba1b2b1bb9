"""The one line that says what just happened, or who must act."""

from engine.game.events import Event, Kind
from engine.game.referee import actions
from engine.game.round_type import ROUND_TYPES, current_step
from engine.game.state import Game
from engine.language.text import Argument, Text, money, t
from engine.protocol.view import Phase
from engine.room.flow import kiosk, rounds, scores
from engine.room.flow.decisions import is_deserted
from engine.room.flow.disputes import polite, withholds_guesses
from engine.room.flow.taking_part import contenders
from engine.room.flow.wording import MOST_NAMES, with_names
from engine.room.memory import quips
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.views.wedges import prize_name

_SPELT_OUT = range(2, 10)


def line(room: RoomState) -> Text | str:
    quip = quips.on_show(room) if room.table.phase is Phase.PLAYING else ""
    return quip or quips.retold(room, _plain_line(room))


def _plain_line(room: RoomState) -> Text | str:
    table, shown = room.table, room.table.shown
    if shown is None:
        return _lobby_line(room)
    if shown.over:
        return _winners_line(room)
    if table.beat:
        return _event_line(room, shown, table.beat.event)
    if table.paused:
        return t(f"line.paused.{table.pause}")
    if not shown.round.is_asking:
        return _held_line(room) if rounds.is_held(room) and not rounds.reading_time(room) else ""
    return _decision_line(room, shown)


def sleeper(room: RoomState) -> Guest | None:
    """Whoever is up, if play is waiting for their phone to wake."""
    up, table = room.up, room.table
    return (
        up if up and up.expected and not up.present and table.asking and not table.paused else None
    )


def instruction(room: RoomState, game: Game) -> Text:
    """For whoever is asked."""
    key = f"instruction.{current_step(game.round).words}"
    if "spin" not in actions(game) and f"{key}.no_spin" in room.words:
        key += ".no_spin"
    return t(key, value=_spin_value(game), number=len(game.round.chosen_letters) + 1)


def names(people: list[Text | str], one: str, several: str, many: str, **more: Argument) -> Text:
    """A sentence about one of them, a few by name, or too many to name."""
    key = one if len(people) == 1 else several if len(people) <= MOST_NAMES else many
    return t(key, names=tuple(people[:MOST_NAMES]), count=len(people), **more)


def _lobby_line(room: RoomState) -> Text:
    if kiosk.countdown(room):
        return t("line.starting")
    if host := room.roster.in_charge:
        return t("line.host_starts", name=host.name)
    if room.guests.players and not room.setup.kiosk:
        return t("line.press_enter")
    return t("line.scan")


def _held_line(room: RoomState) -> Text:
    host = room.roster.in_charge
    return t("line.held.asleep", name=host.name) if host and not host.present else t("line.held")


def _winners_line(room: RoomState) -> Text:
    seats = scores.winners(room)
    others = (guest.podium_name for guest in scores.winners_without_podiums(room))
    if not seats:
        has_scored = room.table.shown and any(c.total for c in room.table.shown.contestants)
        return t("line.game_over" if has_scored else "line.nobody_scored")
    one = "line.team_wins" if seats[0] < room.roster.teams else "line.wins"
    return names([*map(room.seat_name, seats), *others], one, "line.share_win", "line.many_win")


def _decision_line(room: RoomState, game: Game) -> Text | str:
    if asleep := sleeper(room):
        return t("line.wake", name=asleep.name)
    if is_deserted(room):
        return t("line.deserted")
    if game.round.caption:
        return with_names(room.guests, game.round.caption)
    up = room.up or room.guests.get(room.table.chosen)
    if up and room.table.decision.typing:
        return t("line.typing", name=up.name)
    moves = actions(game)
    named = tuple(t(f"move.{move}") for move in moves if move != "pass" or len(moves) < 3)
    key = f"ask.{current_step(game.round).words}"
    return t(key, name=up.name if up else "", value=_spin_value(game), moves=named)


def _spin_value(game: Game) -> Text:
    return money(game.round.spin.value if game.round.spin else 0, game.rules.unit)


def _event_line(room: RoomState, game: Game, event: Event) -> Text | str:
    if event.words:
        return with_names(room.guests, event.words)
    if event.kind is Kind.SHOWN and game.round.caption:
        return with_names(room.guests, game.round.caption)
    key = f"wedge.{event.text}.event" if event.kind is Kind.WEDGE else f"event.{event.kind}"
    if event.kind is Kind.WRONG and withholds_guesses(room):
        key += ".unshown"
    # An event may have other words in a style of round, or when it brings no money.
    if f"{key}.{game.round.traits.style}" in room.words:
        key += f".{game.round.traits.style}"
    elif not event.amount and f"{key}.unpaid" in room.words:
        key += ".unpaid"
    if key not in room.words:
        return ""
    return t(key, **(_usual_arguments(room, game, event) | _own_arguments(room, game, event)))


def _usual_arguments(room: RoomState, game: Game, event: Event) -> dict[str, Argument]:
    guest = room.roster.in_control(event.seat)
    return {
        "name": guest.name if guest else t("seat.free"),
        "letter": event.text,
        "count": event.count,
        "number": t(f"number.{event.count}") if event.count in _SPELT_OUT else event.count,
        "amount": money(event.amount, game.rules.unit),
        "round": game.round_number,
    }


def _own_arguments(room: RoomState, game: Game, event: Event) -> dict[str, Argument]:
    match event.kind:
        case Kind.ROUND_OPENED:
            return {"title": ROUND_TYPES[game.round.kind].title(game)}
        case Kind.GIVEN:
            return {"letters": " ".join(event.text)}
        case Kind.WRONG:
            return {"guess": polite(room, event.text)}
        case Kind.PRIZE_TAKEN:
            return {"prize": prize_name(game.contestants[event.seat or 0].prizes[-1])}
        case Kind.VOTED:
            return {"letter": event.text[0], "total": event.amount}
        case Kind.REVEALED:
            solved = len(room.ledger.known_solvers())
            return {"count": solved, "total": max(solved, len(contenders(room)))}
        case Kind.QUALIFIED:
            return {"names": tuple(map(room.seat_name, room.roster.seats))}
    return {}
