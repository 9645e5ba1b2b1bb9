"""Asking for one's place from another phone, and the host's answer."""

from collections.abc import Iterator

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.room.command_table import From, Request, command, needs
from engine.room.flow.claims import is_guarded, move_to_client, open_claim
from engine.room.flow.seats import deny_claim
from engine.room.inputs import a_name, asking, fixed
from engine.room.parts.access import OpenClaim
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import clean_name


def _to_answer(room: RoomState, sender: Sender) -> list[tuple[OpenClaim, Guest]]:
    """Nobody answers their own claim, and only the laptop gives away the host's place."""
    me = room.guests.get(sender.id)
    return [
        (claim, holder)
        for claim in room.access.claims
        if (holder := room.guests.get(claim.player)) and not (me and claim.client == me.client)
        if sender.owns or holder is me or not is_guarded(room, holder)
    ]


def _may_claim(_: RoomState, sender: Sender) -> bool:
    return sender.seat is None and not sender.compere and not sender.shares


_ASKED = needs(_to_answer, "refusal.no_claim")


@command(
    "claim",
    From.ANYONE,
    Section.YOU,
    needs(_may_claim, "refusal.have_a_place"),
    needs(lambda room, _: not room.setup.kiosk, "refusal.nobody_to_ask"),
    forms=lambda room, _, offer: asking(offer, a_name(room)),
    place=Place.CUSTOM,
    aim=None,
)
def claim(room: RoomState, request: Request) -> None:
    holder = room.guests.named(clean_name(request.fields.text("name")))
    claimant, earlier = (
        room.guests.with_client(request.client),
        room.access.claim_of(request.client),
    )
    if room.access.is_banned(request.client):
        raise RefusedError("kept_out", t("status.kept_out"))
    if holder is None or holder.compere:
        raise RefusedError("bad_name", t("refusal.nobody_called_that"))
    if claimant and (claimant is holder or claimant.seat is not None):  # They may have left it.
        raise RefusedError("not_now", t("refusal.have_a_place"))
    if earlier and earlier.player == holder.id:
        return
    if request.client in room.access.owners and is_guarded(room, holder):
        move_to_client(room, holder, request.client)
    else:
        open_claim(room, request.client, holder.id)


@command(
    "withdraw",
    From.ANYONE,
    Section.YOU,
    needs(lambda _, sender: sender.claiming, "refusal.no_claim"),
    aim=None,
)
def withdraw(room: RoomState, request: Request) -> None:
    room.access.drop_claim(request.client)


def _each_claim(room: RoomState, sender: Sender, offer: Offer) -> Iterator[Offer]:
    for each, holder in _to_answer(room, sender):
        question = (
            "question.claim.present" if holder.present and holder.client else "question.claim"
        )
        yield from asking(
            offer,
            fixed("player", holder.id),
            fixed("code", each.code),
            key=f"{offer.type}.{each.code}",
            label=room.say(f"command.{offer.type}", name=holder.name, code=each.code),
            note=room.say(question, name=holder.name, code=each.code),
            seat=holder.seat,
        )


def _answered(room: RoomState, request: Request) -> tuple[OpenClaim, Guest]:
    fields = request.fields
    claims = [
        (each, holder)
        for each, holder in _to_answer(room, request.sender)
        if holder.id == fields.text("player")
        if not fields.has("code") or each.code == fields.text("code")
    ]
    if len(claims) != 1:
        raise RefusedError("not_now", t("refusal.which_claim" if claims else "refusal.no_claim"))
    return claims[0]


@command(
    "approve",
    From.STAND_IN,
    Section.GUESTS,
    _ASKED,
    rank=1,
    forms=_each_claim,
    place=Place.QUESTION,
    aim=None,
)
def approve(room: RoomState, request: Request) -> None:
    approved, holder = _answered(room, request)
    move_to_client(room, holder, approved.client)


@command(
    "deny",
    From.STAND_IN,
    Section.GUESTS,
    _ASKED,
    rank=2,
    forms=_each_claim,
    place=Place.QUESTION,
    aim=None,
)
def deny(room: RoomState, request: Request) -> None:
    deny_claim(room, _answered(room, request)[0].client)
