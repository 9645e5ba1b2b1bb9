"""What the host chose for this computer's screen and speakers, remembered between parties."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

_log = logging.getLogger(__name__)
Volume = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Preferences(msgspec.Struct, frozen=True, omit_defaults=True):
    screen: Annotated[int, msgspec.Meta(ge=0)] | None = None
    """None until the host has chosen one."""
    large_print: bool = False
    voice: bool = False
    music_volume: Volume = 1.0
    effects_volume: Volume = 1.0
    voice_volume: Volume = 1.0


class PreferenceFile:
    """With no folder, nothing is remembered. A file that cannot be used never stops a party."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder / "tv.json" if folder else None
        self._remembered = self._read()
        self.current = self._remembered
        """A new object after each change."""

    def switch_on(self, **flags: bool) -> None:
        """Applies the command line's flags, which hold for this run alone."""
        self.current = replace(self.current, **{name: True for name, on in flags.items() if on})

    def change(self, **fields: object) -> None:
        self.current = replace(self.current, **fields)
        self._remembered = replace(self._remembered, **fields)
        if self._path is None:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft = self._path.with_suffix(".new")
            draft.write_bytes(msgspec.json.encode(self._remembered))
            draft.replace(self._path)
        except OSError as error:
            _log.warning("The TV's preferences were not saved: %s", error)

    def _read(self) -> Preferences:
        try:
            if self._path and self._path.exists():
                return msgspec.json.decode(self._path.read_bytes(), type=Preferences)
        except (OSError, msgspec.DecodeError, UnicodeError) as error:
            _log.warning("The TV's preferences in %s were not used: %s", self._path, error)
        return Preferences()
