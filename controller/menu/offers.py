"""Sorts offers into a menu's pages and questions, and reads their inputs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from engine.language.catalogue import Catalogue
from engine.protocol.offer import Choice, Input, InputKind, Offer, Place, Section
from engine.protocol.private import Listed
from engine.protocol.view import View

_Listed = TypeVar("_Listed", Offer, Choice)


@dataclass(frozen=True)
class Menu:
    """What one person may do, as of one state."""

    view: View
    words: Catalogue
    offered: Sequence[Offer]
    guests: Sequence[Listed] = ()

    @property
    def offers(self) -> list[Offer]:
        """Those that can be sent just now."""
        return [o for o in self.offered if not o.when or getattr(self.view, o.when, False)]

    def find(self, key: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.key == key), None)

    def of_type(self, kind: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.type == kind), None)

    def placed(self, *places: Place) -> list[Offer]:
        return [offer for offer in self.offers if offer.place in places]

    def first_page(self) -> list[Offer]:
        """What has a button on a phone's own screen, then the game's section."""
        game = [o for o in self.placed(Place.MENU) if _is_on_first_page(o)]
        return [*self.placed(Place.MAIN), *self.placed(Place.SIDE), *game]

    def sections(self) -> dict[Section, list[Offer]]:
        """The other pages that have anything on them, in order."""
        offers = self.placed(Place.MAIN, Place.SIDE, Place.MENU)
        listed = [offer for offer in offers if not _is_on_first_page(offer)]
        pages = {section: [o for o in listed if o.section is section] for section in Section}
        return {section: offers for section, offers in pages.items() if offers}

    def questions(self) -> dict[str, list[Offer]]:
        """Each question that wants an answer now, with its answers."""
        questions: dict[str, list[Offer]] = {}
        for offer in self.placed(Place.QUESTION):
            questions.setdefault(offer.note, []).append(offer)
        return questions

    def aim(self, offer: Offer) -> dict[str, int]:
        """The field that says what a command is aimed at."""
        number = getattr(self.view, offer.aim or "", None)
        return {offer.aim: number} if offer.aim and isinstance(number, int) else {}

    def choices(self, field: Input) -> tuple[Choice, ...]:
        if field.kind is not InputKind.GUEST:
            return field.choices
        return tuple(
            Choice(guest.id, guest.name, detail=self._about(guest), seat=guest.seat)
            for guest in sorted(self.guests, key=lambda guest: (guest.seat is None, guest.seat))
            if guest.id not in field.excluded and (field.only is None or guest.id in field.only)
        )

    def _about(self, guest: Listed) -> str:
        away = "" if guest.connected else self.words.say("terminal.badge.away")
        points = self.words.number(guest.points) if guest.points else ""
        return " · ".join(filter(None, (away, points)))


def _is_on_first_page(offer: Offer) -> bool:
    return offer.section is Section.GAME and not offer.more


def split_more(rows: Sequence[_Listed]) -> tuple[list[_Listed], list[_Listed]]:
    """Those to show at first, and those behind More. A page never holds More alone."""
    usual = [row for row in rows if not row.more]
    return (usual, [row for row in rows if row.more]) if usual else (list(rows), [])


def asked(offer: Offer) -> list[Input]:
    """The inputs that a person fills in."""
    return [field for field in offer.inputs if field.kind is not InputKind.FIXED]


def is_grave(offer: Offer) -> bool:
    """Whether it asks first because it cannot be taken back. Going online only asks for consent."""
    return bool(offer.confirm) and offer.type != "go_online"


def setting(offer: Offer) -> Input | None:
    """The one input of an offer that only changes a present value."""
    fields = asked(offer)
    is_one = offer.section is Section.SETTINGS and len(fields) == 1
    return fields[0] if is_one and fields[0].value is not None else None


def fixed(offer: Offer) -> dict[str, object]:
    return {field.name: field.value for field in offer.inputs if field.kind is InputKind.FIXED}


def subject(offer: Offer) -> str:
    """What an offer is about, if its key is reused, as for one claim after another."""
    return offer.note if offer.place is Place.QUESTION or fixed(offer) else ""


def chosen(field: Input) -> tuple[int | str, ...]:
    """The present value of an input, as a list."""
    if field.value is None:
        return ()
    return field.value if isinstance(field.value, tuple) else (field.value,)


def labels(choices: Iterable[Choice], values: Iterable[int | str]) -> list[str]:
    known = {choice.value: choice.label for choice in choices}
    return [known.get(value, str(value)) for value in values]


def whole_number(typed: str) -> int | None:
    """An amount as people write it, such as -$1,500 or 1.500."""
    digits = re.sub(r"[\s$]|[,.](?=\d{3})", "", typed).replace("−", "-")
    return int(digits) if re.fullmatch(r"[+-]?\d{1,12}", digits) else None
