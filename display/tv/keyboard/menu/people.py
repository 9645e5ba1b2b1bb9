"""The items that add, rename and remove people, and change their scores."""

import re
from functools import partial

from display.tv.keyboard.keys import Command
from display.tv.keyboard.menu.items import Ask, Item, Open, Page, Send, confirmed
from display.tv.keyboard.overlay import Row
from engine.protocol.picture import Picture
from engine.protocol.private import BOT_LEVELS
from engine.protocol.view import Player, View
from engine.rules.money import money
from engine.rules.rules import MOST_SEATS

_AMOUNT_NOTE = "Type a whole number, such as 500 to add or -500 to take away."
_ASK_NAME = Ask(
    "Who is playing on this keyboard?",
    "Type a name and press Enter, once for each player who has no phone.",
    lambda name: {"type": "add_seat", "name": name},
    again=lambda picture: ask_name(picture.view) if picture.view.phase != "playing" else None,
)


def ask_name(view: View) -> Ask | None:
    """Asks for one keyboard player after another, while there is a place for them."""
    bots_make_way = view.phase != "playing" or view.demo
    staying = [p for p in _seated(view) if not (bots_make_way and p.kind == "bot")]
    return _ASK_NAME if view.settings.teams or len(staying) < MOST_SEATS else None


def claims(picture: Picture) -> list[Item]:
    items = []
    for claim in picture.menu.claims:
        note = f"A new phone asks to play as {claim.name}."
        for label, answer in (("Approve", "approve"), ("Refuse", "deny")):
            send = Send({"type": answer, "player": claim.player})
            items.append(Item(Row(f"{label} {claim.name}'s new phone"), send, note))
    return items


def newcomers(picture: Picture) -> list[Item]:
    items = []
    if ask := ask_name(picture.view):
        items.append(Item(Row("Add a keyboard player"), ask, "They play here, with no phone."))
    if len(_seated(picture.view)) < MOST_SEATS:
        row = Row("Add a computer player", opens=True)
        items.append(Item(row, Open(_bots), "It sees only what you see."))
    return items


def guests(picture: Picture) -> list[Item]:
    count = len(picture.menu.guests)
    row = Row("Guests", str(count), opens=True)
    return [Item(row, Open(_guests), "Rename or remove someone.")] if count else []


def scores() -> Item:
    return Item(Row("Adjust a score", opens=True), Open(_scores), "Add to a total, or take away.")


def _seated(view: View) -> list[Player]:
    return [player for player in view.players if player.status != "vacant"]


def _bots(_picture: Picture) -> Page:
    note = "How good it is at guessing."
    return Page(
        "Add a computer player",
        [
            Item(Row(level.capitalize()), Send({"type": "add_bot", "level": level}, "back"), note)
            for level in BOT_LEVELS
        ],
    )


def _guests(picture: Picture) -> Page | None:
    items = []
    for guest in sorted(picture.menu.guests, key=lambda guest: (guest.seat is None, guest.seat)):
        standing = {
            "host": guest.id == picture.view.host,
            "audience": guest.seat is None,
            "away": not guest.connected,
        }
        value = ", ".join(word for word, holds in standing.items() if holds)
        row = Row(guest.name, value, seat=guest.seat, opens=True)
        items.append(Item(row, Open(partial(_guest, guest.id)), "Type to find a name."))
    return Page("Guests", items, searchable=True) if items else None


def _guest(player: str, picture: Picture) -> Page | None:
    guest = next((guest for guest in picture.menu.guests if guest.id == player), None)
    if guest is None:
        return None
    rename = Ask(
        f"A new name for {guest.name}",
        "Type it and press Enter.",
        lambda name: {"type": "rename", "player": player, "name": name},
        guest.seat,
    )
    remove = confirmed(
        "Remove",
        f"Remove {guest.name}?",
        "They lose their place and their score.",
        Send({"type": "remove", "player": player}, "back"),
        lambda later: any(listed.id == player for listed in later.menu.guests),
    )
    return Page(guest.name, [Item(Row("Rename"), rename, "The TV shows the new name."), remove])


def _scores(picture: Picture) -> Page | None:
    view = picture.view
    items = [
        Item(
            Row(player.name, money(player.total, view.unit), seat=seat),
            Ask(f"Add to {player.name}'s total", _AMOUNT_NOTE, partial(_adjust, seat), seat),
            "Changes the total, not this round's points.",
        )
        for seat, player in enumerate(view.players)
        if player.status != "vacant"
    ]
    return Page("Adjust a score", items) if items else None


def _adjust(seat: int, typed: str) -> Command | str:
    amount = re.sub(r"[ $]|[,.](?=\d{3})", "", typed)
    if not re.fullmatch(r"[+-]?\d+", amount):
        return _AMOUNT_NOTE
    return {"type": "adjust", "seat": seat, "amount": int(amount)}
