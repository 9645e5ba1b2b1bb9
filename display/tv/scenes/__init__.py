"""A scene is a function that draws a `Frame`. The first whose test passes is on screen."""

from collections.abc import Callable

from display.tv.frame import Frame
from display.tv.kiosk import pages, programme
from display.tv.scenes import finale, lobby, play, qualified, standings, story, table
from engine.game.events import Kind
from engine.protocol.view import Phase

Scene = Callable[[Frame], None]

_SCENES: tuple[tuple[Callable[[Frame], object], Scene], ...] = (
    (lambda frame: frame.view.phase == Phase.LOBBY, lobby.draw),
    (lambda frame: frame.view.phase == Phase.OVER, finale.draw),
    (lambda frame: frame.beat(Kind.STANDINGS), standings.draw),
    (lambda frame: frame.beat(Kind.QUALIFIED), qualified.draw),
    (story.is_wanted, story.draw),
    (table.is_wanted, table.draw),
)


def scene_for(frame: Frame) -> Scene:
    if page := programme.page(frame):
        return pages.SCENES[page]
    return next((scene for wanted, scene in _SCENES if wanted(frame)), play.draw)
