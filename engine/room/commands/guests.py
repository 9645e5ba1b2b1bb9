"""What the host can do about a guest."""

from collections.abc import Callable, Iterable

from engine.errors import RefusedError
from engine.language.text import t
from engine.protocol.offer import Input, Offer, Section
from engine.protocol.private import Reason
from engine.room.command_table import Condition, Forms, From, Request, command, needs
from engine.room.flow.deck import withdraw_puzzles_of
from engine.room.flow.names import read_name
from engine.room.flow.recording import record_again
from engine.room.flow.seats import forget_guest
from engine.room.inputs import a_guest, a_name, asking, named_guest
from engine.room.parts.guests import Guest
from engine.room.parts.state import RoomState
from engine.room.sender import Sender

Some = Callable[[RoomState, Sender], tuple[str, ...]]
"""The ids of some of the guests."""


def _out_of_reach(room: RoomState, sender: Sender) -> tuple[str, ...]:
    """A guest who has taken over has no power over the host who is away, or over an owner."""
    if sender.owns:
        return ()
    owners = (guest.id for guest in room.owners)
    return tuple(each for each in (room.roster.host, *owners) if each and each != sender.id)


def _not_for_removing(room: RoomState, sender: Sender) -> tuple[str, ...]:
    return (*_out_of_reach(room, sender), *filter(None, [sender.id]))


def _not_for_hosting(room: RoomState, sender: Sender) -> tuple[str, ...]:
    in_charge = room.roster.in_charge
    return tuple(g.id for g in room.guests if g.client is None or g.left or g is in_charge)


def _not_for_banning(room: RoomState, sender: Sender) -> tuple[str, ...]:
    without_phones = (guest.id for guest in room.guests if guest.client is None)
    return (*_not_for_removing(room, sender), *without_phones)


def _not_for_helping(room: RoomState, _: Sender) -> tuple[str, ...]:
    return tuple(g.id for g in room.guests if g.is_bot or g.compere or g.helped)


def _not_for_sharing(room: RoomState, _: Sender) -> tuple[str, ...]:
    hosts = (room.roster.host, *(owner.id for owner in room.owners))
    return tuple(g.id for g in room.guests if not g.client or g.left or g.may_add or g.id in hosts)


def _helped(room: RoomState, _: Sender) -> tuple[str, ...]:
    return tuple(guest.id for guest in room.guests.helped)


def _allowed_to_add(room: RoomState, _: Sender) -> tuple[str, ...]:
    return tuple(guest.id for guest in room.guests if guest.may_add)


def _someone_but(spared: Some) -> Condition:
    def holds(room: RoomState, sender: Sender) -> bool:
        return len(room.guests.by_id) > len(set(spared(room, sender)))

    return needs(holds, "refusal.no_such_guest", "bad_command")


def _on_a_guest(spared: Some, *more: Callable[[RoomState], Input]) -> Forms:
    def forms(room: RoomState, sender: Sender, offer: Offer) -> Iterable[Offer]:
        guest = a_guest(room, excluded=spared(room, sender))
        return asking(offer, guest, *(make(room) for make in more))

    return forms


def _on_one_of(some: Some) -> Forms:
    return lambda room, sender, offer: asking(offer, a_guest(room, only=some(room, sender)))


def _one_of(room: RoomState, request: Request, some: Some) -> Guest:
    guest = named_guest(room, request)
    if guest.id not in some(room, request.sender):
        raise RefusedError("not_now", t("refusal.not_for_them"))
    return guest


def _target(room: RoomState, request: Request, spared: Some) -> Guest:
    guest = named_guest(room, request)
    if guest.id not in spared(room, request.sender):
        return guest
    if guest.id in _out_of_reach(room, request.sender):
        raise RefusedError("not_host", t("refusal.only_standing_in", name=guest.name))
    raise RefusedError("not_now", t("refusal.not_for_them"))


