"""This checkout, or another commit unpacked beside it with the packages that it locked."""

import io
import os
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from tests.support import boards
from tests.support.boards import RunningBoard

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Version:
    name: str
    tree: Path = ROOT
    python: str = sys.executable

    def board(self, *arguments: object, env: dict[str, str] | None = None) -> RunningBoard:
        """With a window if `env` names a display."""
        return _Board(self, *arguments, env=env)

    def run(self, module: str) -> str:
        env = os.environ | {"PYTHONPATH": str(self.tree)}
        return subprocess.check_output([self.python, "-P", "-m", module], env=env, text=True)


class _Board(RunningBoard):
    def __init__(self, version: Version, *arguments: object, env: dict[str, str] | None) -> None:
        path = {"PYTHONPATH": str(version.tree)}
        super().__init__(*arguments, headless=env is None, env=(env or {}) | path)
        self._command = [version.python, "-P", "-m", "display"]

    def __enter__(self) -> "_Board":
        with patch.object(boards, "COMMAND", self._command):
            return self.start()


def unpacked(revision: str) -> Version:
    """It is kept for the next run. The first needs the internet."""
    found = _git("rev-parse", "--verify", "--quiet", "--short", f"{revision}^{{commit}}")
    if not (commit := found.decode().strip()):
        sys.exit(f"Git knows no commit called {revision}.")
    tree = ROOT / ".venv-beside" / commit
    if not tree.exists():
        with tarfile.open(fileobj=io.BytesIO(_git("archive", commit))) as archive:
            archive.extractall(tree)
    setup = [sys.executable, str(tree / "scripts" / "bootstrap.py"), "play"]
    python = subprocess.check_output([*setup, "-c", "import sys; print(sys.executable)"], text=True)
    return Version(commit, tree, python.strip())


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, stdout=subprocess.PIPE).stdout
