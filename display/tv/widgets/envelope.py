"""The bonus round's hidden prize: sealed beside the podiums, then opened centre stage."""

import pygame
from pygame import FRect, Surface, Vector2

from assets.theme import Theme, mix
from display.tv.frame import Frame
from display.tv.paint import easing, shapes
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import confetti, lettering
from engine.game.events import Kind
from engine.protocol.picture import Beat

_SHAPE = 0.6
_FLIGHT = (0.4, 0.55)
"""The part of its beat in which it comes forward. Until then the phrase is left to be read."""
_UNSEALING = (0.92, 1)
"""The flap lifts as that beat ends, since the next tells the prize to the phones at once."""
_FLAP_STEPS = 6


def draw(frame: Frame, home: FRect, stage: FRect) -> None:
    canvas, theme = frame.canvas, frame.theme
    opened = frame.beat(Kind.BONUS_WON, Kind.BONUS_LOST)
    coming = frame.beat(Kind.ENVELOPE)
    forward = 1 if opened else easing.smooth(frame.motion(coming, *_FLIGHT)) if coming else 0
    small = FRect(0, 0, 1000, 1000 * _SHAPE).fit(home)
    if not forward:
        _sealed(frame, small)
        return
    height = max(stage.h * 0.62, 300)
    large = FRect(0, 0, height / _SHAPE, height)
    large.midbottom = stage.centerx, stage.bottom - 20
    canvas.panel(stage, theme.night, opacity=0.85 * forward)
    if opened:
        # This confetti falls in front of the words, which large print must keep clear.
        if opened.event.kind == Kind.BONUS_WON and not theme.large_print:
            confetti.burst(frame, opened.started, opened.seconds, theme.party)
        _open(frame, large, -_FLAP_STEPS, opened)
    elif coming and (lifted := frame.motion(coming, *_UNSEALING)):
        _open(frame, large, round(_FLAP_STEPS * (1 - 2 * lifted)))
    elif coming:
        box = easing.box_between(small, large, forward)
        tremble = 10 * easing.shake(1 - frame.motion(coming, _FLIGHT[1], _UNSEALING[0]))
        dx, dy = Vector2(box.center) - large.center
        with canvas.group(dx + tremble, dy, zoom=box.w / large.w, about=large.center):
            _sealed(frame, large)


def _sealed(frame: Frame, box: FRect) -> None:
    canvas, theme = frame.canvas, frame.theme
    size = canvas.px(box.w), canvas.px(box.h)
    canvas.glow(box, theme.gold, box.h / 5, 8)
    canvas.place(_pocket(size, theme), box.center)
    canvas.place(_flap(size, _FLAP_STEPS, theme), box.midtop)
    seal = FRect(box.centerx, box.y + box.h * 0.56, 0, 0).inflate(box.h * 0.44, box.h * 0.44)
    canvas.icon("circle", seal.center, seal.w, mix(theme.alarm, theme.ink, 0.35))
    canvas.icon("star", seal.center, seal.w * 0.58, theme.gold)


def _open(frame: Frame, box: FRect, lean: int, told: Beat | None = None) -> None:
    """The card is blank, and stays inside, until the beat that has `told` the prize."""
    canvas, theme = frame.canvas, frame.theme
    size = canvas.px(box.w), canvas.px(box.h)
    canvas.panel(box, mix(theme.brass, theme.ink, 0.4), radius=0)
    if lean < 0:
        canvas.place(_flap(size, lean, theme), box.midtop)
    card = FRect(box.x + 16, box.y + 6, box.w - 32, box.h - 12)
    risen = easing.overshoot(frame.motion(told, 0, 0.06)) if told else 0
    with canvas.group(dy=-box.h * 0.46 * risen):
        canvas.panel(card, theme.cream, radius=14, edge=theme.gold, edge_width=6)
        if told:
            note = FRect(card.x + 20, card.y + 12, card.w - 40, box.h * 0.14)
            canvas.text(frame.say("tv.hidden_prize"), note, Style(44, theme.ink))
            prize = FRect(note.bottomleft, (note.w, box.h * 0.44))
            lettering.number(canvas, frame.money(told.event.amount), prize, theme.ink, "centre")
    canvas.place(_pocket(size, theme), box.center)
    if lean > 0:
        canvas.place(_flap(size, lean, theme), box.midtop)


@kept
def _pocket(size: tuple[int, int], theme: Theme) -> Surface:
    """The front, with a notch through which the card shows."""
    width, height = 2 * size[0], 2 * size[1]
    sheet = shapes.clear((width, height), theme.gold)
    notch, low = (width / 2, height * 0.5), ((width, height), (0, height))
    pygame.draw.polygon(
        sheet, mix(theme.gold, theme.brass, 0.45), [(0, 0), notch, (width, 0), *low]
    )
    pygame.draw.polygon(sheet, mix(theme.gold, theme.brass, 0.2), [notch, *low])
    return pygame.transform.smoothscale(sheet, size)


@kept
def _flap(size: tuple[int, int], lean: int, theme: Theme) -> Surface:
    """With its hinge across the middle of the image. It points up when `lean` is negative."""
    fineness = 2 if abs(lean) == _FLAP_STEPS else 1  # A moving flap hides its rough edges.
    width, reach = fineness * size[0], round(size[1] * 0.62) * fineness
    sheet = shapes.clear((width, 2 * reach), theme.gold)
    tip = width / 2, reach * (1 + lean / _FLAP_STEPS * (1 if lean > 0 else 0.7))
    pygame.draw.polygon(
        sheet, theme.gold if lean > 0 else theme.brass, [(0, reach), (width, reach), tip]
    )
    return pygame.transform.smoothscale_by(sheet, 0.5) if fineness > 1 else sheet
