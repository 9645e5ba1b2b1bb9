"""A real `whirling-disk` process on loopback."""

import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil

COMMAND = [sys.executable, "-m", "display"]


def wait_for(condition, seconds=20):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return value


class RunningBoard:
    """`with RunningBoard("--rules", "show") as board:` gives `board.url`, `.port` and `.room`.

    It is headless, with no delays and no timer, unless the arguments or `headless` say otherwise.
    `puzzles` are (category, phrase) pairs to play in place of the bundled ones.
    """

    def __init__(self, *arguments, puzzles=None, data_dir=None, headless=True, env=None):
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
        self.port = 0

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()

    def start(self):
        """Starts it, or starts it again on the same port with the same data folder."""
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*COMMAND, "--port", str(self.port), *self._arguments],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._env,
                text=True,
            )
        lines = queue.SimpleQueue()
        read = self.process.stdout.readline
        threading.Thread(target=lambda: lines.put(read()), daemon=True).start()
        try:
            line = lines.get(timeout=60)
            joined = re.fullmatch(r"Join at (http://.+:(\d+)/([A-Z]{4}))\n", line)
            assert joined, f"the board printed {line!r}, and on standard error: {self.stderr}"
        except BaseException:
            self.kill()
            raise
        self.url, self.port, self.room = joined[1], int(joined[2]), joined[3]
        return self

    @property
    def stderr(self):
        return self._log.read_text(encoding="utf-8")

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(20)
        finally:
            self.kill()
