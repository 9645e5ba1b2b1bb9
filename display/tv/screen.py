"""Finds a screen and opens the window on it."""

import os
import sys
from pathlib import Path

import pygame

from display.tv.preferences import PreferenceFile
from display.tv.quiet_stderr import quiet_stderr
from engine.errors import SetupError

TITLE = "The Fortuitous Whirling Disk"
_UNSEEN_DRIVERS = ("offscreen", "dummy")
_WINDOW_SHARE = 2 / 3
_SMALLEST_WINDOW = (480, 270)


def screens() -> list[tuple[int, int]]:
    """The size of each screen. There are none if SDL fell back to drawing nowhere."""
    if not getattr(pygame, "IS_CE", False):
        raise SetupError(
            "the TV needs pygame-ce, which plain pygame has overwritten; "
            "run: pip uninstall -y pygame && pip install --force-reinstall pygame-ce"
        )
    _advise_sdl()
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error:
        return []
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        pygame.display.quit()
        return []
    return pygame.display.get_desktop_sizes()


def size_of(screen: int) -> tuple[int, int]:
    sizes = screens()
    if not sizes:
        raise SetupError("there is no screen to show the board on; --headless runs without one")
    if not 0 <= screen < len(sizes):
        known = ", ".join(f"{index} ({w}x{h})" for index, (w, h) in enumerate(sizes))
        raise SetupError(f"there is no screen {screen}; choose from {known}")
    return sizes[screen]


def _advise_sdl() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "0")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    if _has_gpu():
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
        if sys.platform == "win32":
            # Otherwise SDL shows each frame through GDI, which has no vsync.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "1")
    elif "DISPLAY" in os.environ:
        # Otherwise X11 shows each frame through software OpenGL, which takes ten times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _has_gpu() -> bool:
    devices = ("dri/renderD*", "nvidia0", "dxg")
    return sys.platform != "linux" or any(any(Path("/dev").glob(name)) for name in devices)


class Screen:
    """The game's window, full screen or not, on whichever screen suits."""

    def __init__(
        self,
        asked: int | None,
        preferences: PreferenceFile,
        icon: pygame.Surface,
        *,
        windowed: bool,
    ) -> None:
        self._asked = asked
        self._preferences = preferences
        self._icon = icon
        self._full = not windowed
        self._sizes = screens()
        self._open(self._best() if asked is None else asked)

    def _best(self) -> int:
        """The one that the host chose, if it is there. SDL lists a laptop's own screen first."""
        for wanted in (self._asked, self._preferences.current.screen):
            if wanted is not None and wanted < len(self._sizes):
                return wanted
        return max(len(self._sizes) - 1, 0) if self._full else 0

    def _open(self, index: int) -> None:
        self.index, self._whole = index, size_of(index)
        self._part = round(self._whole[0] * _WINDOW_SHARE), round(self._whole[1] * _WINDOW_SHARE)
        try:
            # With no window manager to grant full screen, only the size asked for fills it.
            self.window = pygame.Window(
                TITLE,
                self._whole if self._full else self._part,
                (pygame.WINDOWPOS_CENTERED | index,) * 2,
                fullscreen_desktop=self._full,
                resizable=True,
                allow_high_dpi=True,
            )
            self.window.get_surface()
        except pygame.error as error:
            raise SetupError(f"the window would not open: {error}") from error
        self.window.minimum_size = _SMALLEST_WINDOW
        self.window.set_icon(self._icon)
        pygame.mouse.set_visible(not self._full)
        pygame.display.set_allow_screensaver(False)

    def count(self) -> int:
        """On a Mac there may be one that was plugged in since SDL last looked."""
        return max(len(self._sizes), 2 if sys.platform == "darwin" else 1)

    def next(self) -> None:
        """Starts SDL's video again, since on a Mac that is the only time it counts the screens."""
        self.close()
        self._sizes, self._asked = screens(), None
        self._open((self.index + 1) % max(len(self._sizes), 1))
        if len(self._sizes) > 1:
            self._preferences.change(screen=self.index)

    def follow_cables(self) -> bool:
        """Moves a full-screen game when a screen comes or goes. Returns whether it did."""
        sizes = pygame.display.get_desktop_sizes()
        if not sizes or sizes == self._sizes:
            return False
        self._sizes = sizes
        best = self._best()
        if not self._full or (best, sizes[best]) == (self.index, self._whole):
            return False
        self.window.destroy()
        self._open(best)
        return True

    def make_way(self) -> None:
        if self._full and self.index == 0:
            self.toggle_full()

    def toggle_full(self) -> None:
        self._full = not self._full
        pygame.mouse.set_visible(not self._full)
        if self._full:
            self._part = self.window.size
            self._resize(self._whole)
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self._resize(self._part)

    def _resize(self, size: tuple[int, int]) -> None:
        """About its middle, so that the window stays on the screen to which it was dragged."""
        middle = pygame.Rect(self.window.position, self.window.size).center
        self.window.size = size
        self.window.position = middle[0] - size[0] // 2, middle[1] - size[1] // 2

    def close(self) -> None:
        self.window.destroy()
        pygame.display.quit()
