"""What frames a scene: its top and bottom lines, and the front of the stage."""

from collections.abc import Iterator

from pygame import FRect, Surface

from assets.theme import Colour, Theme, mix
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import chips, lettering
from engine.game.events import Kind
from engine.game.who import Who
from engine.protocol.view import Phase
from engine.rules.traits import RoundStyle

HEADER, FOOTER = 72, 38
_FOR_EVERYONE = (RoundStyle.ALL_PLAY, RoundStyle.BLUFF, RoundStyle.RACE)
_SIDE = 0.21
"""The share of the header that the round's title takes, and the room's code."""


def small(frame: Frame) -> Style:
    return Style(30, frame.theme.mist, "Medium")


@steady
def header(frame: Frame, heading: str = "") -> None:
    canvas, area, theme = frame.canvas, frame.area, frame.theme
    side = FRect(area.x, area.y, area.w * _SIDE - 16, HEADER)
    title = side.copy()
    if heading:  # A short one leaves the title more room.
        middle = canvas.width(heading.upper(), Style(HEADER, weight="Black"), HEADER)
        title.w = max(side.w, (area.w - middle) / 2 - 60)
    colour = theme.orange if frame.view.last_round else theme.mist
    canvas.paragraph(frame.view.title, title, Style(42, colour), "left")
    side.right = area.right
    code = canvas.text(frame.signage.room, side, Style(42, theme.gold, "ExtraBold"), "right")
    side.w -= code.w + 10
    canvas.text(frame.say("tv.room"), side, Style(42, theme.mist, "Medium"), "right")
    lettering.headline(canvas, heading.upper(), heading_box(frame))


def heading_box(frame: Frame) -> FRect:
    area = frame.area
    return FRect(area.x + area.w * _SIDE, area.y, area.w * (1 - 2 * _SIDE), HEADER)


def card(frame: Frame, box: FRect, edge: Colour | None = None) -> None:
    """The dark panel behind lists, notes and the like."""
    theme = frame.theme
    frame.canvas.panel(box, theme.panel, theme.stage, edge=edge or theme.panel_edge)


@steady
def floor(frame: Frame, top: float) -> None:
    """The front of the stage, from edge to edge."""
    canvas = frame.canvas
    size = canvas.size[0], max(canvas.size[1] - canvas.px(top), 1)
    image = _floor(size, canvas.px(4), frame.theme)
    canvas.place(image, (canvas.bounds.centerx, (top + canvas.bounds.h) / 2), fringe=0)


@kept
def _floor(size: tuple[int, int], lip: int, theme: Theme) -> Surface:
    lit = theme.night if theme.large_print else mix(theme.footlight, theme.spotlight, 0.35)
    image = shapes.gradient(size, lit, mix(lit, theme.night, 0.6), theme.night)
    image.fill(mix(theme.footlight, theme.orange, 0.45), (0, 0, size[0], lip))
    return image


@steady
def footer(frame: Frame) -> None:
    """At the right, what the room is doing. At the left a standing problem, or else the keys."""
    canvas, area, theme = frame.canvas, frame.area, frame.theme
    box = FRect(area.x, area.bottom - FOOTER, area.w, FOOTER)
    warning = frame.signage.warning
    for icon, words, colour in _signs(frame):
        style = Style(30, colour)
        box.w -= chips.labelled(canvas, icon, words, box, style, colour, "right").w + 32
    if warning:
        canvas.text(warning, box, Style(30, theme.orange), "left")
    elif canvas.width(frame.hint, small(frame)) * 0.8 < box.w:
        canvas.text(frame.hint, box, small(frame), "left")


def _signs(frame: Frame) -> Iterator[tuple[str, str, Colour]]:
    view, theme = frame.view, frame.theme
    if view.answers_seen:
        yield "eye", frame.say("tv.answers_seen"), theme.orange
    all_play = view.style in _FOR_EVERYONE or view.who == Who.EVERYONE or not view.podiums
    if view.phase != Phase.PLAYING or all_play or frame.signage.warning:
        return
    if view.audience.count:
        yield "crowd", frame.say("tv.in_audience", count=view.audience.count), theme.mist
    if view.audience.locked_in and not frame.beat(Kind.STANDINGS):
        yield "lock", frame.say("tv.locked_in", count=view.audience.locked_in), theme.gold
    if view.picking and view.crowd.picked:
        yield "tick", frame.say("tv.picked_along", count=view.crowd.picked), theme.gold
