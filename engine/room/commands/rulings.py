"""The host's rulings on the round in play. The TV announces each."""

from collections.abc import Iterable
from functools import cache

from engine.game.round_type import current_step
from engine.game.state import Move, Status
from engine.language.catalogue import Catalogue
from engine.language.text import money
from engine.protocol.offer import Choice, Input, InputKind, Offer, Place, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.conditions import PLAYING, PUZZLE_IN_PLAY, TV_CAUGHT_UP
from engine.room.flow.disputes import disputed, is_near_miss
from engine.room.flow.moves import credit_winner, play_undoably
from engine.room.flow.staging import game_of, play
from engine.room.inputs import a_seat, asking
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.rules.rules import MOST_SEATS

LARGEST_ADJUSTMENT = 1_000_000
_SCORES = ("total", "round")
_HANDY_AMOUNTS = (-1000, -500, -100, 100, 500, 1000)

# Bankrupt would end the dispute, so whether it can be ruled on would give a spin away.
_NOT_SPINNING = needs(lambda room, _: not room.table.is_spinning, "refusal.watch_the_tv")
_DISPUTED = needs(lambda room, _: disputed(room), "refusal.no_dispute")
_NOT_SKIPPED = needs(lambda room, _: not game_of(room).round.skipped, "refusal.watch_the_tv")


