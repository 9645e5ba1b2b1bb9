"""Who has joined: all together, or team by team."""

import pygame
from pygame import FRect, Surface

from assets.theme import WHITE, Colour, mix
from display.tv.frame import Frame
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.widgets import gathering, margins, podiums, portraits
from engine.protocol.picture import Named

_GAP, _BANNER, _INVITATION = 14, 60, 80
_AWAITED = (0, 1, 4)
"""The faces whose shadows stand in an empty lobby."""


def draw(frame: Frame, box: FRect) -> None:
    view, guests = frame.view, frame.picture.guests
    if view.settings.teams:
        teams = podiums.seated(view)
        pitch = (box.w + _GAP) / max(len(teams), 1)
        for place, (seat, player) in enumerate(teams):
            column = FRect(box.x + place * pitch, box.y, pitch - _GAP, box.h)
            _team(frame, column, seat, portraits.of_player(seat, player))
    elif guests:
        gathering.draw(frame, box, guests, show_seats=view.podiums)
    else:
        _nobody(frame, box)


def _team(frame: Frame, box: FRect, seat: int, team: Named) -> None:
    canvas, ink, colour = frame.canvas, frame.theme.ink, frame.theme.seats[seat]
    margins.card(frame, box, colour)
    banner = FRect(box.topleft, (box.w, _BANNER))
    canvas.panel(banner, mix(colour, WHITE, 0.3), colour, colour)
    style = Style(40, ink, "ExtraBold")
    portraits.with_name(canvas, team, banner.inflate(-24, -8), style, "centre", ink)
    members = tuple(guest for guest in frame.picture.guests if guest.seat == seat)
    room = FRect(banner.bottomleft, (box.w, box.h - _BANNER))
    gathering.draw(frame, room.inflate(-16, -24), members)


def _nobody(frame: Frame, box: FRect) -> None:
    canvas, theme = frame.canvas, frame.theme
    size = min(box.h - _INVITATION, 210)
    top = box.centery - (size + _INVITATION) / 2
    for place, face in enumerate(_AWAITED, -1):
        centre = box.centerx + place * size * 1.15, top + size / 2
        canvas.place(_shadow(face, canvas.px(size), theme.panel_edge), centre)
    words = FRect(box.x, top + size, box.w, _INVITATION)
    canvas.text(frame.say("tv.nobody_yet"), words, Style(52, theme.mist))


@kept
def _shadow(face: int, pixels: int, colour: Colour) -> Surface:
    shadow = portraits.image(face, pixels).copy()
    shadow.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    shadow.fill(colour, special_flags=pygame.BLEND_RGB_MIN)
    return shadow
