"""What a page of the menu is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from controller.menu.form import Form
from controller.menu.moves import giving_up
from controller.menu.offers import Menu
from display.tv.keyboard.overlay import MenuRow
from engine.protocol.picture import Picture

Source = Callable[[Picture], "MenuPage | Ask | None"]
"""Gives a page as it is now, or None once there is nothing left for it to show."""


@dataclass(frozen=True)
class Open:
    source: Source
    replaces: bool = False
    """It takes the place of the page on top, and keeps its cursor."""


@dataclass(frozen=True)
class Fill:
    """Goes on with a form: asks what it still lacks, or sends it."""

    form: Form
    stays: bool = False


@dataclass(frozen=True)
class Do:
    """Something that the TV does for itself."""

    act: Callable[[], object]
    closes: bool = False
    receipt: str = ""


Action = Open | Fill | Do | None
"""None goes back."""


@dataclass(frozen=True)
class Item:
    key: object
    """What the cursor holds on to."""
    row: MenuRow
    action: Action
    note: str = ""
    left: Action = None
    right: Action = None


@dataclass(frozen=True)
class MenuPage:
    title: str
    items: list[Item]
    text: str = ""
    searchable: bool = False


@dataclass(frozen=True)
class Ask:
    title: str
    note: str
    answer: Callable[[str], Action | str] | None
    """Makes an action of what was typed, or says what is wrong with it. None takes no typing."""
    longest: int = 0
    start: str = ""
    numeric: bool = False
    seat: int | None = None


def more_item(action: Open, picture: Picture) -> Item:
    return Item("more", MenuRow(picture.words.say("keyboard.menu.more"), opens=True), action)


def menu_of(picture: Picture) -> Menu:
    say = picture.words.say
    give_up = giving_up(say("keyboard.give_up.label"), say("keyboard.give_up.confirm"))
    return Menu(picture.view, picture.words, (*picture.offers, give_up), picture.menu.guests)
