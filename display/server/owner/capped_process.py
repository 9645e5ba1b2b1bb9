"""Runs jobs in a child process that is ended if it takes too much time or memory.

A thread could not be stopped, and would hold up the room while it ran. Jobs and their results are
pickled, over pipes that only the board and its child hold.
"""

import faulthandler
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

import psutil

from display.processes import start_module
from engine.errors import SetupError
from engine.language.text import Text, t
from engine.words.problem import ProblemError

T = TypeVar("T")

MOST_MEGABYTES = 1000
START_SECONDS = 60
_LOOK_SECONDS = 0.05


class CappedProcess:
    """The child starts with the first job and stays for the next, since starting is slow."""

    def __init__(self, seconds: int, megabytes: int = MOST_MEGABYTES) -> None:
        self.seconds, self._megabytes = seconds, megabytes
        self._child: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()
        self._ended_for: Text | None = None
        self._is_closed = False

    def run(self, job: Callable[[], T]) -> T:
        """Raises the job's `SetupError`, or a `ProblemError` if the child had to be ended."""
        with self._turn:
            if not self._child or self._child.poll() is not None:
                self._start()
            result = self._exchange(job, self.seconds)
        if isinstance(result, SetupError):
            raise result
        return cast(T, result)

    def close(self) -> None:
        """Ends any job at once."""
        self._is_closed = True
        if self._child:
            _end(self._child)

    def _start(self) -> None:
        if self._is_closed:
            raise ProblemError(t("reader.failed"))
        self._child = start_module(
            __name__,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Out of reach of the terminal's Ctrl-C.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._exchange(os.getpid, START_SECONDS)  # A slow start must not count against the file.

    def _exchange(self, job: Callable[[], object], seconds: int) -> object:
        child, done, self._ended_for = self._child, threading.Event(), None
        assert child and child.stdin and child.stdout
        threading.Thread(target=self._watch, args=(child, seconds, done), daemon=True).start()
        try:
            pickle.dump((job, seconds), child.stdin)
            child.stdin.flush()
            return pickle.load(child.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            _end(child)
            raise ProblemError(self._ended_for or t("reader.failed")) from None
        finally:
            done.set()

    def _watch(self, child: subprocess.Popen[bytes], seconds: int, done: threading.Event) -> None:
        """From outside, because neither Windows nor macOS has a simple limit on memory."""
        deadline = time.monotonic() + seconds
        while not done.wait(_LOOK_SECONDS):
            with suppress(psutil.Error):
                if time.monotonic() > deadline:
                    self._ended_for = t("reader.too_slow", seconds=seconds)
                elif sum(p.memory_info().rss for p in _family(child)) >> 20 > self._megabytes:
                    self._ended_for = t("reader.too_hungry", megabytes=self._megabytes)
            if self._ended_for or self._is_closed:
                _kill(child)
                return


def _family(child: subprocess.Popen[bytes]) -> list[psutil.Process]:
    """On Windows, a virtual environment's Python starts the real one as its own child."""
    process = psutil.Process(child.pid)
    return [*(process.children() if sys.platform == "win32" else ()), process]


def _kill(child: subprocess.Popen[bytes]) -> None:
    with suppress(psutil.Error):
        for process in _family(child) if child.poll() is None else ():
            process.kill()


def _end(child: subprocess.Popen[bytes]) -> None:
    _kill(child)
    child.wait()
    for pipe in filter(None, (child.stdin, child.stdout)):
        with suppress(OSError):
            pipe.close()


def _serve() -> None:
    """Until the board closes the pipe, as the system does however the board ends."""
    with suppress(EOFError, BrokenPipeError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while True:
            job, seconds = pickle.load(sys.stdin.buffer)
            # Should the board be killed meanwhile, this ends even a job that is stuck in C code.
            faulthandler.dump_traceback_later(seconds + 1, exit=True, file=nowhere)
            try:
                result = job()
            except SetupError as error:
                result = error
            faulthandler.cancel_dump_traceback_later()
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()
            del job, result


if __name__ == "__main__":
    _serve()
