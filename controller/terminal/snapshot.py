"""What a guest knows at one time, read from the board's JSON and made safe to print."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self, TypeVar

import msgspec
from msgspec.structs import replace

from controller.menu.moves import giving_up, open_moves, sole_move
from controller.menu.offers import Menu
from controller.session import Json
from engine.errors import SetupError
from engine.language.bundled import ENGLISH, PSEUDO, catalogue, languages
from engine.language.catalogue import Catalogue
from engine.protocol.offer import Offer, OpenMove
from engine.protocol.private import You
from engine.protocol.show import Show
from engine.protocol.view import View

T = TypeVar("T")
_JOINERS = "\u200c\u200d"
"""Persian names and emoji need them, and a terminal obeys neither."""


@dataclass(frozen=True)
class Snapshot:
    view: View
    you: You
    show: Show = field(default_factory=Show)

    @classmethod
    def of(cls, state: Json, you: Json, show: Json | None = None) -> Self:
        offers = tuple(_known_offers(you.get("offers") or ()))
        guest = replace(_read(you | {"offers": ()}, You), offers=offers)
        view = _read(state, View)
        if guest.question != view.question:  # The state comes a moment before their own choices.
            guest = replace(guest, choices=(), answer=None)
        return cls(view, guest, _read(show or {}, Show))

    @property
    def words(self) -> Catalogue:
        """The room's language, if this installation has it."""
        code = self.view.settings.language
        return catalogue(code if code in (*languages(), PSEUDO) else ENGLISH)

    @property
    def moves(self) -> dict[str, OpenMove]:
        """Those on which the game is waiting for this guest, by type."""
        return {move.type: move for move in open_moves(self.view, self.you)}

    @property
    def sole_move(self) -> OpenMove | None:
        return sole_move(self.moves.values())

    @property
    def menu(self) -> Menu:
        say = self.words.say
        give_up = giving_up(say("terminal.give_up"), say("terminal.give_up.confirm"))
        guests = self.you.menu.guests if self.you.menu else ()
        return Menu(self.view, self.words, (*self.you.offers, give_up), guests)

    @property
    def playing_out(self) -> bool:
        """Whether the TV is showing something, and will go on by itself."""
        view = self.view
        return bool(view.event and not (view.actions or view.paused or view.held))

    def money(self, amount: int) -> str:
        return self.words.money(amount, self.view.unit)


def harmless(value: Any) -> Any:
    """The same JSON value, without any character that a terminal would obey."""
    match value:
        case str() if not value.isprintable():
            return "".join(filter(_is_harmless, value))
        case list() | tuple():
            return list(map(harmless, value))
        case dict():
            return {harmless(key): harmless(item) for key, item in value.items()}
    return value


def _is_harmless(character: str) -> bool:
    """Python does not count a no-break space as printable, and French is full of them."""
    is_space = unicodedata.category(character) == "Zs"
    return character.isprintable() or is_space or character in _JOINERS


def _read(message: Json, kind: type[T]) -> T:
    try:
        return msgspec.convert(harmless(message), kind)
    except msgspec.ValidationError as error:
        raise SetupError(f"The board sent what this terminal cannot read: {error}.") from None


def _known_offers(offers: list[Json] | tuple[()]) -> Iterator[Offer]:
    """A later board may offer a kind of input that this terminal cannot ask for."""
    for offer in offers:
        with suppress(SetupError):
            yield _read(offer, Offer)
