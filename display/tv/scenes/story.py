"""A finished puzzle's photo and story, which have the screen until Next."""

import math
from typing import NamedTuple

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing, text
from display.tv.paint.canvas import SMALLEST_TEXT, Align
from display.tv.paint.fonts import Weight
from display.tv.paint.text import LINE_HEIGHT, Style
from display.tv.steady import steady
from display.tv.widgets import lettering, margins, photo

_GAP, _CATEGORY, _RULE = 56, 52, 44
_PHRASE, _PHRASE_ALONE, _LEAST_PHRASE = 76, 100, 44
_STORY, _STORY_ALONE, _COMFORTABLE = 54, 68, 36
_NARROWEST, _WIDEST_SHARE, _WIDEST_ALONE = 520, 0.64, 1500
"""Of the column of words."""
_CAPTION_PHRASE, _CAPTION_STORY, _CAPTION_ROWS = 68, 46, 2
_SLACK = 1.1
"""Lines end raggedly, so a paragraph needs more room than its words do."""
_FULLEST_LINE = 0.98
"""A line is a little wider than its words, measured one by one."""
_WORDS_AFTER, _WORDS_SECONDS = 0.2, 0.45


class _Layout(NamedTuple):
    photo: FRect
    words: FRect
    is_caption: bool = False


def is_wanted(frame: Frame) -> bool:
    return frame.view.held and bool(frame.view.story or frame.view.photo)


def draw(frame: Frame) -> None:
    area = frame.area
    stage = FRect(area.topleft, (area.w, area.h - margins.FOOTER - 20))
    if loaded := photo.of_the_puzzle(frame):
        layouts = _beside(frame, stage, loaded.size), _above(frame, stage, loaded.size)
        layout = max(filter(None, layouts), key=lambda each: each.photo.w)
        photo.large(frame, loaded, layout.photo)
    else:
        layout = _Layout(FRect(), stage.inflate(min(_WIDEST_ALONE - stage.w, 0), -40))
    arrived = easing.out(frame.time.motion(frame.entered + _WORDS_AFTER, _WORDS_SECONDS))
    with frame.canvas.group(dy=30 * (1 - arrived), opacity=arrived):
        if layout.is_caption:
            _caption(frame, layout.words)
        else:
            _column(frame, layout.words, loaded is None)
    _footer(frame, FRect(area.x, area.bottom - margins.FOOTER, area.w, margins.FOOTER))


@steady
def _footer(frame: Frame, box: FRect) -> None:
    """At the right, what the room is waiting for. At the left a standing problem, or the keys."""
    canvas, small, warning = frame.canvas, margins.small(frame), frame.signage.warning
    rest = FRect(box.topleft, (box.w - canvas.text(frame.view.line, box, small, "right").w, box.h))
    rest.w -= _GAP
    if warning:
        canvas.text(warning, rest, Style(30, frame.theme.orange), "left")
    elif canvas.width(frame.hint, small) * 0.8 < rest.w:
        canvas.text(frame.hint, rest, small, "left")


def _fitted(size: tuple[int, int], box: FRect) -> FRect:
    return FRect((0, 0), size).fit(box)


def _story_style(size: float) -> Style:
    return Style(size, weight="Medium")


def _story_length(frame: Frame, size: float) -> float:
    return frame.canvas.width(frame.view.story or "", _story_style(size)) * _SLACK


def _story_area(frame: Frame) -> float:
    """What it needs to be read with ease."""
    size = max(_COMFORTABLE, frame.theme.least_text)
    return _story_length(frame, size) * size * LINE_HEIGHT


def _beside(frame: Frame, stage: FRect, size: tuple[int, int]) -> _Layout:
    """The words get the width that they need, and the photo the rest."""
    needed = _story_area(frame) / (stage.h - _CATEGORY - _RULE - 2 * _LEAST_PHRASE * LINE_HEIGHT)
    width = min(max(needed, _NARROWEST), stage.w * _WIDEST_SHARE)
    box = _fitted(size, FRect(stage.topleft, (stage.w - width - _GAP, stage.h)))
    width = min(stage.w - box.w - _GAP, max(width, stage.w * (0.48 if frame.view.story else 0.34)))
    box.x = stage.centerx - (box.w + _GAP + width) / 2
    return _Layout(box, FRect(box.right + _GAP, stage.y, width, stage.h))


