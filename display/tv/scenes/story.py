"""A finished puzzle's photo and story, which have the screen until Next."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from display.tv.frame import Frame
from display.tv.paint import easing, prose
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
_LETTER_WIDTH = 0.46
"""As a share of the text's size, with room for ragged ends of lines."""
_ROW_AFTER_ROW, _ROW_SECONDS = 0.05, 0.25

_Rows = Iterator[Callable[[], object]]
"""Each draws one line."""


class _Layout(NamedTuple):
    photo: FRect
    words: FRect
    is_caption: bool = False


def is_wanted(frame: Frame) -> bool:
    return frame.view.held and bool(frame.view.story or frame.view.photo)


def seconds_to_cover(frame: Frame) -> float:
    """How long it takes to hide the whole screen. 0 if it never does."""
    return photo.OPEN_AFTER if photo.of_the_puzzle(frame) and not frame.theme.large_print else 0


def draw(frame: Frame) -> None:
    area, start = frame.area, frame.entered
    stage = FRect(area.topleft, (area.w, area.h - margins.FOOTER - 20))
    if loaded := photo.of_the_puzzle(frame):
        layouts = _beside(frame, stage, loaded.size), _above(frame, stage, loaded.size)
        layout = max(filter(None, layouts), key=lambda each: each.photo.w)
        photo.large(frame, loaded, layout.photo)
        start += photo.OPEN_AFTER + _ROW_AFTER_ROW
    else:
        layout = _Layout(FRect(), stage.inflate(min(_WIDEST_ALONE - stage.w, 0), -40))
    if not frame.time.until(start):
        _words(frame, layout.words, layout.is_caption, loaded is None, start)
        _footer(frame, FRect(area.x, area.bottom - margins.FOOTER, area.w, margins.FOOTER))


def _beside(frame: Frame, stage: FRect, size: tuple[int, int]) -> _Layout:
    """The words get the width that they need, and the photo the rest."""
    needed = _story_area(frame) / (stage.h - _CATEGORY - _RULE - 2 * _LEAST_PHRASE * LINE_HEIGHT)
    width = min(max(needed, _NARROWEST), stage.w * _WIDEST_SHARE)
    box = FRect((0, 0), size).fit(stage.topleft, (stage.w - width - _GAP, stage.h))
    width = min(stage.w - box.w - _GAP, max(width, stage.w * (0.48 if frame.view.story else 0.34)))
    box.x = stage.centerx - (box.w + _GAP + width) / 2
    return _Layout(box, FRect(box.right + _GAP, stage.y, width, stage.h))


def _above(frame: Frame, stage: FRect, size: tuple[int, int]) -> _Layout | None:
    """None if the story is too long to be a caption."""
    rows = math.ceil(len(frame.view.story or "") * _LETTER_WIDTH * _CAPTION_STORY / stage.w)
    if rows > _CAPTION_ROWS:
        return None
    height = (_CAPTION_PHRASE + rows * _CAPTION_STORY) * LINE_HEIGHT + 8
    box = FRect((0, 0), size).fit(stage.topleft, (stage.w, stage.h - height - 20))
    box.centery = stage.centery - (height + 20) / 2
    return _Layout(box, FRect(stage.x, box.bottom + 20, stage.w, height), is_caption=True)


def _story_area(frame: Frame) -> float:
    """About what it needs to be read with ease."""
    size = max(_COMFORTABLE, frame.theme.least_text)
    return len(frame.view.story or "") * _LETTER_WIDTH * size * size * LINE_HEIGHT


@steady
def _words(frame: Frame, box: FRect, is_caption: bool, is_alone: bool, start: float) -> None:
    """Line by line, which also spreads the work of setting them over many frames."""
    rows = _caption(frame, box) if is_caption else _column(frame, box, is_alone)
    for at, draw_row in enumerate(rows):
        if arrived := easing.out(frame.time.motion(start + at * _ROW_AFTER_ROW, _ROW_SECONDS)):
            with frame.canvas.group(dy=14 * (1 - arrived), opacity=arrived):
                draw_row()


def _caption(frame: Frame, box: FRect) -> _Rows:
    head = _CAPTION_PHRASE * LINE_HEIGHT + 4
    phrase = _fit(frame.view.board, "Black", box.w, head, _CAPTION_PHRASE)
    story = _fit(frame.view.story, _weight(frame), box.w, box.h - head, _CAPTION_STORY)
    yield from _phrase(frame, phrase, box, "centre")
    yield from _story(frame, story, box.move(0, phrase.height + 4), "centre")


def _column(frame: Frame, box: FRect, is_alone: bool) -> _Rows:
    """The category, the phrase, a rule and the story, together in the middle of the box."""
    canvas, theme, view = frame.canvas, frame.theme, frame.view
    align: Align = "centre" if is_alone else "left"
    sizes = (_PHRASE_ALONE, _STORY_ALONE) if is_alone else (_PHRASE, _STORY)
    free = box.h - _CATEGORY - _RULE
    head = min(max(free - _story_area(frame) / box.w, free / 6), free / 2)
    phrase = _fit(view.board, "Black", box.w, head, sizes[0])
    story = _fit(view.story, _weight(frame), box.w, free - phrase.height, sizes[1])

    row = FRect(box.x, box.y + (free - phrase.height - story.height) / 2, box.w, _CATEGORY)
    category, style = (view.category or "").upper(), Style(34, theme.mist)
    if len(category) * style.size * _LETTER_WIDTH <= box.w:
        yield partial(canvas.text, category, row, style, align)
    yield from _phrase(frame, phrase, row.move(0, _CATEGORY), align)
    row = row.move(0, _CATEGORY + phrase.height)
    if story.lines:
        rule = canvas.align(canvas.px(120), FRect(box.x, row.y + 16, box.w, 6), align)
        yield partial(canvas.panel, rule, theme.gold, radius=3)
    yield from _story(frame, story, row.move(0, _RULE), align)


def _weight(frame: Frame) -> Weight:
    return "Bold" if frame.theme.large_print else "Medium"


def _fit(words: str | None, weight: Weight, width: float, height: float, size: int) -> prose.Prose:
    return prose.fit(words or "", weight, width, height, range(size, SMALLEST_TEXT, -1))


def _phrase(frame: Frame, phrase: prose.Prose, top: FRect, align: Align) -> _Rows:
    for at, line in enumerate(phrase.lines):
        row = FRect(top.x, top.y + at * phrase.pitch, top.w, phrase.pitch)
        yield partial(lettering.headline, frame.canvas, line, row, align=align)


def _story(frame: Frame, story: prose.Prose, top: FRect, align: Align) -> _Rows:
    for at, line in enumerate(story.lines):
        row = FRect(top.x, top.y + at * story.pitch, top.w, story.pitch)
        yield partial(frame.canvas.text, line, row, Style(story.size, weight="Medium"), align)


@steady
def _footer(frame: Frame, box: FRect) -> None:
    """At the right, what the room is waiting for. At the left a standing problem, or the keys."""
    canvas, small, warning = frame.canvas, margins.small(frame), frame.signage.warning
    taken = canvas.text(frame.view.line, box, small, "right")
    rest = FRect(box.topleft, (box.w - taken.w - _GAP, box.h))
    if warning:
        canvas.text(warning, rest, Style(30, frame.theme.orange), "left")
    elif canvas.width(frame.hint, small) * 0.8 < rest.w:
        canvas.text(frame.hint, rest, small, "left")
