"""The TV's colours, as a terminal spells them."""

from rich.style import Style

from assets import theme


def _css(colour: theme.Colour) -> str:
    return "#" + bytes(colour).hex()


GOLD, CREAM, INK, TEAL, ALARM, MIST, STAGE = map(
    _css, (theme.GOLD, theme.CREAM, theme.INK, theme.TEAL, theme.ALARM, theme.MIST, theme.STAGE)
)
SEATS = tuple(zip(map(_css, theme.SEAT_COLOURS), "●▲■◆", strict=True))
BACKDROP = Style(color=CREAM, bgcolor=STAGE)
ENTRY_STYLE = f"bold {CREAM} bg:{_css(theme.PANEL)}"
"""For the line to type on, as prompt-toolkit spells it."""
