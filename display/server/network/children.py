"""Child processes that are restarted when they die, and never outlive the board.

A child is a module that uses `parent_pipe`. It reports in lines of a word and a detail: `ready`
once it serves, `failed` with the reason it cannot, `logged` with an error, `pid` for a program
that it runs, and any of its own.
"""

import json
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

from display.processes import start_module
from engine.errors import SetupError

START_SECONDS = 60
STOP_SECONDS = 3
# The least time between launches, so that a child that keeps dying does not take a whole core.
RELAUNCH_SECONDS = 0.5


class Child:
    def __init__(
        self,
        name: str,
        module: str,
        arguments: list[str],
        *,
        on_warning: Callable[[str], None],
        on_report: Callable[[str, str], None] = lambda word, detail: None,
        on_exit: Callable[[], None] = lambda: None,
    ) -> None:
        self.arguments = arguments
        self._name = name
        self._module = module
        self._on_warning = on_warning
        self._on_report = on_report
        self._on_exit = on_exit
        self._settings = b""
        self._program: psutil.Process | None = None
        self._failure = ""
        self._has_served = False
        self._settled = threading.Event()
        self._stopping = threading.Event()
        self._lock = threading.Lock()
        self._process = self._launch()
        self._supervisor = threading.Thread(target=self._supervise, name=module, daemon=True)
        self._supervisor.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def has_ended(self) -> bool:
        """For good, along with any program that it ran."""
        return not self._supervisor.is_alive()

    def configure(self, line: str) -> None:
        """Give a line to this process, unseen by `ps`. One that replaces it gets the latest."""
        with self._lock:
            self._settings = f"{line}\n".encode()
            _write(self._process, self._settings)

    def send_once(self, line: bytes) -> None:
        """Give a line to this process alone."""
        with self._lock:
            _write(self._process, line + b"\n")

    def wait_ready(self) -> None:
        """A child that fails at its first start is not tried again."""
        if not self._settled.wait(START_SECONDS):
            raise SetupError(f"{self._name} did not start within {START_SECONDS} seconds.")
        if not self._has_served:
            raise SetupError(self._failure)

    def release(self) -> None:
        """Ask the child to go, without waiting."""
        with self._lock:
            self._stopping.set()
            _close_input(self._process)

    def stop(self) -> None:
        self.release()
        self._supervisor.join(STOP_SECONDS)
        if self._supervisor.is_alive():
            self._process.kill()
            self._supervisor.join(STOP_SECONDS)

    def _launch(self) -> subprocess.Popen[bytes]:
        process = start_module(
            self._module,
            *self.arguments,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Out of reach of the terminal's Ctrl-C: the board says goodbye through its children.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        _write(process, self._settings)
        return process

    def _supervise(self) -> None:
        last_warning = ""
        while True:
            launched = time.monotonic()
            served = self._follow(self._process)
            if self._program:  # A child that was killed has left it running.
                kill_with_descendants(self._program)
            self._on_exit()
            self._settled.set()
            if not self._has_served or self._stopping.is_set():
                return
            warning = f"{self._name} stopped, and was restarted." if served else self._failure
            if served or warning != last_warning:
                self._on_warning(last_warning := warning)
            if not self._relaunch(pause=max(0, launched + RELAUNCH_SECONDS - time.monotonic())):
                return

    def _relaunch(self, pause: float) -> bool:
        while not self._stopping.wait(pause):
            with self._lock, suppress(OSError):  # Out of memory or processes, perhaps not for long.
                if not self._stopping.is_set():
                    self._process = self._launch()
                    return True
            pause = RELAUNCH_SECONDS
        return False

    def _follow(self, process: subprocess.Popen[bytes]) -> bool:
        """Pass on one process's reports until it ends. True if it got as far as serving."""
        assert process.stdout
        served, failure = False, ""
        with process.stdout:
            for line in process.stdout:
                word, _, detail = line.decode(errors="replace").strip().partition(" ")
                self._on_report(word, detail)
                if word == "ready":
                    served = self._has_served = True
                    self._settled.set()
                elif word == "failed":
                    failure = detail
                elif word == "pid":
                    with suppress(psutil.Error):
                        self._program = psutil.Process(int(detail))
                elif word == "logged":
                    self._on_warning(f"{self._name} reports: {json.loads(detail)}")
        status = process.wait()
        with self._lock:
            _close_input(process)
        self._failure = failure or f"{self._name} stopped while starting (exit status {status})."
        return served


def kill_with_descendants(process: psutil.Process) -> None:
    """psutil will not signal a new owner of the same pid."""
    with suppress(psutil.Error):
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                each.kill()


def _write(process: subprocess.Popen[bytes], data: bytes) -> None:
    assert process.stdin
    with suppress(OSError, ValueError):  # It has died, which its supervisor will see.
        process.stdin.write(data)
        process.stdin.flush()


def _close_input(process: subprocess.Popen[bytes]) -> None:
    assert process.stdin
    with suppress(OSError):
        process.stdin.close()
