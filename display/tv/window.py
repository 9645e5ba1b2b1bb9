"""The TV's loop: reads keys, draws when something has changed, and otherwise sleeps."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pygame

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.allocator import return_large_blocks
from display.tv.backend import Signage, TvBackend
from display.tv.director import Director
from display.tv.keyboard import Keyboard
from display.tv.options import TvOptions
from display.tv.preferences import PreferenceFile
from display.tv.scenes.overlays import QUIT_SECONDS
from display.tv.screen import Screen
from display.tv.sound import Soundtrack
from display.tv.switches import Switches
from display.tv.timeline import LONG_AGO
from display.tv.widgets.logo import emblem
from engine.protocol.picture import Picture

_FRAME_SECONDS = 1 / 61
"""Just under a sixtieth, so that oversleeping does not miss a screen's refresh."""
_KEY_POLL_SECONDS = 1 / 30
"""SDL's own wait polls a thousand times a second, so the loop sleeps on an event of its own."""
_VOLUME_STEP = 0.1
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_GUARDED = (pygame.QUIT, pygame.WINDOWCLOSE, pygame.DROPFILE)
"""What a kiosk asks the PIN for, besides keys."""


def run(
    open_backend: Callable[[], TvBackend],
    options: TvOptions,
    alive: Callable[[], None] = lambda: None,
) -> None:
    """Shows the game until the host quits or the backend stops. Call it on the main thread.

    The window opens first, while the backend is still getting ready. `alive` is called each time
    round the loop.
    """
    return_large_blocks()
    preferences = PreferenceFile(options.data_dir)
    preferences.switch_on(large_print=options.large_print, voice=options.voice)
    screen = Screen(options.screen, preferences, emblem(128, STANDARD), windowed=options.windowed)
    sound = Soundtrack(options.mute, preferences, options.data_dir)
    try:
        backend = open_backend()
        director = Director(reduced_motion=options.reduced_motion, give_way=backend.give_way)
        _Tv(backend, screen, sound, director, preferences).loop(alive)
    finally:
        sound.close()
        screen.close()


class _Tv:
    def __init__(
        self,
        backend: TvBackend,
        screen: Screen,
        sound: Soundtrack,
        director: Director,
        preferences: PreferenceFile,
    ) -> None:
        self._backend = backend
        self._screen = screen
        self._sound = sound
        self._director = director
        self._remote = director.remote
        self._preferences = preferences
        self._switches = Switches(
            preferences,
            screen.count,
            self._next_screen,
            screen.toggle_full,
            self._toggle_code,
            screen.make_way,
            sound,
        )
        self._keyboard = Keyboard(backend, self._switches)
        self._news = threading.Event()
        self._news.set()
        self._next_change = 0.0
        self._quitting = False
        self._voice_status = sound.voice.status
        shortcuts: dict[tuple[int, ...], Callable[[], None]] = {
            (pygame.K_F11, pygame.K_f): screen.toggle_full,
            (pygame.K_F1, pygame.K_q): self._toggle_code,
            (pygame.K_F2, pygame.K_a): backend.next_address,
            (pygame.K_F3, pygame.K_m): self._toggle_mute,
            (pygame.K_MINUS, pygame.K_KP_MINUS): lambda: self._turn_volume(-_VOLUME_STEP),
            (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS): lambda: self._turn_volume(
                _VOLUME_STEP
            ),
            (pygame.K_ESCAPE,): self._escape,
        }
        self._shortcuts = {key: action for keys, action in shortcuts.items() for key in keys}
        backend.watch(self._news.set)

    def loop(self, alive: Callable[[], None]) -> None:
        while not (self._quitting or self._backend.stopping()):
            began = time.perf_counter()
            alive()
            for event in pygame.event.get():
                self._handle(event)
            self._look_round()
            if self._news.is_set() or self._backend.now() >= self._next_change:
                self._news.clear()
                self._draw()
                time.sleep(max(began + _FRAME_SECONDS - time.perf_counter(), 0))
            else:
                self._sound.follow(self._backend.picture(), self._backend.now())
            rest = self._next_change - self._backend.now()
            self._news.wait(min(max(rest, 0), _KEY_POLL_SECONDS))

    def _look_round(self) -> None:
        """Notices what changes with no event or picture to announce it."""
        if self._screen.follow_cables():
            self._director.invalidate()
            self._news.set()
        if (status := self._sound.voice.status) != self._voice_status:
            self._voice_status = status
            self._news.set()

    def _signage(self, picture: Picture) -> Signage:
        signage, trouble = self._backend.signage(), self._sound.voice.trouble
        if trouble and not signage.warning:
            return replace(signage, warning=picture.words.render(trouble))
        return signage

    def _draw(self) -> None:
        backend, director = self._backend, self._director
        picture, now = backend.picture(), backend.now()
        surface = self._screen.window.get_surface()
        director.theme = LARGE_PRINT if self._preferences.current.large_print else STANDARD
        keyboard, signage = self._keyboard, self._signage(picture)
        self._remote.large_code &= not keyboard.is_locked
        hint, reserved = keyboard.hint(picture), keyboard.reserved(picture)
        changed = director.frame(surface, picture, signage, now, hint, reserved, keyboard.place)
        self._next_change = min(director.next_change, keyboard.next_change)
        if changed:
            self._screen.window.flip()
        self._sound.follow(picture, now)
        if director.cues.tick:
            self._sound.tick(director.cues.tick)
        if director.cues.ding:
            self._sound.ding()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _GUARDED and not self._keyboard.admits():
            pass
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._quitting = True
        elif event.type in _EXPOSURES:
            self._director.invalidate()
        elif event.type == pygame.DROPFILE:
            self._backend.load_puzzles(Path(event.file))
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            used = self._keyboard.handle(event)
            if not used and event.type == pygame.KEYDOWN and event.key in self._shortcuts:
                self._shortcuts[event.key]()
        else:
            return
        self._news.set()

    def _next_screen(self) -> None:
        self._screen.next()
        self._director.invalidate()

    def _toggle_code(self) -> None:
        self._remote.large_code = not self._remote.large_code

    def _toggle_mute(self) -> None:
        self._sound.toggle_mute()
        self._show_volume()

    def _turn_volume(self, delta: float) -> None:
        self._sound.change_volume(delta)
        self._show_volume()

    def _show_volume(self) -> None:
        self._remote.volume = 0 if self._sound.muted else self._sound.volume
        self._remote.volume_set_at = self._backend.now()
        self._remote.quit_asked_at = LONG_AGO

    def _escape(self) -> None:
        now = self._backend.now()
        if self._remote.large_code:
            self._remote.large_code = False
        elif self._backend.picture().view.inviting:
            self._backend.operate({"type": "cancel_invite"})
        elif now < self._remote.quit_asked_at + QUIT_SECONDS:
            self._quitting = True
        else:
            self._remote.quit_asked_at = now