def _above(frame: Frame, stage: FRect, size: tuple[int, int]) -> _Layout | None:
    """None if the story is too long to be a caption."""
    rows = math.ceil(_story_length(frame, _CAPTION_STORY) / stage.w) if frame.view.story else 0
    if rows > _CAPTION_ROWS:
        return None
    height = (_CAPTION_PHRASE + rows * _CAPTION_STORY) * LINE_HEIGHT + 8
    box = _fitted(size, FRect(stage.topleft, (stage.w, stage.h - height - 20)))
    box.centery = stage.centery - (height + 20) / 2
    return _Layout(box, FRect(stage.x, box.bottom + 20, stage.w, height), is_caption=True)


@steady
def _caption(frame: Frame, box: FRect) -> None:
    head = FRect(box.topleft, (box.w, _CAPTION_PHRASE * LINE_HEIGHT + 6))
    _phrase(frame, _phrase_rows(frame, head, _CAPTION_PHRASE)[1], head, "centre")
    if story := frame.view.story:
        rest = FRect(head.bottomleft, (box.w, box.h - head.h))
        frame.canvas.paragraph(story, rest, _story_style(_CAPTION_STORY))


@steady
def _column(frame: Frame, box: FRect, is_alone: bool) -> None:
    """The category, the phrase, a rule and the story, together in the middle of the box."""
    canvas, theme, view = frame.canvas, frame.theme, frame.view
    align: Align = "centre" if is_alone else "left"
    story, free = view.story or "", box.h - _CATEGORY - _RULE
    wanted = _story_area(frame) / box.w
    head = FRect(box.topleft, (box.w, min(max(free - wanted, free / 8), free / 2)))
    pitch, rows = _phrase_rows(frame, head, _PHRASE_ALONE if is_alone else _PHRASE)
    head.h = pitch * len(rows)
    largest = _STORY_ALONE if is_alone else _STORY
    story_pitch, lines = _rows(frame, story, FRect(0, 0, box.w, free - head.h), largest, "Medium")
    body = story_pitch * len(lines)

    top = box.y + (free - head.h - body) / 2
    category = FRect(box.x, top, box.w, _CATEGORY)
    if canvas.width((view.category or "").upper(), Style(34)) <= box.w:
        canvas.text((view.category or "").upper(), category, Style(34, theme.mist), align)
    head.y = category.bottom
    _phrase(frame, rows, head, align)
    if story:
        rule = canvas.align(canvas.px(120), FRect(box.x, head.bottom + 16, box.w, 6), align)
        canvas.panel(rule, theme.gold, radius=3)
    for at, line in enumerate(lines):
        row = FRect(box.x, head.bottom + _RULE + at * story_pitch, box.w, story_pitch)
        canvas.text(line, row, _story_style(largest), align)


def _phrase_rows(frame: Frame, box: FRect, largest: float) -> tuple[float, tuple[str, ...]]:
    return _rows(frame, frame.view.board, box, largest, "Black")


def _rows(
    frame: Frame, words: str, box: FRect, largest: float, weight: Weight
) -> tuple[float, tuple[str, ...]]:
    """Words broken to fit a box, and the height of each line."""
    canvas = frame.canvas
    weight = "Bold" if frame.theme.large_print and weight == "Medium" else weight
    width, height, size = canvas.px(box.w * _FULLEST_LINE), canvas.px(box.h), canvas.px(largest)
    # Trying each size would take several frames for a long story, so start from its area.
    area = max(text.measure(words, size, weight), 1) * size * LINE_HEIGHT
    size, least = min(size, int(size * math.sqrt(width * height / area))), canvas.px(SMALLEST_TEXT)
    while True:
        size = max(size, least)
        most = max(int(height / (size + 0.4) / LINE_HEIGHT), 1)
        lines = text.wrap(words, size, weight, width, most + (size > least))
        if len(lines) <= most and (
            size == least or _widest(lines, size, weight) <= canvas.px(box.w)
        ):
            break
        size -= max(size // 24, 1)
    return (size + 0.4) / canvas.scale * LINE_HEIGHT, lines


def _widest(lines: tuple[str, ...], size: int, weight: Weight) -> int:
    return max((text.measure(line, size, weight) for line in lines), default=0)


def _phrase(frame: Frame, rows: tuple[str, ...], box: FRect, align: Align) -> None:
    pitch = box.h / len(rows)
    for at, row in enumerate(rows):
        place = FRect(box.x, box.y + at * pitch, box.w, pitch)
        lettering.headline(frame.canvas, row, place, align=align)
