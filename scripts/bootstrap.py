"""Makes a private environment from the locked versions, then runs Python in it.

Usage: bootstrap.py play|test ARGUMENT...    It needs nothing but Python itself.
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(name: str) -> Path:
    """The environment's Python. It is rebuilt when the lock, the Python or the folder changes."""
    home, lock = ROOT / f".venv-{name}", ROOT / "requirements" / f"{name}.txt"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp, wanted = home / "made-from", f"{sys.version}\n{ROOT}\n".encode() + lock.read_bytes()
    if python.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return python
    print("Setting up. This needs the internet, once, and takes a minute.", file=sys.stderr)
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        [sys.executable, "-m", "venv", "--clear", str(home)],
        "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
    )
    run([*install, "--no-deps", "-r", str(lock)], "The packages could not be installed.")
    run(
        [*install, "--no-deps", "--no-build-isolation", "--editable", str(ROOT)],
        "The game could not be installed.",
    )
    stamp.write_bytes(wanted)
    return python


def run(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(failure)


def main(name: str, *arguments: str) -> None:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit(f"This needs Python 3.11 or later, and found {sys.version.split()[0]}.")
    command = [str(prepare(name)), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle.
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(*sys.argv[1:])
