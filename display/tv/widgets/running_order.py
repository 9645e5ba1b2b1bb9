"""Where a game of several kinds of round has got to, and what each round is called."""

from pygame import FRect

from assets.theme import mix
from display.tv.frame import Frame
from display.tv.steady import steady
from display.tv.widgets import chips, emblems
from display.tv.widgets.chips import Chip

HEIGHT = 52


def names(frame: Frame) -> list[str]:
    """Of each round. There are none unless the kinds differ, and every one has a name."""
    keys = [f"round_name.{kind}" for kind in frame.view.order]
    is_varied = len(set(keys)) > 1 and all(key in frame.picture.words for key in keys)
    return [frame.say(key) for key in keys] if is_varied else []


@steady
def draw(frame: Frame, box: FRect, current: int) -> None:
    """`current` counts from 0. Only that round is named, if there is no room to name them all."""
    canvas, theme = frame.canvas, frame.theme
    labels = []
    for index, (kind, name) in enumerate(zip(frame.view.order, names(frame), strict=False)):
        if index < current:
            labels.append(Chip(name, theme.night, mix(theme.mist, theme.night, 0.3), "tick"))
        elif index == current:
            labels.append(Chip(name, theme.gold, theme.ink, emblems.icon(kind)))
        else:
            labels.append(Chip(name, theme.panel_edge, theme.cream, emblems.icon(kind)))
    if sum(chips.length(canvas, label, box.h) + chips.GAP for label in labels) > box.w:
        labels = [
            label if index == current else label._replace(words="")
            for index, label in enumerate(labels)
        ]
    chips.row(canvas, labels, box, "centre")
