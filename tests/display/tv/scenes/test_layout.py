"""Every scene, from real games, on every shape of screen."""

from itertools import combinations

import pytest
import zxingcpp
from PIL import Image
from pygame import FRect

from display.tv.paint import text
from scripts.scenes import SIGNAGE, shots
from tests.display.tv.viewing import pixels

SIZES = [(1280, 720), (1920, 1080), (1024, 768), (2560, 1080)]
COVERING = {"paused", "large-code", "quit", "reactions"}
"""Scenes in which one thing is meant to hide another."""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_leaves_its_box_or_the_safe_area_or_is_tiny_or_cut_short(
    size, written, monkeypatch
):
    typeset, set_line = [], text._set
    monkeypatch.setattr(text, "_set", lambda *args: typeset.append(args[0]) or set_line(*args))
    for name, shot in shots().items():
        shot.render(size)
        assert written, name
        for line in written:
            scale, where = line.canvas.scale, (name, line.words)
            box = FRect([side * scale for side in line.box])
            assert box.inflate(3, 3).contains(line.sprite.rect), where
            assert FRect((0, 0), size).scale_by(0.9).inflate(3, 3).contains(line.ink), where
            assert line.sprite.image.height >= int(round(30 * scale) * text.LINE_HEIGHT), where
        if name not in COVERING:
            for one, other in combinations(written, 2):
                assert not one.ink.colliderect(other.ink), (name, one.words, other.words)
    narration = {picture.view.line for shot in shots().values() for _, picture in shot.reel}
    endings = {line[at:] for line in narration for at in range(len(line))}
    assert {words for words in typeset if words.endswith("…")} <= endings


@pytest.mark.parametrize("size", [*SIZES, (3840, 2160)], ids=str)
@pytest.mark.parametrize("name", ["lobby", "lobby-help", "large-code", "demo"])
def test_the_qr_code_holds_exactly_the_join_url(name, size):
    image = Image.frombytes("RGB", size, pixels(shots()[name].render(size)))
    assert [code.text for code in zxingcpp.read_barcodes(image)] == [SIGNAGE.join_url]
