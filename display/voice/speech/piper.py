"""Piper, the optional natural voice. It is under the GPL, and only `piper_process` imports it."""

from importlib.util import find_spec
from pathlib import Path

from display.processes import start_module
from display.voice.speech.base import PIPES, KeptRunning, Speech


def is_installed() -> bool:
    return find_spec("piper") is not None


def piper_speech(model: Path) -> Speech:
    module = "display.voice.speech.piper_process"
    return KeptRunning(model.stem, lambda: start_module(module, str(model), **PIPES))
