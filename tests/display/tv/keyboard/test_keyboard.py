"""Real pygame events in, and real pixels out."""

import pygame
import pytest

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.director import Director
from display.tv.keyboard import Keyboard
from display.tv.keyboard.drawing import draw_overlay
from display.tv.keyboard.keys import Key
from display.tv.paint import text as lettering
from display.tv.paint.canvas import Canvas
from engine.language.bundled import PSEUDO
from tests.controller.menu.samples import untranslated
from tests.display.tv.keyboard.desk import SAFE, Desk, pack

SIZES = [(1280, 720), (1920, 1080), (1024, 768), (2560, 1080)]
WIDEST = "W" * 16
FRENCH_TOP_ROW = dict(zip("1234567890", "&é\"'(-è_çà", strict=True))


def key(code, unicode="", mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=code, unicode=unicode, mod=mod, scancode=scancode)


def text(typed):
    return pygame.Event(pygame.TEXTINPUT, text=typed)


def french(keyboard, digit):
    typed = FRENCH_TOP_ROW[digit]
    keyboard.handle(key(ord(typed), typed, scancode=getattr(pygame, f"KSCAN_{digit}")))
    keyboard.handle(text(typed))


def keyboard_at(desk):
    return Keyboard(desk, desk.switches)


def test_a_character_acts_once_as_text_and_its_key_is_kept_from_the_window():
    desk = Desk()
    keyboard = keyboard_at(desk)
    assert not keyboard.handle(key(pygame.K_m, "m"))
    events = [key(pygame.K_SPACE, " "), text(" "), key(pygame.K_m, "M"), text("M")]
    events += [key(pygame.K_a), text("á"), text("李\x00明"), key(pygame.K_KP_ENTER, "\r")]
    assert all(map(keyboard.handle, events))
    assert desk.names == ["Má李明"]


def test_function_keys_and_alt_tab_are_never_taken():
    keyboard = keyboard_at(Desk())
    assert not keyboard.handle(key(pygame.K_TAB, "\t", pygame.KMOD_LALT))
    assert keyboard.handle(key(pygame.K_TAB, "\t"))
    assert not any(keyboard.handle(key(code)) for code in (pygame.K_F1, pygame.K_F3, pygame.K_F11))


def test_a_french_top_row_buzzes_and_then_types_its_own_letters():
    desk = Desk("show", pack("ÉTÉ", "fr")).start("Ann", "Bo")
    keyboard = keyboard_at(desk)
    french(keyboard, "2")
    desk.room.advance(1.4)
    french(keyboard, "1")
    desk.room.advance(1)
    french(keyboard, "2")
    keyboard.handle(text("t"))
    french(keyboard, "2")
    keyboard.handle(key(pygame.K_RETURN))
    assert (desk.sent["text"][:3], desk.sent["player"]) == ("ETE", desk.you("Bo").player)


def test_a_french_zero_passes():
    desk = Desk().start("Ann", "Bo")
    french(keyboard_at(desk), "0")
    assert desk.sent["type"] == "pass"


def test_an_empty_lobby_says_how_to_write_ones_own_puzzles():
    desk = Desk()
    assert "O: Your own puzzles" in keyboard_at(desk).hint(desk.picture())
    desk.room.join("Ann")
    assert "O:" not in keyboard_at(desk).hint(desk.picture())


def test_the_hint_names_no_function_key():
    desk = Desk()
    desk.room.join("Ann")
    desk.play(Key.ENTER)
    assert keyboard_at(desk).hint(desk.picture()) == "Tab: Menu · Q: QR code"


def tour(name, **options):
    """Every page of the menu two deep, and each kind of thing that a player is shown."""
    desk = Desk(SAFE, pack("ZAŻÓŁĆ GĘŚLĄ JAŹŃ", "pl"), **options)

    def after(*presses):
        desk.press(*presses)
        return desk.overlay

    def pages(depth):
        for _ in desk.labels:
            yield desk.overlay
            if depth and desk.selected.opens:
                yield after(Key.ENTER)
                yield from pages(depth - 1) if desk.overlay.sheet else ()
                desk.press(Key.ESCAPE)
            desk.press(Key.DOWN)

    yield after(" ", name, Key.ENTER, f"{name[:-1]}2")
    desk.press(Key.ENTER, Key.ENTER, Key.TAB)
    yield from pages(2)
    desk.use("settings", "rules")
    yield desk.overlay
    desk.play(Key.TAB, Key.ENTER)
    for number in range(20):
        desk.room.join(f"{name[:-2]}{number:02}")
    desk.room.send(desk.room.new_client(), "claim", name=f"{name[:-2]}07")
    for presses in ("t", "2", [Key.ENTER], [Key.ESCAPE, Key.ENTER], [Key.DOWN], [Key.TAB]):
        yield after(*presses)
    yield from pages(1)
    yield after(Key.TAB, Key.ESCAPE, " ")
    yield after("2z")
    desk.room.settle()
    yield desk.overlay
    yield after(Key.DOWN)


@pytest.fixture(scope="module")
def widest():
    return list({(o.sheet.title if o.sheet else o): o for o in tour(WIDEST)}.values())


@pytest.mark.parametrize(("size", "theme"), [(SIZES[0], LARGE_PRINT), (SIZES[2], STANDARD)])
def test_everything_solid_stays_inside_the_safe_area(widest, size, theme):
    for overlay in widest:
        canvas = Canvas(size, theme=theme)
        draw_overlay(canvas, overlay)
        safe = pygame.Rect([canvas.px(units) for units in canvas.safe]).inflate(4, 4)
        solid = [sprite for sprite in canvas.sprites if sprite.alpha == 255]
        inked = [s.image.get_bounding_rect(200).move(s.x, s.y) for s in solid]
        assert any(inked)
        assert all(safe.contains(rect) for rect in inked if rect)


def test_in_a_long_language_nothing_is_english_or_cut_short(monkeypatch):
    drawn = []

    def line(words, style, width, smallest):
        size = min(smallest, style.size)
        narrowest = lettering.measure(words, size, style.weight) * lettering._TIGHTEST_SQUEEZE
        assert narrowest <= width, words
        drawn.append(words)
        return pygame.Surface((1, 1))

    monkeypatch.setattr(lettering, "line", line)
    for overlay in tour("Иван", language=PSEUDO):
        draw_overlay(Canvas(SIZES[0]), overlay)
    assert len(set(drawn)) > 50
    assert untranslated(" ".join(drawn).replace(PSEUDO, "")) <= {
        "rehearsal",
        "English",
        "http",
        "tv",
    }


@pytest.mark.parametrize("size", SIZES)
def test_solving_leaves_the_board_and_its_letters_in_sight(size):
    desk = Desk(puzzles=pack("A STITCH IN TIME SAVES NINE AND A HALF")).start("Ann")
    keyboard, picture = keyboard_at(desk), desk.picture()

    def frame():
        surface, reserved = pygame.Surface(size, depth=32), keyboard.reserved(picture)
        Director().frame(surface, picture, desk.sign, desk.now(), "", reserved, keyboard.place)
        return surface

    before = frame()
    for event in (key(pygame.K_RETURN), text("a stitch"), key(pygame.K_DOWN)):
        keyboard.handle(event)
    after, stage = frame(), pygame.Rect(0, 0, size[0], size[1] * 0.65)
    assert pixels(after.subsurface(stage)) == pixels(before.subsurface(stage))
    assert pixels(after) != pixels(before)


def pixels(surface):
    return hash(pygame.image.tobytes(surface, "RGB"))
