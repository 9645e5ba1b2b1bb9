"""How the game looks. A theme is one value, so another can be chosen while the game runs."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

Colour = tuple[int, int, int]
"""Red, green and blue."""

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SEAT_SHAPES = ("circle", "triangle", "square", "diamond")
"""So that nobody has to tell the seats apart by colour."""


@dataclass(frozen=True, eq=False)
class Theme:
    stage: Colour
    spotlight: Colour
    footlight: Colour
    night: Colour
    panel: Colour
    panel_edge: Colour
    gold: Colour
    brass: Colour
    cream: Colour
    """Text on a dark ground."""
    mist: Colour
    """Text of the second rank."""
    ink: Colour
    """Text on a light ground."""
    teal: Colour
    alarm: Colour
    orange: Colour
    seats: tuple[Colour, ...]
    least_text: float = 30
    """Smaller text is enlarged to this many stage units, where its box allows."""
    large_print: bool = False
    """Whether scenes give up ornament to make tiles and text larger."""

    @property
    def party(self) -> tuple[Colour, ...]:
        """For wedges and confetti. Neighbours contrast."""
        return self.gold, self.seats[1], self.seats[0], self.seats[2], self.orange, self.seats[3]

    def named(self, name: str) -> Colour:
        """A colour by the name of its field, as a wedge gives it."""
        colour: Colour = getattr(self, name)
        return colour


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )


def _hex(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


STANDARD = Theme(
    stage=_hex("0d0b2b"),
    spotlight=_hex("3b2a8f"),
    footlight=_hex("7a2682"),
    night=_hex("09071f"),
    panel=_hex("1d1850"),
    panel_edge=_hex("453b96"),
    gold=_hex("ffc94a"),
    brass=_hex("c07f16"),
    cream=_hex("fff8e7"),
    mist=_hex("c9c2f5"),
    ink=_hex("15122e"),
    teal=_hex("14707f"),
    alarm=_hex("ff5468"),
    orange=_hex("ff9f4a"),
    seats=(_hex("ff6b7a"), _hex("4fd1ff"), _hex("7be08a"), _hex("c79bff")),
)

LARGE_PRINT = replace(
    STANDARD,
    stage=BLACK,
    spotlight=_hex("14143c"),
    footlight=_hex("4a1260"),
    night=BLACK,
    panel=_hex("0c0c1c"),
    panel_edge=_hex("5454a0"),
    gold=_hex("ffe14a"),
    cream=WHITE,
    mist=_hex("f0f0ff"),
    ink=BLACK,
    teal=_hex("0a4650"),
    alarm=_hex("ff7a88"),
    orange=_hex("ffb066"),
    seats=(_hex("ff8f9a"), _hex("6fdcff"), _hex("8ff09c"), _hex("d7b5ff")),
    least_text=38,
    large_print=True,
)
"""High contrast, for poor eyesight or a washed-out projector."""


class Lighting(Enum):
    """The colours of the stage: floor, spotlight, footlight, night, panel, edge, tile and mist."""

    RED = "22040d 8f1230 a8501a 160208 480a1c 96384a 8a1830 f5d0c2"
    GREEN = "021a17 0a5f49 0e5a52 02110e 06332a 2a8570 0f5f56 bfeedd"
    BLUE = "04142e 0f4fa8 0d7f9c 020b1c 0a2858 2f66b4 14609a c2dcf8"


@cache
def lit(theme: Theme, lighting: Lighting) -> Theme:
    """The theme on a stage of another colour, which tells one kind of round from the next."""
    dimming = 0.6 if theme.large_print else 0
    stage, spotlight, footlight, night, panel, edge, tile, mist = map(_hex, lighting.value.split())
    return replace(
        theme,
        stage=mix(stage, BLACK, dimming),
        spotlight=mix(spotlight, BLACK, dimming),
        footlight=mix(footlight, BLACK, dimming),
        night=mix(night, BLACK, dimming),
        panel=mix(panel, BLACK, dimming),
        panel_edge=edge,
        teal=mix(tile, BLACK, dimming),
        mist=mix(mist, WHITE, dimming),
    )
