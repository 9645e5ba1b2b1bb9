"""A real `whirling-disk` process on loopback, for the tests and the benchmarks."""

import os
import queue
import re
import subprocess
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar
from urllib.parse import urlsplit

import psutil

from display.server.owner.way_in import running_boards
from tests.support import forked

T = TypeVar("T")

COMMAND = list(forked.COMMAND)


def wait_for(condition: Callable[[], T], seconds: float = 20) -> T:
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return value


def run_command(*arguments: object, cwd: Path | None = None) -> subprocess.CompletedProcess[str]:
    """Runs `whirling-disk` to its end, and gives what it printed."""
    command = [*COMMAND, *map(str, arguments)]
    with (
        tempfile.TemporaryFile("w+", encoding="utf-8") as output,
        tempfile.TemporaryFile("w+", encoding="utf-8") as errors,
    ):
        process = forked.launch(command, stdout=output, stderr=errors, env=os.environ, cwd=cwd)
        try:
            status = process.wait(60)
        finally:
            process.kill()
        output.seek(0)
        errors.seek(0)
        return subprocess.CompletedProcess(command, status, output.read(), errors.read())


class RunningBoard:
    """`with RunningBoard("--rules", "show") as board:` gives `board.url`, `.port` and `.room`.

    It is headless, with no delays and no timer, unless the arguments or `headless` say otherwise.
    `puzzles` are (category, phrase) pairs to play in place of the bundled ones. A public link does
    not name the port, so a board behind a proxy or a tunnel is given its `port`. `inside`
    is a command that runs it, such as `unshare`.
    """

    def __init__(
        self,
        *arguments: object,
        puzzles: Iterable[tuple[str, str]] | None = None,
        data_dir: Path | None = None,
        headless: bool = True,
        env: Mapping[str, str] | None = None,
        port: int = 0,
        inside: Iterable[str] = (),
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        scratch = Path(self._scratch.name)
        self.data_dir = data_dir or scratch / "data"
        self._log = scratch / "stderr"
        self._env = {**os.environ, **(env or {})}
        self._arguments = [
            *("--bind", "127.0.0.1", "--pace", "0", "--turn-seconds", "0"),
            *("--data-dir", str(self.data_dir)),
            *(["--headless"] if headless else []),
            *map(str, arguments),
        ]
        if puzzles:
            file = scratch / "puzzles.txt"
            rows = [("Category", "Phrase"), *puzzles]
            file.write_text("".join(f"{c}|{p}\n" for c, p in rows), encoding="utf-8")
            self._arguments += ["--puzzles", str(file)]
        self.port, self._inside = port, inside

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._scratch.cleanup()

    def start(self) -> Self:
        """Starts it, or starts it again on the same port with the same data folder."""
        command = [*self._inside, *COMMAND, "--port", str(self.port), *self._arguments]
        reading, writing = os.pipe()
        self._output = os.fdopen(reading, encoding="utf-8")
        with os.fdopen(writing, "wb") as output, self._log.open("ab") as log:
            self.process = forked.launch(command, stdout=output, stderr=log, env=self._env)
        try:
            self.next_link()
        except BaseException:
            self.kill()
            raise
        return self

    def next_link(self) -> str:
        """Waits for it to print a link, from which `url`, `room` and `key` are then taken."""
        lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        read = self._output.readline
        threading.Thread(target=lambda: lines.put(read()), daemon=True).start()
        line = lines.get(timeout=60)
        joined = re.fullmatch(r"Join at (https?://.+/([A-Z]{4})(?:\?key=(\w+))?)\n", line)
        assert joined, f"the board printed {line!r}, and on standard error: {self.stderr}"
        self.url, self.room, self.key = joined[1], joined[2], joined[3]
        if self.url.startswith("http:"):
            self.port = urlsplit(self.url).port or 0
        return self.url

    @property
    def direct_url(self) -> str:
        """The link on loopback, past any proxy or tunnel."""
        return f"http://127.0.0.1:{self.port}/{self.url.rpartition('/')[2]}"

    @property
    def owner_code(self) -> str:
        """What `own` takes."""
        boards = wait_for(lambda: running_boards(self.data_dir))
        return next(board.code for board in boards if board.pid == self.process.pid)

    @property
    def stderr(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def page(self) -> bytes:
        """What a browser is sent for the join URL."""
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(self.url) as response:
            return bytes(response.read())

    def children(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    def running(self, *marks: str) -> list[psutil.Process]:
        """The children with one of these in their command. A forked gateway has the board's."""
        own, found = psutil.Process(self.process.pid).cmdline(), []
        for child in self.children():
            with suppress(psutil.NoSuchProcess):
                command = forked.GATEWAY if child.cmdline() == own else " ".join(child.cmdline())
                if any(mark in command for mark in marks):
                    found.append(child)
        return found

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._output.close()

    def stop(self) -> int:
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()
