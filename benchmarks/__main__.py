"""Runs every benchmark, or those named, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = ("delay", "crowd", "screen", "frames", "memory", "reader", "bots")

for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
