"""The commands that a sender may send now."""

from functools import cache, lru_cache

from engine.language.catalogue import PLACEHOLDER, Catalogue
from engine.protocol.offer import Offer, Section
from engine.room.command_table import COMMANDS, CommandType, not_offered
from engine.room.parts.state import RoomState
from engine.room.sender import Sender

_MOST_PRESSING = ("approve_owner", "deny_owner", "approve", "deny")


def offers(room: RoomState, sender: Sender) -> tuple[Offer, ...]:
    words = room.words
    made = (
        offer
        for command in _open_to(sender)
        if command.refusal(room, sender) is None
        for offer in command.forms(room, sender, _plain_offer(command.type, words))
    )
    # Someone who asks for their place is locked out until they have an answer, so they come first.
    return tuple(sorted(made, key=lambda offer: offer.type not in _MOST_PRESSING))


@lru_cache(maxsize=256)
def _open_to(sender: Sender) -> list[CommandType]:
    """In the order of the menu."""
    commands = (c for c in COMMANDS.values() if c.forms is not not_offered and c.is_open_to(sender))
    return sorted(
        commands, key=lambda command: (list(Section).index(command.section), command.rank)
    )


@cache
def _plain_offer(type: str, words: Catalogue) -> Offer:
    def say(key: str) -> str:
        """An entry with arguments is left for the command's own forms to fill in."""
        is_ready = key in words and not PLACEHOLDER.search(words.entries[key][0])
        return words.say(key) if is_ready else ""

    command = COMMANDS[type]
    return Offer(
        type,
        say(f"command.{type}"),
        (),
        type,
        command.section,
        command.place,
        say(f"command.{type}.note"),
        say(f"command.{type}.confirm") or None,
        command.aim,
        command.when,
    )
