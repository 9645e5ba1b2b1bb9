"""Runs a tunnel's program, again whenever it ends, and reports `up ADDRESS` or `down REASON`.

A line of JSON on standard input gives its `command`, any fixed `address`, and `is_quick`.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO

import psutil

from display.server.network import parent_pipe
from display.server.network.children import kill_with_descendants
from display.server.network.tunnel.output import QuickTunnelOutput, TunnelOutput

LOOK_SECONDS = 0.1
# A service that is asked for tunnels too often refuses them for a long time.
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 30.0
LONGEST_LINE = 4096

_launching = threading.Lock()


def main() -> None:
    settings = json.loads(parent_pipe.hold(_leave).get())
    parent_pipe.report("ready")
    pause = FIRST_PAUSE_SECONDS
    while True:
        output = QuickTunnelOutput() if settings["is_quick"] else TunnelOutput(settings["address"])
        started = time.monotonic()
        try:
            status = _run(settings["command"], output)
            parent_pipe.report("down", output.last_words or f"exit status {status}")
        except OSError as error:
            parent_pipe.report("down", error)
        if time.monotonic() - started > LONGEST_PAUSE_SECONDS:
            pause = FIRST_PAUSE_SECONDS
        time.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


def _run(command: list[str], output: TunnelOutput) -> int:
    with _launching:
        program = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,  # ssh would take an empty one as the end of its session.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
    parent_pipe.report("pid", program.pid)
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read, args=[program.stdout, lines], daemon=True).start()
    started, address = time.monotonic(), None
    while not output.is_hopeless(now := time.monotonic() - started):
        try:
            output.hear(lines.get(timeout=LOOK_SECONDS).decode(errors="replace"), now)
        except Empty:
            if program.poll() is not None:
                break
        if output.address(now) != address:
            address = output.address(now)
            parent_pipe.report("up" if address else "down", address or output.last_words)
            output.last_words = ""  # They do not explain a later failure.
    _kill_group(program.pid)
    program.kill()
    return program.wait()


def _read(stream: IO[bytes], lines: SimpleQueue[bytes]) -> None:
    with stream:
        while line := stream.readline(LONGEST_LINE):
            lines.put(line)


def _kill_group(leader: int) -> None:
    """A script that has ended may have left the tunnel itself running."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def _leave() -> None:
    with _launching:
        for program in psutil.Process().children():
            kill_with_descendants(program)
            _kill_group(program.pid)
        os._exit(0)


main()
