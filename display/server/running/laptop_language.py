"""The language of this computer's own menus."""

import ctypes
import locale
import os
import plistlib
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from engine.language.bundled import find_language

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def laptop_language(environment: Mapping[str, str] = os.environ) -> str | None:
    """Its code, if the game has been translated into it."""
    named = next(filter(None, map(environment.get, _VARIABLES)), "").split(":")[0]
    return find_language(_system_language() or named)


def _system_language() -> str | None:
    """Windows and macOS keep it outside the environment."""
    if sys.platform == "win32":
        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if sys.platform == "darwin":
        # Read directly, because running `defaults` would slow every start.
        with suppress(Exception):  # A damaged file raises errors of many kinds.
            file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(file.read_bytes())["AppleLanguages"][0])
    return None
