"""Makes a frame: picks the scene, moves one scene into the next, and has the result painted."""

from collections.abc import Callable

from pygame import SRCALPHA, Surface

from assets.theme import STANDARD, Lighting, Theme, lit
from display.tv.allocator import return_holes
from display.tv.backend import Signage
from display.tv.frame import Cues, Frame
from display.tv.kiosk import code_column
from display.tv.paint.canvas import Canvas
from display.tv.paint.compositor import Compositor
from display.tv.paint.drawables import Drawable, Sprite
from display.tv.paint.store import STORE
from display.tv.scenes import overlays, scene_for, story
from display.tv.scenes.overlays import Remote
from display.tv.timeline import Timeline
from engine.protocol.picture import Picture
from engine.protocol.view import Phase, View
from engine.rules.traits import RoundStyle

_FADE_SECONDS = 0.18
_SLIDE = 40
_LIGHTING: dict[str | None, Lighting] = {
    RoundStyle.BONUS: Lighting.RED,
    RoundStyle.BLUFF: Lighting.GREEN,
    RoundStyle.RACE: Lighting.BLUE,
}


def _lighting(view: View) -> Lighting | None:
    """A race that ends the game is staged like a bonus round."""
    if view.style == RoundStyle.RACE and view.last_round and view.phase == Phase.PLAYING:
        return Lighting.RED
    return _LIGHTING.get(view.style) if view.phase == Phase.PLAYING else None


class Director:
    def __init__(
        self, *, reduced_motion: bool = False, give_way: Callable[[], None] = lambda: None
    ) -> None:
        self._give_way = give_way
        self.remote = Remote()
        self.theme: Theme = STANDARD
        self.cues = Cues()
        """For the latest frame."""
        self._time = Timeline(reduced_motion=reduced_motion)
        self._composed = self._painted = (0, 0), self.theme
        self._compositor: Compositor | None = None
        self._scene: list[Drawable] = []
        self._unmoved: list[Drawable] = []
        self._leaving: Surface | None = None
        self._flattened: Surface | None = None

    @property
    def next_change(self) -> float:
        """When the screen will next differ, if no new picture comes first."""
        return self._time.next_change

    def invalidate(self) -> None:
        """Makes the next frame a whole one, after something else has drawn on the surface."""
        if self._compositor:
            self._compositor.invalidate()

    def frame(
        self,
        surface: Surface,
        picture: Picture,
        signage: Signage,
        now: float,
        hint: str = "",
        reserved: float = 0,
        on_top: Callable[[Canvas, Picture], None] = lambda *_: None,
    ) -> bool:
        """Brings the surface up to date. Returns whether it changed.

        Scenes leave `reserved` stage units free at the foot of the screen, for `on_top`.
        """
        canvas = self.compose(surface.size, picture, signage, now, hint, reserved)
        on_top(canvas, picture)
        if self._compositor is None or self._painted != (surface.size, canvas.theme):
            self._painted = surface.size, canvas.theme
            self._compositor = None  # So that two backdrops are never held at once.
            self._compositor = Compositor(surface.size, canvas.theme, self._give_way)
        return self._compositor.paint(surface, canvas.sprites)

    def compose(
        self,
        size: tuple[int, int],
        picture: Picture,
        signage: Signage,
        now: float,
        hint: str = "",
        reserved: float = 0,
    ) -> Canvas:
        """Lays a frame out, without painting it."""
        if self._composed != (size, self.theme):
            self._composed = size, self.theme
            STORE.suit(size)
            self._scene, self._leaving = [], None
        self._time.begin(now)
        lighting = _lighting(picture.view)
        canvas = Canvas(size, self._give_way, lit(self.theme, lighting) if lighting else self.theme)
        area = canvas.safe.copy()
        area.h -= reserved
        frame = Frame(canvas, self._time, picture, signage, area, hint)
        column = code_column.make_room(frame) if code_column.is_wanted(picture.view) else None
        self._stage(frame)
        overlays.draw(frame, self.remote)
        if column and not overlays.shows_code(frame, self.remote):
            code_column.draw(frame, column)
        self.cues = frame.cues
        return canvas

    def _stage(self, frame: Frame) -> None:
        """The old scene drifts up and fades, and then the new one follows it in.

        A photo opens over the old scene instead.
        """
        canvas, time = frame.canvas, self._time
        scene = scene_for(frame)
        changed_at = time.change("scene", scene).at
        covering = story.seconds_to_cover(frame) if scene is story.draw and not self._leaving else 0
        if changed_at == time.now and self._scene:
            fades = not (time.reduced_motion or covering)
            self._leaving = self._flattened_scene(canvas.size) if fades else None
            self._scene, self._unmoved = [], self._scene
            return_holes()
        frame.entered = changed_at + _FADE_SECONDS
        gone = time.motion(frame.entered + covering if covering else changed_at, _FADE_SECONDS)
        arrived = time.motion(frame.entered, _FADE_SECONDS)
        if time.reduced_motion:
            frame.entered, arrived = changed_at, 1
        time.depend_on(frame.inputs)
        if covering and not time.reduced_motion:  # Once hidden, it goes a little in each frame.
            canvas.sprites.extend(self._unmoved[: int(len(self._unmoved) * (1 - gone))])
        # The new scene is drawn even while unseen, so that it keeps what it remembers.
        with canvas.group(dy=_SLIDE * (1 - arrived) ** 2, opacity=arrived):
            scene(frame)
        if gone == 1:
            self._scene, self._unmoved, self._leaving = canvas.sprites.copy(), [], None
        elif self._leaving and gone == 0:  # So that the frame that flattens it paints nothing.
            canvas.sprites.extend(self._unmoved)
        elif self._leaving:
            rise = canvas.px(_SLIDE * gone**2)
            canvas.sprites.append(Sprite(self._leaving, 0, -rise, round(255 * (1 - gone))))

    def _flattened_scene(self, size: tuple[int, int]) -> Surface:
        """One image fades more cheaply than many, and no layer shows through another."""
        if not self._flattened or self._flattened.size != size:
            self._flattened = Surface(size, SRCALPHA)  # Fresh pages would cost several frames.
        image = self._flattened
        image.fill(0)
        for sprite in self._scene:
            self._give_way()
            sprite.paint(image)
        return image