def _verdict(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    seat, guest = game_of(room).round.disputed or 0, room.guests.get(room.table.answerer)
    name = guest.name if guest else room.seat_name(seat)
    question = room.say("question.accept", name=name, guess=disputed(room) or "")
    place = Place.QUESTION if is_near_miss(room) else Place.MENU
    return asking(offer, note=question, seat=seat, place=place)


@command(
    "accept",
    From.HOST,
    Section.GAME,
    PLAYING,
    _NOT_SPINNING,
    _DISPUTED,
    rank=20,
    forms=_verdict,
    place=Place.QUESTION,
    aim="puzzle",
)
def accept(room: RoomState, _: Request) -> None:
    credit_winner(room, room.guests.get(room.table.answerer), play(room, Move("accept")))
    room.announce("notice.accepted")


@command(
    "dismiss",
    From.HOST,
    Section.GAME,
    PLAYING,
    _NOT_SPINNING,
    _DISPUTED,
    rank=21,
    forms=_verdict,
    place=Place.QUESTION,
    aim="puzzle",
)
def dismiss(room: RoomState, _: Request) -> None:
    play(room, Move("dismiss"))


def _can_be_undone(room: RoomState, _: Sender) -> bool:
    undo_points = room.table.undo_points
    seat = undo_points[max(undo_points)].round.turn if undo_points else None
    return seat is not None and not room.roster.is_abandoned(seat)


@command(
    "undo",
    From.HOST,
    Section.GAME,
    PUZZLE_IN_PLAY,
    TV_CAUGHT_UP,
    needs(_can_be_undone, "refusal.nothing_to_undo"),
    rank=30,
    aim="prompt",
)
def undo(room: RoomState, _: Request) -> None:
    undone, spin_number = game_of(room).round, room.table.spin_number
    back = room.table.undo(room.now)
    mover = room.guests.get(back.mover)
    if mover and not mover.left and mover.seat == back.round.turn:
        room.roster.put_up(mover)
    play(room, Move("return", back.round.turn))  # In case they had slept through that turn.
    if current_step(undone).picking and "spin" not in current_step(back.round).moves:
        # A turn of the Speed Wheel had only just opened, so nothing is known of how it comes out.
        room.ledger.drop_picks(spin_number)
        spin_number -= 1
    room.ledger.take_back(back.mover, back.round, spin_number)
    room.announce("notice.undone", name=room.seat_name(back.round.turn or 0))


def _skipping(room: RoomState, _: Sender, offer: Offer) -> Iterable[Offer]:
    assert room.up
    return asking(offer, note=room.say("command.skip_turn.note", name=room.up.name))


@command(
    "skip_turn",
    From.STAND_IN,
    Section.GAME,
    PLAYING,
    TV_CAUGHT_UP,
    needs(lambda room, _: room.up, "refusal.nobodys_turn"),
    forms=_skipping,
    rank=31,
    aim="prompt",
)
def skip_turn(room: RoomState, _: Request) -> None:
    play_undoably(room, game_of(room), Move("skip_turn"))
    room.announce("notice.skipped_turn")


def _can_be_skipped(room: RoomState, _: Sender) -> bool:
    return game_of(room).spare_puzzles > 0 or room.settings.in_order


@command(
    "skip_puzzle",
    From.HOST,
    Section.GAME,
    PLAYING,
    PUZZLE_IN_PLAY,
    _NOT_SKIPPED,
    needs(_can_be_skipped, "refusal.no_spare_puzzle", "too_few_puzzles"),
    rank=32,
    aim="puzzle",
    prompted=True,
)
def skip_puzzle(room: RoomState, _: Request) -> None:
    """A list played in order has no spare, so its round is given up."""
    game = game_of(room)
    if not game.round.finished:  # If it is, the TV is about to show it being solved.
        play(room, Move("skip_puzzle" if game.spare_puzzles > 0 else "reveal"))
        room.announce("notice.skipped_puzzle")


@command(
    "call_time",
    From.HOST,
    Section.GAME,
    PLAYING,
    PUZZLE_IN_PLAY,
    _NOT_SKIPPED,
    needs(lambda room, _: game_of(room).round.traits.hurried, "refusal.cannot_call_time"),
    rank=33,
    aim="puzzle",
    prompted=True,
)
def call_time(room: RoomState, _: Request) -> None:
    if not game_of(room).round.finished:
        room.table.drop_undo_points()
        play(room, Move("call_time"))
        room.announce("notice.called_time")


def _scored_seats(room: RoomState, _: Sender) -> tuple[int, ...]:
    game = game_of(room)
    return () if game.before_podiums else game.seats(Status.PLAYING, Status.AWAY, Status.WAITING)


def _adjustment(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
    seat = a_seat(room, _scored_seats(room, sender))
    return asking(offer, seat, *_score_and_amount(room.words, room.rules.unit))


@cache
def _score_and_amount(words: Catalogue, unit: str) -> tuple[Input, Input]:
    scores = tuple(Choice(score, words.say(f"score.{score}")) for score in _SCORES)
    amounts = tuple(
        Choice(n, words.say("amount.add" if n > 0 else "amount.take", amount=money(abs(n), unit)))
        for n in _HANDY_AMOUNTS
    )
    limits = (-LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT)
    return (
        Input("score", InputKind.CHOICE, words.say("input.score"), "total", scores),
        Input("amount", InputKind.NUMBER, words.say("input.amount"), None, amounts, *limits),
    )


@command(
    "adjust",
    From.HOST,
    Section.GAME,
    PLAYING,
    needs(_scored_seats, "refusal.no_podiums"),
    forms=_adjustment,
    rank=34,
)
def adjust(room: RoomState, request: Request) -> None:
    fields, before = request.fields, game_of(room)
    shown = room.table.shown or before
    seat = fields.number("seat", 0, MOST_SEATS - 1)
    amount = fields.number("amount", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT)
    in_round = fields.has("score") and fields.choice("score", _SCORES) == "round"
    ruling = "adjust_round" if in_round and not before.round.banked else "adjust"
    room.table.drop_undo_points()
    play(room, Move(ruling, seat, amount=amount))
    # By what the TV shows that they have, or the announcement could give a Bankrupt away.
    had = (shown if seat < len(shown.contestants) else before).contestants[seat]
    change = max(amount, -had.round_points if ruling == "adjust_round" else -had.total)
    key = "notice.took" if amount < 0 else "notice.gave"
    room.announce(key, name=room.seat_name(seat), amount=money(abs(change), before.rules.unit))
