"""A command that someone may send now, described so that any front end can draw it.

`docs/protocol.md` describes each field. A field that has its default is left off the wire.
"""

from enum import StrEnum, auto

from msgspec import Struct

Value = bool | int | str | tuple[str, ...]


class Section(StrEnum):
    """A page of the menu, in order. Its title is `section.NAME` in the catalogue."""

    GAME = auto()
    SETTINGS = auto()
    GUESTS = auto()
    YOU = auto()


class Place(StrEnum):
    """Where an offer is drawn. All but the last are in the menu too."""

    MENU = auto()
    MAIN = auto()
    SIDE = auto()
    QUESTION = auto()
    CUSTOM = auto()


class InputKind(StrEnum):
    FIXED = auto()
    TEXT = auto()
    NUMBER = auto()
    SWITCH = auto()
    CHOICE = auto()
    CHOICES = auto()
    GUEST = auto()
    LETTER = auto()
    SOLUTION = auto()


class Choice(Struct, frozen=True, omit_defaults=True):
    value: int | str
    label: str
    note: str = ""
    detail: str = ""
    seat: int | None = None
    suggested: bool = False
    more: bool = False


class Input(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: InputKind
    label: str = ""
    value: Value | None = None
    choices: tuple[Choice, ...] = ()
    least: int | None = None
    most: int | None = None
    only: tuple[str, ...] | None = None
    excluded: tuple[str, ...] = ()
    letters: str = ""


class OpenMove(Struct, frozen=True, omit_defaults=True):
    """A move that the game is waiting for."""

    type: str
    label: str
    input: Input | None = None


class Offer(Struct, frozen=True, omit_defaults=True):
    type: str
    label: str
    inputs: tuple[Input, ...]
    key: str
    section: Section
    place: Place
    note: str = ""
    confirm: str | None = None
    aim: str | None = None
    when: str | None = None
    seat: int | None = None
    more: bool = False
