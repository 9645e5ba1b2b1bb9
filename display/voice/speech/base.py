"""What every speech program offers, and the way to talk to one that stays running."""

import base64
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

TIMEOUT = 30.0
"""Seconds for one line, which may include loading a model."""

PIPES: dict[str, Any] = {
    "stdin": subprocess.PIPE,
    "stdout": subprocess.PIPE,
    "stderr": subprocess.DEVNULL,
}


class SpeechError(Exception):
    """The program gave no sound."""


class Speech(Protocol):
    name: str

    def record(self, text: str) -> bytes:
        """A WAV file. It blocks, and may raise `SpeechError`."""

    def close(self) -> None:
        """Ends any process, even while another thread is in `record`."""


class KeptRunning:
    """For a program that is slow to start. It reads a line of UTF-8 text and writes a WAV file,
    each as one line of base 64, and exits when its input closes."""

    def __init__(self, name: str, start: Callable[[], subprocess.Popen[bytes]]) -> None:
        self.name = name
        self._start = start
        self._process: subprocess.Popen[bytes] | None = None

    def record(self, text: str) -> bytes:
        try:
            process = self._process = self._process or self._start()
            sound = base64.b64decode(_exchange(process, base64.b64encode(text.encode())))
        except (OSError, ValueError) as error:
            self.close()
            raise SpeechError(str(error)) from error
        if not sound:
            self.close()
            raise SpeechError("it stopped without a sound")
        return sound

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass


def _exchange(process: subprocess.Popen[bytes], request: bytes) -> bytes:
    assert process.stdin and process.stdout
    watchdog = threading.Timer(TIMEOUT, process.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        process.stdin.write(request + b"\n")
        process.stdin.flush()
        return process.stdout.readline()
    finally:
        watchdog.cancel()
