"""A child process's end of its pipes to the board.

The board never closes a child's standard input while it wants the child, and the system closes it
however the board ends. So a child that reads to the end of it knows when to go.
"""

import json
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import NoReturn

# Time for the board's last word, `online` = `false`, to reach the guests.
GRACE_SECONDS = 0.2
# Each guest costs the gateway two sockets, and macOS allows 256 unless asked.
OPEN_FILES = 4096


def hold(on_release: Callable[[], None] = lambda: os._exit(0)) -> SimpleQueue[bytes]:
    """Call `on_release` when the board is gone. Until then, queue the lines that it sends."""
    _allow_many_sockets()
    logging.getLogger().addHandler(_ToTheBoard())
    # On Windows, a blocked read of standard input stalls whatever else touches that handle.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    lines: SimpleQueue[bytes] = SimpleQueue()

    def watch() -> None:
        with suppress(OSError):
            for line in pipe:
                lines.put(line)
        time.sleep(GRACE_SECONDS)
        on_release()

    threading.Thread(target=watch, daemon=True).start()
    return lines


def report(word: str, detail: object = "") -> None:
    with suppress(OSError):  # The board is gone, and `hold` is about to notice.
        os.write(1, f"{word} {detail}\n".encode(errors="replace"))


def fail(reason: str) -> NoReturn:
    report("failed", reason)
    os._exit(1)


class _ToTheBoard(logging.Handler):
    """The board shows a child's errors, so that no child waits for a terminal."""

    def emit(self, record: logging.LogRecord) -> None:
        report("logged", json.dumps(self.format(record)))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