@command(
    "make_host",
    From.HOST,
    Section.GUESTS,
    _someone_but(_not_for_hosting),
    forms=_on_a_guest(_not_for_hosting),
    rank=39,
    aim=None,
)
def make_host(room: RoomState, request: Request) -> None:
    guest, roster = _target(room, request, _not_for_hosting), room.roster
    if request.sender.owns or request.sender.id == roster.host:
        roster.appoint(guest, named=True)
    else:  # The host who is away still gets it back.
        roster.appoint_stand_in(None if guest.id == roster.host else guest)
    room.announce("notice.new_host", name=guest.name)


@command(
    "rename",
    From.HOST,
    Section.GUESTS,
    _someone_but(_out_of_reach),
    forms=_on_a_guest(_out_of_reach, a_name),
    rank=40,
    aim=None,
)
def rename(room: RoomState, request: Request) -> None:
    guest = _target(room, request, _out_of_reach)
    name = read_name(room, request.fields.text("name"), by_host=True, holder=guest)
    room.roster.change(guest, name=name)
    record_again(room)
    # The old name is left out, since it is often the reason.
    room.announce("notice.renamed", name=name)


@command(
    "extra_time",
    From.HOST,
    Section.GUESTS,
    _someone_but(_not_for_helping),
    forms=_on_a_guest(_not_for_helping),
    rank=41,
    aim=None,
)
def give_helping_hand(room: RoomState, request: Request) -> None:
    guest = room.roster.change(_target(room, request, _not_for_helping), helped=True)
    room.roster.tell(guest, t("news.extra_time"))


@command(
    "usual_time",
    From.HOST,
    Section.GUESTS,
    needs(_helped, "refusal.not_for_them"),
    forms=_on_one_of(_helped),
    rank=42,
    aim=None,
)
def end_helping_hand(room: RoomState, request: Request) -> None:
    room.roster.change(_one_of(room, request, _helped), helped=False)


@command(
    "allow_sharing",
    From.HOST,
    Section.GUESTS,
    _someone_but(_not_for_sharing),
    forms=_on_a_guest(_not_for_sharing),
    rank=23,
    aim=None,
)
def allow_sharing(room: RoomState, request: Request) -> None:
    guest = room.roster.change(_target(room, request, _not_for_sharing), may_add=True)
    room.roster.tell(guest, t("devices.may_add"))


@command(
    "forbid_sharing",
    From.HOST,
    Section.GUESTS,
    needs(_allowed_to_add, "refusal.not_for_them"),
    forms=_on_one_of(_allowed_to_add),
    rank=24,
    aim=None,
)
def forbid_sharing(room: RoomState, request: Request) -> None:
    room.roster.change(_one_of(room, request, _allowed_to_add), may_add=False)


@command(
    "remove",
    From.HOST,
    Section.GUESTS,
    _someone_but(_not_for_removing),
    forms=_on_a_guest(_not_for_removing),
    rank=43,
    aim=None,
)
def remove(room: RoomState, request: Request) -> None:
    _remove(room, _target(room, request, _not_for_removing))


@command(
    "ban",
    From.HOST,
    Section.GUESTS,
    _someone_but(_not_for_banning),
    forms=_on_a_guest(_not_for_banning),
    rank=44,
    aim=None,
)
def ban(room: RoomState, request: Request) -> None:
    guest = _target(room, request, _not_for_banning)
    room.access.ban(guest.client or "", guest.name)
    for added in room.guests.added_by(guest):
        _remove(room, added)
    _remove(room, guest)


def _remove(room: RoomState, guest: Guest) -> None:
    forget_guest(room, guest, Reason.REMOVED)
    room.access.drop_owner(guest.client or "")
    room.results.forget(guest.id)
    withdraw_puzzles_of(room, guest)
    if guest.is_bot:
        room.announce("notice.removed_bot", name=guest.podium_name)
    else:
        room.announce("notice.removed")


@command(
    "unban",
    From.HOST,
    Section.GUESTS,
    needs(lambda room, _: room.access.bans, "refusal.nobody_banned"),
    rank=45,
    aim=None,
)
def unban(room: RoomState, _: Request) -> None:
    room.access.lift_bans()
    room.announce("notice.unbanned")
