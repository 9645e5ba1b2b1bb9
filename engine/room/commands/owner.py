"""Becoming an owner."""

from collections.abc import Iterator
from hmac import compare_digest

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.private import Reason
from engine.room.command_table import From, Request, command, needs
from engine.room.flow.claims import make_owner, open_claim
from engine.room.flow.names import read_name
from engine.room.flow.seats import deny_claim, forget_guest
from engine.room.inputs import asking, fixed
from engine.room.parts.access import INVITE_SECONDS, OpenClaim
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.words.names import clean_name


def _is_inviting(room: RoomState, _: Sender) -> bool:
    return room.access.inviting_until is not None


@command(
    "invite_owner",
    From.TV,
    Section.GUESTS,
    needs(lambda room, sender: not _is_inviting(room, sender), "refusal.no_change"),
    rank=60,
    aim=None,
)
def invite_owner(room: RoomState, _: Request) -> None:
    room.access.invite_owners(room.now + INVITE_SECONDS)


@command(
    "cancel_invite",
    From.TV,
    Section.GUESTS,
    needs(_is_inviting, "refusal.no_change"),
    rank=60,
    aim=None,
)
def cancel_invite(room: RoomState, _: Request) -> None:
    room.access.invite_owners(None)


@command(
    "forget_owners",
    From.TV,
    Section.GUESTS,
    needs(lambda room, _: room.access.owners, "refusal.no_change"),
    rank=61,
    aim=None,
)
def forget_owners(room: RoomState, _: Request) -> None:
    for guest in room.owners:
        if guest.compere:
            forget_guest(room, guest, Reason.REMOVED)
    for client in room.access.owners:
        room.access.drop_owner(client)


def _own_forms(room: RoomState, sender: Sender, offer: Offer) -> Iterator[Offer]:
    if _is_inviting(room, sender) and not sender.owns and not sender.claiming:
        yield offer


@command("own", From.ANYONE, Section.YOU, forms=_own_forms, aim=None)
def own(room: RoomState, request: Request) -> None:
    """The key is granted at once. Without it, the laptop is asked."""
    fields = request.fields
    name = clean_name(fields.text("name")) if fields.has("name") else ""
    if fields.has("code"):
        _check_key(room, fields.text("code"))
        make_owner(room, request.client, name)
        return
    if not _is_inviting(room, request.sender) or room.access.is_banned(request.client):
        raise RefusedError("bad_code", t("refusal.no_invite"))
    if request.sender.owns or request.sender.claiming:
        raise RefusedError("not_now", t("refusal.no_change"))
    if name and not request.sender.joined:  # Now, so that the laptop is not asked in vain.
        read_name(room, name, by_host=False, holder=room.guests.named(name))
    open_claim(room, request.client, None, name)


def _check_key(room: RoomState, typed: str) -> None:
    def is_key(key: str) -> bool:
        return bool(key) and compare_digest(typed.encode("utf-8", "surrogatepass"), key.encode())

    once, expires = room.access.one_time_key or ("", 0.0)
    if is_key(once) and room.now < expires:
        room.access.set_one_time_key(None)
    elif not is_key(room.setup.owner_key):
        raise RefusedError("bad_code", t("refusal.wrong_code"))


def _applicants(room: RoomState, _: Sender) -> list[OpenClaim]:
    return [claim for claim in room.access.claims if claim.player is None]


def _each_applicant(room: RoomState, sender: Sender, offer: Offer) -> Iterator[Offer]:
    for claim in _applicants(room, sender):
        yield from asking(
            offer,
            fixed("code", claim.code),
            key=f"{offer.type}.{claim.code}",
            label=room.say(f"command.{offer.type}", code=claim.code),
            note=room.say("question.owner", code=claim.code),
        )


def _answered(room: RoomState, request: Request) -> OpenClaim:
    for claim in _applicants(room, request.sender):
        if claim.code == request.fields.text("code"):
            return claim
    raise RefusedError("not_now", t("refusal.no_claim"))


_ASKED = needs(_applicants, "refusal.no_claim")


@command(
    "approve_owner",
    From.TV,
    Section.GUESTS,
    _ASKED,
    forms=_each_applicant,
    place=Place.QUESTION,
    rank=0,
    aim=None,
)
def approve_owner(room: RoomState, request: Request) -> None:
    claim = _answered(room, request)
    holder = room.guests.named(claim.name)
    is_taken = holder is not None and (holder.present or not room.is_owner(holder))
    make_owner(room, claim.client, "" if is_taken else claim.name)
    room.access.invite_owners(None)


@command(
    "deny_owner",
    From.TV,
    Section.GUESTS,
    _ASKED,
    forms=_each_applicant,
    place=Place.QUESTION,
    rank=0,
    aim=None,
)
def deny_owner(room: RoomState, request: Request) -> None:
    deny_claim(room, _answered(room, request).client)
