"""The host correcting a score: a podium's or, while it decides the game, the leaderboard's."""

from collections.abc import Iterable
from functools import cache

from engine.errors import RefusedError
from engine.game.state import Game, Move, Status
from engine.language.catalogue import Catalogue
from engine.language.text import Text, money, t
from engine.protocol.offer import Choice, Input, InputKind, Offer, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.flow import podiums, scores
from engine.room.flow.recording import record_again
from engine.room.flow.staging import game_of, play
from engine.room.flow.taking_part import entrants
from engine.room.inputs import a_guest, asking, choice, named_guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.rules.rules import MOST_SEATS

LARGEST_ADJUSTMENT = 1_000_000
_SCORES = ("total", "round")
_HANDY_AMOUNTS = (-1000, -500, -100, 100, 500, 1000)


def _is_by_guest(room: RoomState, game: Game) -> bool:
    has_qualified = room.roster.lent and game.has_contest_to_come and not game.over
    return game.before_podiums and not room.roster.teams and not has_qualified


def _is_by_team_mean(room: RoomState, game: Game) -> bool:
    return game.before_podiums and bool(room.roster.teams) and not game.over


def _seats(room: RoomState, shown: Game) -> list[int]:
    seats = shown.seats(Status.PLAYING, Status.AWAY, Status.WAITING)
    return [seat for seat in seats if room.guests.members(seat)]


def _has_a_score(room: RoomState, _: Sender) -> bool:
    shown, game = room.table.shown, room.table.game
    if not shown or not game or shown.over != game.over:
        return False
    return bool(entrants(room) if _is_by_guest(room, game) else _seats(room, shown))


def _forms(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    game, shown = game_of(room), room.table.shown or game_of(room)
    if _is_by_guest(room, game):
        others = tuple(guest.id for guest in room.guests if not guest.plays)
        return asking(offer, a_guest(room, excluded=others), _amount(room.words, "points"))
    seats = (_seat_choice(room, shown, seat) for seat in _seats(room, shown))
    has_round = not (shown.over or shown.before_podiums)
    which = [_which_score(room.words)] if has_round else []
    return asking(offer, choice(room, "seat", seats), *which, _amount(room.words, game.rules.unit))


def _seat_choice(room: RoomState, shown: Game, seat: int) -> Choice:
    contestant, unit = shown.contestants[seat], shown.rules.unit
    total = scores.team_mean(room, seat) if _is_by_team_mean(room, shown) else contestant.total
    detail = money(total, unit)
    if contestant.round_points:
        detail = t("score.both", total=detail, round=money(contestant.round_points, unit))
    say = room.words.render
    return Choice(seat, say(room.seat_name(seat)), detail=say(detail), seat=seat)


@cache
def _which_score(words: Catalogue) -> Input:
    choices = tuple(Choice(score, words.say(f"score.{score}")) for score in _SCORES)
    return Input("score", InputKind.CHOICE, words.say("input.score"), None, choices)


@cache
def _amount(words: Catalogue, unit: str) -> Input:
    amounts = tuple(
        Choice(n, words.say("amount.add" if n > 0 else "amount.take", amount=money(abs(n), unit)))
        for n in _HANDY_AMOUNTS
    )
    limits = (-LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT)
    return Input("amount", InputKind.NUMBER, words.say("input.amount"), None, amounts, *limits)


@command(
    "adjust",
    From.HOST,
    Section.GAME,
    needs(_has_a_score, "refusal.no_game"),
    forms=_forms,
    rank=34,
    aim="adjustments",
)
def adjust(room: RoomState, request: Request) -> None:
    game = game_of(room)
    amount = request.fields.number("amount", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT)
    by_guest = _is_by_guest(room, game)
    name, had = (_adjust_guest if by_guest else _adjust_seat)(room, request, amount)
    room.table.note_adjustment()
    record_again(room)
    change = money(abs(max(amount, -had)), "points" if by_guest else game.rules.unit)
    if amount < 0 and not had:
        room.announce("notice.nothing_to_take", name=name)
    elif amount:
        room.announce("notice.took" if amount < 0 else "notice.gave", name=name, amount=change)


def _adjust_guest(room: RoomState, request: Request, amount: int) -> tuple[Text | str, int]:
    """Gives their name, and what they had."""
    guest = named_guest(room, request)
    if not guest.plays:
        raise RefusedError("not_now", t("refusal.not_for_them"))
    had = scores.points(room, guest)
    room.ledger.add(guest.id, amount)
    if room.roster.lent:
        podiums.give_out(room, game_of(room))
    return guest.podium_name, had


def _adjust_seat(room: RoomState, request: Request, amount: int) -> tuple[Text | str, int]:
    fields, game = request.fields, game_of(room)
    seat = fields.number("seat", 0, MOST_SEATS - 1)
    if _is_by_team_mean(room, game) and seat in room.roster.seats:
        had = scores.team_mean(room, seat)
        room.ledger.add_to_team(seat, max(amount, -had))
        return room.seat_name(seat), had
    in_round = fields.has("score") and fields.choice("score", _SCORES) == "round"
    in_round, shown = in_round and not game.round.banked, room.table.shown or game
    room.table.drop_undo_points()
    play(room, Move("adjust_round" if in_round else "adjust", seat, amount=amount))
    # By what the TV shows that they have, or the announcement could give a Bankrupt away.
    before = (shown if seat < len(shown.contestants) else game).contestants[seat]
    return room.seat_name(seat), before.round_points if in_round else before.total
