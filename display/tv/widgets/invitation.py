"""The QR code, and the address to type instead."""

import re
from urllib.parse import parse_qs, urlsplit

import pygame
import qrcode
from pygame import FRect, Surface

from assets.theme import BLACK, WHITE
from display.tv.backend import Reach, Signage
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.store import kept
from display.tv.paint.text import Style
from display.tv.steady import steady
from display.tv.widgets import advice, margins

_QUIET_MODULES = 4
_HEAD, _FOOT = 0.19, 0.31
HEIGHT = 1 + _HEAD + _FOOT
"""As a multiple of the width."""
_BREAK = re.compile(r"(?=[-./])")
"""A line of an address ends before these, so that nobody takes a hyphen for the TV's own."""


def is_offline(signage: Signage) -> bool:
    return not signage.has_network and signage.reach != Reach.PUBLIC


@steady
def draw(frame: Frame, box: FRect) -> None:
    """Fills the width of the box, from its top. There is a code only if scanning it would work."""
    canvas, theme, signage, say, side = frame.canvas, frame.theme, frame.signage, frame.say, box.w
    card = FRect(box.x, box.y + side * _HEAD, side, side)
    if signage.reach == Reach.CONNECTING:
        margins.card(frame, card, theme.gold)
        canvas.paragraph(say("tv.connecting"), card.inflate(-64, -64), Style(side * 0.11))
        return
    if is_offline(signage):
        tips = say("tv.offline_join"), say("tv.offline_hotspot"), say("tv.offline_keyboard")
        advice.checklist(frame, box, say("tv.offline_heading"), tips)
        return
    head = FRect(box.x, box.y, side, side * _HEAD - 4)
    if signage.reach == Reach.DROPPED:
        canvas.paragraph(say("tv.scan_nearby"), head, Style(side * 0.066, theme.orange))
    else:
        canvas.text(say("tv.scan"), head, Style(side * 0.11, weight="ExtraBold"))
    canvas.glow(card, theme.gold, side * 0.07)
    canvas.place(_code(signage.join_url, canvas.px(side)), card.center)
    _address(frame, FRect(box.x, card.bottom + 6, side, side * _FOOT - 6))


def _address(frame: Frame, box: FRect) -> None:
    """The bare address leads to the room, or to a form that asks for the key."""
    canvas, theme, url = frame.canvas, frame.theme, urlsplit(frame.signage.join_url)
    address = url.netloc + url.path.rpartition("/")[0]
    key = parse_qs(url.query).get("key", [""])[0]
    top = FRect(box.topleft, (box.w, box.h * 0.64 if key else box.h - 74))
    style = Style(62, theme.gold, "ExtraBold")
    is_long = canvas.width(address, style._replace(size=36)) > box.w and top.h >= 72
    lines = _halves(address) if is_long else [address]
    pitch = top.h / len(lines)
    widest = max(canvas.width(line, style) for line in lines)
    style = style._replace(size=max(style.size * min(box.w / widest, 1) - 1, 30))
    for index, line in enumerate(lines):
        canvas.text(line, FRect(top.x, top.y + index * pitch, top.w, pitch), style)
    foot = FRect(top.bottomleft, (box.w, box.h - top.h))
    if key:
        canvas.text(frame.say("tv.key", key=key), foot, Style(52, weight="ExtraBold"))
    else:
        words = frame.say("tv.scan_note", room=frame.signage.room)
        canvas.paragraph(words, foot, Style(34, theme.mist, "Medium"))


def _halves(address: str) -> list[str]:
    middle = len(address) // 2
    breaks = (found.start() for found in _BREAK.finditer(address))
    at = min(
        (at for at in breaks if abs(at - middle) < middle / 2),
        key=lambda at: abs(at - middle),
        default=middle,
    )
    return [address[:at], address[at:]]


@kept
def _code(url: str, side: int) -> Surface:
    # A fixed mask saves trying all eight, which is most of the time that encoding takes.
    encoder = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=0, mask_pattern=2)
    encoder.add_data(url)
    matrix = encoder.get_matrix()
    module = max(side // (len(matrix) + 2 * _QUIET_MODULES), 1)
    margin = (side - module * len(matrix)) // 2
    image = shapes.clear((side, side))
    image.fill(WHITE)
    for row, cells in enumerate(matrix):
        for column, dark in enumerate(cells):
            if dark:
                place = pygame.Rect(margin + column * module, margin + row * module, module, module)
                image.fill(BLACK, place)
    return shapes.round_corners(image, side // 22)
