"""Runs the usual benchmarks, or those named, each in a process of its own.

`beside REVISION` compares this checkout with another commit instead.
"""

import subprocess
import sys

BENCHMARKS = (
    *("delay", "crowd", "wifi", "internet", "screen", "frames", "memory", "event"),
    *("reader", "reader_accuracy", "bots", "play_along", "party", "voice"),
)


def _run(name: str, *arguments: str) -> None:
    print(f"\n## {name}\n", flush=True)
    if status := subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments]):
        sys.exit(status)


if sys.argv[1:2] == ["beside"]:
    _run(*sys.argv[1:])
else:
    for name in sys.argv[1:] or BENCHMARKS:
        _run(name)
