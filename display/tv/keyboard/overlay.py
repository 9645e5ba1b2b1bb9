"""What the keyboard has on screen, in words. Nothing here says where or how it is drawn."""

from dataclasses import dataclass

Legend = tuple[tuple[str, str], ...]
"""Keys, each with what it does."""


@dataclass(frozen=True)
class Row:
    label: str
    value: str = ""
    seat: int | None = None
    switch: bool | None = None
    stepped: bool = False
    """Left and Right change the value."""
    opens: bool = False
    grave: bool = False


@dataclass(frozen=True)
class Sheet:
    """A page of the menu."""

    title: str
    rows: tuple[Row, ...]
    selected: int
    note: str
    legend: Legend


@dataclass(frozen=True)
class Entry:
    """A line being typed."""

    title: str
    text: str
    note: str
    legend: Legend
    seat: int | None = None
    long: bool = False


@dataclass(frozen=True)
class Picker:
    """Letters to choose from, for a keyboard that does not have them."""

    letters: str
    selected: int
    legend: Legend


@dataclass(frozen=True)
class Question:
    text: str
    legend: Legend


@dataclass(frozen=True)
class Overlay:
    sheet: Sheet | None = None
    entry: Entry | None = None
    picker: Picker | None = None
    question: Question | None = None
    refusal: str | None = None
