"""The QR code, and the address to type instead."""

from urllib.parse import urlsplit

import pygame
import qrcode
from pygame import FRect, Surface

from assets import theme
from display.tv.frame import Frame
from display.tv.paint import shapes
from display.tv.paint.store import kept
from display.tv.paint.text import Style

_QUIET_MODULES = 4
_HEAD, _ADDRESS, _FOOT = 0.15, 0.13, 0.09
HEIGHT = 1 + _HEAD + _ADDRESS + _FOOT
"""As a multiple of the width."""


def draw(frame: Frame, box: FRect) -> None:
    """Fills the width of the box, from its top."""
    canvas, signage, side = frame.canvas, frame.signage, box.w
    head = FRect(box.x, box.y, side, side * _HEAD)
    canvas.text("Scan to play", head.move(0, -side * 0.015), Style(side * 0.11, weight="ExtraBold"))
    card = FRect(box.x, head.bottom, side, side)
    canvas.glow(card, theme.GOLD, side * 0.07)
    canvas.place(_code(signage.join_url, canvas.px(side)), card.center)
    address = FRect(box.x, card.bottom + side * 0.02, side, side * (_ADDRESS - 0.02))
    canvas.text(urlsplit(signage.join_url).netloc, address, Style(60, theme.GOLD, "ExtraBold"))
    foot = FRect(box.x, address.bottom, side, max(side * _FOOT, 36))
    words = f"Same Wi-Fi · no app · room {signage.room}"
    canvas.text(words, foot, Style(max(side * 0.06, 30), theme.MIST, "Medium"))


@kept
def _code(url: str, side: int) -> Surface:
    # A fixed mask saves trying all eight, which is most of the time that encoding takes.
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=0, mask_pattern=2)
    code.add_data(url)
    matrix = code.get_matrix()
    module = max(side // (len(matrix) + 2 * _QUIET_MODULES), 1)
    margin = (side - module * len(matrix)) // 2
    image = shapes.clear((side, side))
    image.fill(theme.WHITE)
    for row, cells in enumerate(matrix):
        for column, dark in enumerate(cells):
            if dark:
                place = pygame.Rect(margin + column * module, margin + row * module, module, module)
                image.fill(theme.NIGHT, place)
    return shapes.round_corners(image, side // 22)
