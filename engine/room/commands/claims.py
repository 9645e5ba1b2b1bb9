"""Asking for one's place from another phone, and the host's answer."""

from collections.abc import Iterator

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.room.command_table import Request, Who, command, needs
from engine.room.flow.claims import grant
from engine.room.flow.seats import deny_claim
from engine.room.inputs import a_name, asking, fixed
from engine.room.parts.access import MOST_CLAIMS, Claim
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import clean_name


def _to_answer(room: RoomState, sender: Sender) -> list[Claim]:
    """Someone who is standing in as host cannot answer their own."""
    host = room.guests.get(sender.id)
    return [each for each in room.access.claims if not host or each.client != host.client]


_ASKED = needs(_to_answer, "refusal.no_claim")


@command(
    "claim",
    Who.ANYONE,
    Section.YOU,
    needs(lambda _, sender: sender.seat is None and not sender.compere, "refusal.have_a_place"),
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
    if holder is None or holder.client is None or holder.compere:
        raise RefusedError("bad_name", t("refusal.nobody_called_that"))
    if claimant and (claimant is holder or claimant.seat is not None):  # They may have left it.
        raise RefusedError("not_now", t("refusal.have_a_place"))
    if earlier and earlier.player == holder.id:
        return
    if earlier is None and len(room.access.claims) >= MOST_CLAIMS:
        deny_claim(room, room.access.claims[0].client)
    room.access.add_claim(holder.id, request.client, room.setup.secret_below)


@command(
    "withdraw",
    Who.ANYONE,
    Section.YOU,
    needs(lambda _, sender: sender.claiming, "refusal.no_claim"),
    aim=None,
)
def withdraw(room: RoomState, request: Request) -> None:
    room.access.drop_claim(request.client)


def _each_claim(room: RoomState, sender: Sender, offer: Offer) -> Iterator[Offer]:
    for each in _to_answer(room, sender):
        holder = room.guests.by_id[each.player]
        question = "question.claim.present" if holder.present else "question.claim"
        yield from asking(
            offer,
            fixed("player", holder.id),
            fixed("code", each.code),
            key=f"{offer.type}.{each.code}",
            label=room.say(f"command.{offer.type}", name=holder.name, code=each.code),
            note=room.say(question, name=holder.name, code=each.code),
            seat=holder.seat,
        )


def _answered(room: RoomState, request: Request) -> Claim:
    fields = request.fields
    claims = [c for c in _to_answer(room, request.sender) if c.player == fields.text("player")]
    if fields.has("code"):
        claims = [each for each in claims if each.code == fields.text("code")]
    if len(claims) != 1:
        raise RefusedError("not_now", t("refusal.which_claim" if claims else "refusal.no_claim"))
    return claims[0]


@command(
    "approve",
    Who.HOST,
    Section.GUESTS,
    _ASKED,
    rank=1,
    forms=_each_claim,
    place=Place.QUESTION,
    aim=None,
)
def approve(room: RoomState, request: Request) -> None:
    grant(room, _answered(room, request))


@command(
    "deny",
    Who.HOST,
    Section.GUESTS,
    _ASKED,
    rank=2,
    forms=_each_claim,
    place=Place.QUESTION,
    aim=None,
)
def deny(room: RoomState, request: Request) -> None:
    deny_claim(room, _answered(room, request).client)
