"""What to try when phones cannot get through."""

import math
from urllib.parse import urlsplit

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint.text import Style
from display.tv.widgets import margins

_HEADING = 60


def trouble(frame: Frame) -> tuple[str, tuple[str, ...]] | None:
    """A heading and what to try, if phones seem unable to join."""
    signage, say = frame.signage, frame.say
    if signage.tunnel_help:
        return signage.tunnel_help[0], signage.tunnel_help[1:]
    if not (signage.nobody_came and signage.has_network):
        return None
    return say("tv.help_heading"), (
        say("tv.help_same_wifi"),
        say("tv.help_internet", command=say("command.go_online")),
        say("tv.help_firewall", port=str(urlsplit(signage.join_url).port or 80)),
        say("tv.help_address"),
    )


def checklist(frame: Frame, box: FRect, heading: str, lines: tuple[str, ...]) -> None:
    canvas, theme = frame.canvas, frame.theme
    margins.card(frame, box, theme.orange)
    inside, is_tall = box.inflate(-56, -28), box.h > box.w
    style = Style(42 if is_tall else 35, None, "Medium", theme.gold)
    head = FRect(inside.topleft, (inside.w, _HEADING * (1 + is_tall)))
    canvas.paragraph(heading, head, Style(48, theme.gold), "left")
    # Each line's share of the height follows its rows, so that all come out about one size.
    shares = [0.3 + math.ceil(canvas.width(words, style) / (inside.w - 60)) for words in lines]
    top = head.bottom
    for words, share in zip(lines, shares, strict=True):
        row = FRect(inside.x + 30, top, inside.w - 30, (inside.h - head.h) * share / sum(shares))
        canvas.icon("diamond", (inside.x + 8, row.centery), 14, theme.gold)
        canvas.paragraph(words, row, style, "left")
        top = row.bottom
