"""`whirling-disk` as a real process, forked from one that has already done its imports.

Importing takes most of the start of a board and its gateway, and the tests start over a hundred.
"""

import multiprocessing
import os
import subprocess
import sys
from multiprocessing.connection import Connection
from pathlib import Path

from tests.support.paths import ROOT

COMMAND = (sys.executable, "-m", "display")
GATEWAY = "display.server.network.gateway"


def _read_at_start(env):
    return {name: env[name] for name in env if name.startswith(("PYTHON", "LANG", "LC_"))}


_AT_START = _read_at_start(os.environ)


def _has_other_code(folder):
    """`python -m` imports from the current folder first."""
    return folder.resolve() != ROOT.resolve() and any(folder.glob("*/__init__.py"))


def launch(command, *, stdout, stderr, env, cwd=None):
    """Starts a command with no input. `stdout` and `stderr` are open files.

    It gets a Python of its own outside the tests, and wherever that could make a difference.
    """
    command = tuple(map(str, command))
    can_fork = sys.platform == "linux" and "PYTEST_CURRENT_TEST" in os.environ
    cwd = Path(cwd or Path.cwd())
    starts_alike = _read_at_start(env) == _AT_START and not _has_other_code(cwd)
    if can_fork and command[:3] == COMMAND and starts_alike:
        return Forked(command, (stdout, stderr), env, cwd)
    streams = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": stderr}
    return subprocess.Popen(command, env=env, cwd=cwd, **streams)


class Forked:
    """As much of `Popen` as the tests use."""

    def __init__(self, command, outputs, env, cwd):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.support.preloaded"])
        # A Connection is the one kind of open file that can be handed to the new process.
        outputs = [Connection(os.dup(file.fileno()), readable=False) for file in outputs]
        self.args = command
        self._process = context.Process(target=_run, args=(command[3:], outputs, dict(env), cwd))
        self._process.daemon = True
        self._process.start()
        for output in outputs:
            output.close()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(*arguments):
    from tests.support.preloaded import become_the_command  # Only in the new process.

    become_the_command(*arguments)
