"""Every scene, from real games, in every language and theme, and on every shape of screen."""

import re
from dataclasses import replace
from functools import cache
from itertools import combinations, cycle

import pytest
import zxingcpp
from PIL import Image
from pygame import Font, FRect, Surface, font

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.paint import fonts, text
from display.tv.paint.canvas import Canvas
from display.tv.paint.store import STORE
from display.tv.scenes import play
from display.tv.widgets import confetti, disk, portraits
from engine.game.cards import CardKind
from engine.language.bundled import PSEUDO, languages
from scripts.party_shots import other_room_shots
from scripts.scenes import NAMES, WIDEST_NAMES, shots
from tests.display.tv.viewing import pixels

SIZES = [(1280, 720), (1024, 768), (1920, 1080), (2560, 1080)]
COVERING = {
    "paused",
    "large-code",
    "inviting",
    "dropped",
    "quit",
    "reactions",
    "volume",
    "widest-title",
}
"""Scenes in which one thing is meant to hide another."""
SMALL_LEADERBOARD = 37
"""The height of the one kind of row that may shorten a name of sixteen W's."""
PAINTING = [
    (Canvas, "panel"),
    (Canvas, "glow"),
    (play, "_prepare"),
    (confetti, "burst"),
    (disk, "_prepare_slowing"),
]
"""Most of the time that a frame takes, and none of its text."""
LOOKS = [
    *(("en", "standard", size) for size in SIZES[1:]),
    *(
        (language, theme, SIZES[0])
        for language in (*languages(), PSEUDO)
        for theme in ("standard", "large")
    ),
]
OTHER_ROOMS_LOOKS = [("de", "large", SIZES[0]), ("fr", "standard", SIZES[1])]


@pytest.fixture
def typeset(monkeypatch):
    """Every line that was set, headlines and stamps too, with whether it had to be cut short."""
    lines, line = {}, text.line
    STORE.reset((1, 1))
    for owner, name in PAINTING:
        monkeypatch.setattr(owner, name, lambda *_, **__: None)
    monkeypatch.setattr(portraits, "image", lambda _, side: Surface((max(side, 1),) * 2))
    # The TV saves memory by resizing one font, which then has to draw each letter again.
    monkeypatch.setattr(fonts, "font", cache(lambda path, size: Font(path, max(size, 1))))
    font.init()

    def record(words, style, width, smallest):
        size = min(int(style.size), smallest)
        narrowest = text.measure(words, size, style.weight) * text._TIGHTEST_SQUEEZE
        cut = len(words) > 1 and narrowest > width
        lines[words, style.size] = lines.get((words, style.size)) or cut
        return line(words, style, width, smallest)

    monkeypatch.setattr(text, "line", record)
    return lines


def faults(shot, name, size, written, typeset):
    scale = written[0].canvas.scale
    inks = [(line, line.ink) for line in written]
    for line, ink in inks:
        if not FRect([side * scale for side in line.box]).inflate(3, 3).contains(line.sprite.rect):
            yield "leaves its box", line.words
        if not FRect((0, 0), size).scale_by(0.9).inflate(3, 3).contains(ink):
            yield "leaves the safe area", line.words
        if line.sprite.image.height < int(round(30 * scale) * text.LINE_HEIGHT):
            yield "is tiny", line.words
    for (one, ink), (other, others_ink) in combinations(inks, 2) if name not in COVERING else ():
        if ink.colliderect(others_ink):
            yield "overlaps", one.words, other.words
    for (words, pixels_high), cut in typeset.items():
        listed = words in WIDEST_NAMES and shot.picture.ranking
        if cut and not (listed and pixels_high <= SMALL_LEADERBOARD * scale / text.LINE_HEIGHT + 1):
            yield "is cut short", words


def check(named, theme, size, written, typeset):
    found = []
    for name, shot in named.items():
        typeset.clear()
        shot.compose(size, LARGE_PRINT if theme == "large" else STANDARD)
        found += [(name, *fault) for fault in faults(shot, name, size, written, typeset)]
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize(("language", "theme", "size"), LOOKS, ids=str)
def test_no_text_leaves_its_box_or_the_safe_area_or_is_tiny_or_cut_short(
    language, theme, size, written, typeset
):
    check(shots(language), theme, size, written, typeset)


@pytest.mark.parametrize(("language", "theme", "size"), OTHER_ROOMS_LOOKS, ids=str)
def test_nor_with_three_guests_or_teams_or_the_longest_that_guests_can_write(
    language, theme, size, written, typeset
):
    check(dict(other_room_shots(language)), theme, size, written, typeset)


def test_every_word_on_the_tv_comes_from_the_catalogue_or_from_people(typeset):
    """The pseudo-language leaves few letters plain, so three plain ones together are English."""
    left = set()
    for name, shot in shots(PSEUDO).items():
        typeset.clear()
        shot.compose((480, 270))
        assert typeset, name
        view, signage = shot.picture.view, shot.signage
        theirs = [*NAMES, *WIDEST_NAMES, signage.join_url, signage.warning, view.settings.title]
        theirs += [view.category, view.clue, view.disputed, view.board, view.story]
        theirs += [card.text for card in shot.picture.cards if card.kind != CardKind.STAKE]
        theirs += [wedge.label for wedge in shot.picture.disk if wedge.kind == "prize"]
        theirs += [player.name for player in view.players if player.kind == "bot"]
        known = " ".join(filter(None, theirs)).upper()
        words = {word for line, _ in typeset for word in re.findall(r"\b[A-Za-z]{3,}\b", line)}
        left |= {(name, word) for word in words if word.upper() not in known}
    assert not left


CODES = ("lobby", "lobby-public", "lobby-ipv6", "large-code", "demo", "inviting", "dropped")


@pytest.mark.parametrize(
    ("name", "size", "theme"),
    [
        ("lobby-public", (3840, 2160), STANDARD),
        *zip(CODES * 2, cycle(SIZES), cycle([STANDARD, LARGE_PRINT])),
    ],
    ids=lambda value: "" if hasattr(value, "gold") else str(value),
)
def test_the_qr_code_holds_exactly_the_join_url(name, size, theme):
    shot = replace(shots()[name], reel=shots()[name].reel[-1:])
    image = Image.frombytes("RGB", size, pixels(shot.render(size, theme)))
    assert [code.text for code in zxingcpp.read_barcodes(image)] == [shot.signage.join_url]
