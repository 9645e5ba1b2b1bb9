"""A scene is a function that draws a `Moment`. The first whose test passes is on screen."""

from collections.abc import Callable

from display.tv.moment import Moment
from display.tv.scenes import finale, lobby, play, standings
from engine.game.events import Kind

Scene = Callable[[Moment], None]

_SCENES: tuple[tuple[Callable[[Moment], object], Scene], ...] = (
    (lambda moment: moment.view.phase == "lobby", lobby.draw),
    (lambda moment: moment.view.phase == "over", finale.draw),
    (lambda moment: moment.beat(Kind.STANDINGS), standings.draw),
)


def scene_for(moment: Moment) -> Scene:
    return next((scene for wanted, scene in _SCENES if wanted(moment)), play.draw)
