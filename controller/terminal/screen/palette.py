"""The TV's colours, as a terminal spells them."""

from rich.style import Style

from assets.theme import STANDARD, Colour


def _css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


GOLD, CREAM, INK, TEAL, ALARM, MIST, STAGE = (
    _css(STANDARD.named(name))
    for name in ("gold", "cream", "ink", "teal", "alarm", "mist", "stage")
)
SEATS = tuple(zip(map(_css, STANDARD.seats), "●▲■◆", strict=True))
BACKDROP = Style(color=CREAM, bgcolor=STAGE)
ENTRY_STYLE = f"bold {CREAM} bg:{_css(STANDARD.panel)}"
"""For the line to type on, as prompt-toolkit spells it."""
