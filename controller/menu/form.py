"""An offer that someone has chosen, on its way to becoming a command."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from controller.menu.offers import Menu, asked, fixed, labels
from engine.protocol.offer import Input, InputKind, Offer, Value


@dataclass(frozen=True)
class Form:
    """It keeps the aim that it began with, so it cannot land on a later turn, puzzle or game."""

    offer: Offer
    aim: Mapping[str, int]
    values: Mapping[str, Value] = field(default_factory=dict)
    confirmed: bool = False

    @classmethod
    def begin(cls, offer: Offer, menu: Menu) -> Self:
        return cls(offer, menu.aim(offer))

    def renewed(self, menu: Menu) -> Self | None:
        """The form as the room now offers it. None once the offer, its aim or its guest is gone."""
        offer = menu.find(self.offer.key)
        if offer is None or menu.aim(offer) != self.aim or fixed(offer) != fixed(self.offer):
            return None
        for given in offer.inputs:
            guest = self.values.get(given.name) if given.kind is InputKind.GUEST else None
            if guest and all(choice.value != guest for choice in menu.choices(given)):
                return None
        return replace(self, offer=offer)

    @property
    def asking(self) -> Input | None:
        """The next input to fill in."""
        return next((given for given in asked(self.offer) if given.name not in self.values), None)

    @property
    def ready(self) -> bool:
        return self.asking is None and (self.confirmed or not self.offer.confirm)

    def answered(self, value: Value) -> Self:
        assert self.asking
        return replace(self, values={**self.values, self.asking.name: value})

    def confirm(self) -> Self:
        return replace(self, confirmed=True)

    def trail(self, menu: Menu) -> list[str]:
        """The offer's label, and the answers so far in words."""
        trail = [self.offer.label]
        for given in asked(self.offer):
            value = self.values.get(given.name)
            if isinstance(value, int | str) and not isinstance(value, bool):
                trail += labels(menu.choices(given), [value])
        return trail

    def command(self) -> dict[str, object]:
        return {"type": self.offer.type, **fixed(self.offer), **self.values, **self.aim}
