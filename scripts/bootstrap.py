"""Makes a private environment from the locked versions, then runs Python in it.

Usage: bootstrap.py play|test|build ARGUMENT...    It needs nothing but Python itself.
"""

from __future__ import annotations  # So that an old Python gets as far as being told so.

import os
import signal
import subprocess
import sys
from contextlib import suppress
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
    run(
        "Step 1 of 2: making a private Python environment",
        [sys.executable, "-m", "venv", "--clear", str(home)],
        "Python could not make an environment. On Debian or Ubuntu, install python3-venv.",
    )
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        "Step 2 of 2: downloading and installing the packages",
        [*install, "--no-deps", "-r", str(lock)],
        "The packages could not be installed. Check the internet connection, and try again.",
    )
    stamp.write_bytes(wanted)
    return python


def run(step: str, command: list[str], failure: str) -> None:
    """Prints a dot every second or so, to show that it has not hung."""
    print(step, end=" ", file=sys.stderr, flush=True)
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.stderr) as process:
        while process.returncode is None:
            print(end=".", file=sys.stderr, flush=True)
            with suppress(subprocess.TimeoutExpired):
                process.wait(1)
    print(file=sys.stderr)
    if process.returncode:
        sys.exit(failure)


def main(name: str, *arguments: str) -> None:
    if sys.version_info[:2] < (3, 11) or sys.maxsize < 2**32:
        found = f"{sys.version.split()[0]}, {sys.maxsize.bit_length() + 1}-bit"
        sys.exit(f"This needs a 64-bit Python 3.11 or later, and found {found}.")
    command = [str(prepare(name)), *arguments]
    # Not an editable install: Python 3.11 misreads its .pth file on Windows if the path has an
    # accent, and later ones skip it once iCloud has marked it hidden.
    path = [str(ROOT), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, path))
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to handle.
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(*sys.argv[1:])
