"""The sounds, loaded from a folder that a child process fills the first time.

Synthesis takes seconds. On a thread it would take the GIL from the room and the frames. Each sound
can be played from the moment that it is made. Pieces of music are most of the bytes, so each is
read only when it is to play.
"""

import logging
import shutil
import subprocess
import sys
import tempfile
import threading
import zlib
from pathlib import Path

import pygame

import assets.sounds
from assets.sounds.cues import LAYERS, SOUNDS, Music
from display.processes import start_module

log = logging.getLogger(__name__)

_PIECES = set(Music) - set(LAYERS)


class SoundLibrary:
    def __init__(self, data_dir: Path | None) -> None:
        """Starts loading. The mixer must be open."""
        self.sounds: dict[str, pygame.mixer.Sound] = {}
        """All but the pieces of music."""
        self._files: dict[str, Path] = {}
        self._temporary: tempfile.TemporaryDirectory[str] | None = None
        self._synthesiser: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(
            target=self._load, args=[data_dir], name="sounds", daemon=True
        )
        self._thread.start()

    def music(self, name: Music) -> pygame.mixer.Sound | None:
        """None until it has been made."""
        if name in _PIECES and name in self._files:
            return _read(self._files[name])
        return self.sounds.get(name)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._synthesiser:
                self._synthesiser.kill()
        self._thread.join()
        self.sounds.clear()
        if self._temporary:
            self._temporary.cleanup()

    def _load(self, data_dir: Path | None) -> None:
        try:
            if not (folder := cache_folder(data_dir)):
                self._temporary = tempfile.TemporaryDirectory(prefix="whirling-disk-")
                folder = Path(self._temporary.name)
            self._load_from(folder)
        except OSError as error:
            log.warning("The sounds could not be stored: %s", error)
        if len(self._files) < len(SOUNDS) and not self._closed:
            log.warning("Some sounds could not be made, and will be missing")

    def _load_from(self, folder: Path) -> None:
        for name in SOUNDS:
            self._take(folder, name)
        with self._lock:
            if self._closed or len(self._files) == len(SOUNDS):
                return
            child = self._synthesiser = start_module(
                "assets.sounds",
                str(folder),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        with child:
            for line in child.stdout or ():
                self._take(folder, line.decode().strip())

    def _take(self, folder: Path, name: str) -> None:
        path = folder / f"{name}.wav"
        if name in self._files:
            return
        if sound := _read(path):
            self._files[name] = path
            if name not in _PIECES:
                self.sounds[name] = sound
        else:
            path.unlink(missing_ok=True)  # A damaged file is made again.


def _read(path: Path) -> pygame.mixer.Sound | None:
    try:
        return pygame.mixer.Sound(path)
    except (OSError, pygame.error):
        return None


def cache_folder(data_dir: Path | None) -> Path | None:
    """A folder named for this version of the sounds, if one can be made. Others are removed."""
    if data_dir is None:
        return None
    # A built folder holds no source, and its program changes with each version.
    sources = sorted(Path(assets.sounds.__file__).parent.glob("*.py")) or [Path(sys.executable)]
    version = zlib.crc32(b"".join(source.read_bytes() for source in sources))
    folder = data_dir / "sound-cache" / f"v{version:08x}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    for other in set(folder.parent.glob("v" + "[0-9a-f]" * 8)) - {folder}:
        shutil.rmtree(other, ignore_errors=True)
    return folder
