"""What a move carries. The room checks it by these, and controllers draw it from them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from engine.errors import RefusedError
from engine.game.letters import Letters
from engine.game.state import Game
from engine.language.text import Text, t
from engine.words.puzzle import upper_in


@dataclass(frozen=True)
class Option:
    """Something that a guest may vote for."""

    id: str
    text: Text | str
    note: Text | None = None
    about: str | None = None
    """The guest whose name it bears."""


@dataclass(frozen=True)
class Letter:
    wanted: Letters
    field: ClassVar[str] = "letter"


@dataclass(frozen=True)
class Solution:
    field: ClassVar[str] = "text"


@dataclass(frozen=True)
class Writing:
    """A guest's own words, in upper case."""

    most: int
    check: Callable[[Game, str], None] = lambda game, text: None
    """Refuses, with the reason, what the round cannot use."""
    field: ClassVar[str] = "text"

    def read(self, game: Game, guest: str, typed: str) -> str:
        text = upper_in(game.round.puzzle.language, typed)
        if len(text) > self.most or not any(character.isalnum() for character in text):
            raise RefusedError("bad_answer", t("refusal.answer_length", most=self.most))
        self.check(game, text)
        return text


@dataclass(frozen=True)
class Choosing:
    options: Callable[[Game, str], tuple[Option, ...]]
    """What one guest is offered. Nobody else is sent it."""
    in_public: Callable[[Game], tuple[Option, ...]] | None = None
    """What is listed on the TV instead, if a guest's own options would give something away."""
    field: ClassVar[str] = "choice"

    def read(self, game: Game, guest: str, typed: str) -> str:
        if all(option.id != typed for option in self.options(game, guest)):
            raise RefusedError("bad_answer", t("refusal.no_such_choice"))
        return typed

    def read_in_public(self, game: Game, guest: str, typed: str) -> str:
        if not self.in_public or all(option.id != typed for option in self.in_public(game)):
            return self.read(game, guest, typed)
        if (card := game.round.card(typed)) and guest in card.authors:
            raise RefusedError("bad_answer", t("devices.not_your_own"))
        return typed


Asks = Letter | Solution | Writing | Choosing
