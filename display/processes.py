"""Starting one of the game's own modules as a child process, with or without a Python."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

RUN_MODULE = "--run-module"
"""A built folder's program takes this in place of Python's `-m`."""


def is_frozen() -> bool:
    return bool(getattr(sys, "frozen", False))


def start_module(module: str, *arguments: str, **options: Any) -> subprocess.Popen[bytes]:
    """`python -m MODULE ARGUMENT...`, with `options` for Popen."""
    environment = dict(options.pop("env", os.environ))
    if is_frozen():
        command = [sys.executable, RUN_MODULE]
    else:
        # The child imports this copy of the game, whatever the current folder holds.
        command = [sys.executable, "-P", "-m"]
        path = [str(Path(__file__).parents[1]), environment.get("PYTHONPATH")]
        environment["PYTHONPATH"] = os.pathsep.join(filter(None, path))
    return subprocess.Popen([*command, module, *arguments], env=environment, **options)
