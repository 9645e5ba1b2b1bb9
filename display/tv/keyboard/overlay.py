"""What the keyboard has on screen, in words. Nothing here says where or how it is drawn."""

from dataclasses import dataclass

from display.tv.keyboard.line import TypedLine

Legend = tuple[tuple[str, str], ...]
"""Keys, each with what it does."""
FIRST_LETTER_NUMBER = 11
"""So that every letter of a secret `Picker` takes two keys."""


@dataclass(frozen=True)
class MenuRow:
    label: str
    value: str = ""
    note: str = ""
    """A second line."""
    mark: str = ""
    """A word that singles the row out."""
    shortcut: str = ""
    seat: int | None = None
    switch: bool | None = None
    ticked: bool | None = None
    """Among rows of which one is chosen."""
    stepped: bool = False
    """Left and Right change the value."""
    opens: bool = False
    grave: bool = False


@dataclass(frozen=True)
class MenuSheet:
    """A page of the menu."""

    title: str
    text: str
    rows: tuple[MenuRow, ...]
    selected: int | None
    note: str
    legend: Legend


@dataclass(frozen=True)
class TextBox:
    title: str
    line: TypedLine | None
    """None when there is nothing more to type."""
    note: str
    legend: Legend
    seat: int | None = None
    long: bool = False


@dataclass(frozen=True)
class Picker:
    """Letters to choose from, for a keyboard that does not have them."""

    letters: str
    selected: int | None
    """None when the choice is secret. Each letter is then shown with its number."""
    legend: Legend


@dataclass(frozen=True)
class Query:
    """A question for the host, or a keyboard player's prompt."""

    text: str
    legend: Legend
    more: str = ""
    """Says that others wait behind it, or whose it is."""


@dataclass(frozen=True)
class Instructions:
    """What the keyboard's players can do now."""

    title: str
    legend: Legend
    seat: int | None = None
    turn: bool = False
    """The game is waiting for a move, as opposed to letting them play along."""
    aside: Legend = ()


@dataclass(frozen=True)
class Overlay:
    sheet: MenuSheet | None = None
    entry: TextBox | None = None
    picker: Picker | None = None
    question: Query | None = None
    instructions: Instructions | None = None
    refusal: str | None = None
    receipt: str | None = None
