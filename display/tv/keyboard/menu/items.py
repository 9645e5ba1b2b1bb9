"""What a page of the menu is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from display.tv.keyboard.keys import Command
from display.tv.keyboard.overlay import Row
from engine.protocol.picture import Picture


@dataclass(frozen=True)
class Send:
    command: Command
    then: Literal["stay", "back", "close"] = "close"


@dataclass(frozen=True)
class Open:
    page: Callable[[Picture], "Page | None"]
    """None once there is nothing left for the page to show."""


@dataclass(frozen=True)
class Ask:
    title: str
    note: str
    command: Callable[[str], Command | str]
    """Makes a command of what was typed, or says what is wrong with it."""
    seat: int | None = None
    again: Callable[[Picture], "Ask | None"] = lambda _: None
    """What to ask next."""


@dataclass(frozen=True)
class Refuse:
    reason: str


Action = Send | Open | Ask | Refuse | None
"""None goes back."""


@dataclass(frozen=True)
class Item:
    row: Row
    action: Action
    note: str = ""
    left: Send | None = None
    right: Send | None = None


@dataclass(frozen=True)
class Page:
    title: str
    items: list[Item]
    searchable: bool = False


def confirmed(
    label: str, question: str, note: str, send: Send, applies: Callable[[Picture], bool]
) -> Item:
    """An item that asks first, for as long as the question `applies`. The cursor starts on No, so
    a doubled Enter does no harm."""
    answers = [Item(Row("No, go back"), None, note), Item(Row(label, grave=True), send, note)]
    ask = Open(lambda picture: Page(question, answers) if applies(picture) else None)
    return Item(Row(label, grave=True, opens=True), ask, note)
