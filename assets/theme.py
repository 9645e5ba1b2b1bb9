"""The game's colours, as red, green and blue."""

Colour = tuple[int, int, int]


def _hex(digits: str) -> Colour:
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


STAGE = _hex("0d0b2b")
SPOTLIGHT = _hex("3b2a8f")
FOOTLIGHT = _hex("7a2682")
NIGHT = _hex("09071f")
PANEL = _hex("1d1850")
PANEL_EDGE = _hex("453b96")

GOLD = _hex("ffc94a")
BRASS = _hex("c07f16")
CREAM = _hex("fff8e7")
MIST = _hex("c9c2f5")
"""Text of the second rank."""
INK = _hex("15122e")
TEAL = _hex("14707f")
ALARM = _hex("ff5468")
ORANGE = _hex("ff9f4a")
WHITE = _hex("ffffff")
BLACK = _hex("000000")

SEAT_COLOURS = (_hex("ff6b7a"), _hex("4fd1ff"), _hex("7be08a"), _hex("c79bff"))
SEAT_SHAPES = ("circle", "triangle", "square", "diamond")
PARTY = (GOLD, SEAT_COLOURS[1], SEAT_COLOURS[0], SEAT_COLOURS[2], ORANGE, SEAT_COLOURS[3])
"""For wedges and confetti. Neighbours contrast."""


def mix(start: Colour, end: Colour, share: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
        round(start[2] + (end[2] - start[2]) * share),
    )
