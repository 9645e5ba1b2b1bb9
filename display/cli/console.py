"""Keeps a terminal that has stopped from stopping the party.

A Windows console blocks its writers while text is selected, and so does any terminal after Ctrl-S.
"""

import io
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

MOST_WAITING = 10_000
"""Past this many pieces of text, more are dropped."""
LAST_WORDS_SECONDS = 1.0

Pieces = queue.Queue[tuple[TextIO, str] | None]


@contextmanager
def unblocked_console() -> Iterator[None]:
    """Inside, a thread of its own writes to the terminal. Pipes and files are left as they are."""
    pieces: Pieces = queue.Queue()
    writer = threading.Thread(target=_write_all, args=[pieces], name="console", daemon=True)
    writer.start()
    with ExitStack() as stack:
        stack.callback(writer.join, LAST_WORDS_SECONDS)
        stack.callback(pieces.put, None)
        if sys.stdout and sys.stdout.isatty():
            stack.enter_context(redirect_stdout(_Queued(_own_stream(sys.stdout), pieces)))
        if sys.stderr and sys.stderr.isatty():
            stack.enter_context(redirect_stderr(_Queued(_own_stream(sys.stderr), pieces)))
        yield


def _own_stream(terminal: TextIO) -> TextIO:
    """Python flushes the original as it exits, and would wait for a write that is stuck in it."""
    return open(
        terminal.fileno(), "w", encoding=terminal.encoding, errors=terminal.errors, closefd=False
    )


class _Queued(io.TextIOBase):
    def __init__(self, terminal: TextIO, pieces: Pieces) -> None:
        self._terminal, self._pieces = terminal, pieces

    def write(self, text: str) -> int:
        if self._pieces.qsize() < MOST_WAITING:
            self._pieces.put((self._terminal, text))
        return len(text)

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._terminal.fileno()


def _write_all(pieces: Pieces) -> None:
    for terminal, text in iter(pieces.get, None):
        with suppress(OSError, ValueError):  # It has gone, or cannot show these characters.
            terminal.write(text)
            terminal.flush()
