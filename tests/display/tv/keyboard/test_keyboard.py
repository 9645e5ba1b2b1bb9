"""Real pygame events in, and real pixels out."""

import pygame
import pytest

from display.tv.backend import Signage
from display.tv.director import Director
from display.tv.keyboard import Keyboard
from display.tv.keyboard.drawing import draw_overlay
from display.tv.keyboard.keys import Key
from display.tv.paint.canvas import Canvas
from tests.display.tv.keyboard.desk import Desk, pack

SIZES = [(1280, 720), (1920, 1080), (3840, 2160), (1024, 768), (2560, 1080)]
WIDEST = "W" * 16


def key(code, unicode="", mod=0):
    return pygame.Event(pygame.KEYDOWN, key=code, unicode=unicode, mod=mod)


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)


def test_a_character_acts_once_as_text_and_its_key_is_kept_from_the_window():
    desk = Desk()
    keyboard = Keyboard(desk)
    assert not keyboard.handle(key(pygame.K_m, "m"))
    events = [key(pygame.K_SPACE, " "), text(" "), key(pygame.K_m, "M"), text("M")]
    events += [key(pygame.K_a), text("á"), text("李\x00明"), key(pygame.K_KP_ENTER, "\r")]
    assert all(map(keyboard.handle, events))
    assert desk.names == ["Má李明"]


def test_function_keys_and_alt_tab_are_never_taken():
    keyboard = Keyboard(Desk())
    assert not keyboard.handle(key(pygame.K_TAB, "\t", pygame.KMOD_LALT))
    assert not keyboard.visible
    assert keyboard.handle(key(pygame.K_TAB, "\t"))
    assert keyboard.visible
    assert not any(keyboard.handle(key(code)) for code in (pygame.K_F1, pygame.K_F3, pygame.K_F11))


def test_the_hint_is_one_line():
    desk = Desk().start("Ann")
    assert Keyboard(desk).hint(desk.picture()) == "Space spin · Enter solve · 0 pass · Tab menu"


def overlays():
    desk = Desk(puzzles=pack("ZAŻÓŁĆ GĘŚLĄ JAŹŃ", "pl")).start(WIDEST)
    for number in range(40):
        desk.room.join(f"{WIDEST[2:]}{number:02}")
    desk.room.send(desk.room.new_client(), "claim", name=f"{WIDEST[2:]}07")
    for presses in ("t", [Key.ENTER, "W" * 120], [Key.LEFT], [Key.TAB], [Key.UP]):
        desk.press(*presses)
        yield desk.overlay
    for label in ("Guests", WIDEST, "Rename"):
        desk.choose(label)
        yield desk.overlay
    desk.press(Key.TAB, Key.ESCAPE, Key.ESCAPE)
    desk.play(" ")
    desk.press(Key.RIGHT)
    yield desk.overlay


@pytest.mark.parametrize("size", SIZES)
def test_everything_solid_stays_inside_the_safe_area(size):
    for overlay in overlays():
        canvas = Canvas(size)
        draw_overlay(canvas, overlay)
        safe = pygame.Rect([canvas.px(units) for units in canvas.safe]).inflate(4, 4)
        solid = [sprite for sprite in canvas.sprites if sprite.alpha == 255]
        inked = [s.image.get_bounding_rect(200).move(s.x, s.y) for s in solid]
        assert any(inked)
        assert all(safe.contains(rect) for rect in inked if rect)


@pytest.mark.parametrize("size", SIZES)
def test_solving_leaves_the_board_and_its_letters_in_sight(size):
    desk = Desk(puzzles=pack("A STITCH IN TIME SAVES NINE AND A HALF")).start("Ann")
    keyboard = Keyboard(desk)
    surface = pygame.Surface(size, depth=32)
    Director().frame(surface, desk.picture(), Signage("http://tv/ABCD", "ABCD"), desk.now())
    before = surface.copy()
    for event in (key(pygame.K_RETURN), text("a stitch"), key(pygame.K_RIGHT)):
        keyboard.handle(event)
    keyboard.draw(surface, desk.picture())
    stage = pygame.Rect(0, 0, size[0], size[1] * 0.7)
    assert pixels(surface.subsurface(stage)) == pixels(before.subsurface(stage))
    assert pixels(surface) != pixels(before)


def pixels(surface):
    return hash(pygame.image.tobytes(surface, "RGB"))
