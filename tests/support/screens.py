"""A virtual X screen."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support import needs


@contextmanager
def virtual_screen(size: str = "1280x720", *options: str) -> Iterator[str]:
    """Gives the value for DISPLAY."""
    command = [needs.program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    command += ["-screen", "0", f"{size}x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
