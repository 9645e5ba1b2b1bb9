"""Importing this does what every board does before it looks at its own arguments. See `forked`."""

import gc
import json
import os
import runpy
import sys
import traceback
from importlib import import_module

import psutil

from tests.support.forked import GATEWAY


def _preload():
    """Gives what the game's modules add to the environment as they are imported."""
    before = set(os.environ)
    import typer

    from display.cli.main import app
    from display.server.running import word_lists
    from engine.language.bundled import catalogue, language_names
    from puzzles import bundled_packs

    typer.main.get_command(app).make_context("whirling-disk", ["--port", "0"])
    catalogue("en").number(0)
    language_names()
    bundled_packs()
    word_lists.load("en")
    import_module(f"{GATEWAY}.server")
    import_module(f"{GATEWAY}.page_words")
    gc.freeze()
    return {name: os.environ[name] for name in os.environ.keys() - before}


_ADDED = _preload()


def become_the_command(arguments, outputs, env, cwd):
    from display.cli.main import main

    for number, output in enumerate(outputs, 1):
        os.dup2(output.fileno(), number)
        output.close()
    os.environ.clear()
    os.environ.update(_ADDED | env)
    os.chdir(cwd)
    sys.argv[1:] = arguments
    _fork_the_first_gateway()
    main()


def _fork_the_first_gateway():
    """Now, while there is only one thread. A gateway that replaces it starts in the usual way."""
    from display.server.network import children

    start_module, spare = children.start_module, _SpareGateway()

    def start(module, *arguments, **options):
        if module != GATEWAY:
            return start_module(module, *arguments, **options)
        children.start_module = start_module
        spare.stdin.write(json.dumps(arguments).encode() + b"\n")
        spare.stdin.flush()
        return spare

    children.start_module = start


class _SpareGateway(psutil.Process):
    """A child that waits for a line of arguments, with as much of `Popen` as the board uses."""

    def __init__(self):
        (its_input, our_output), (our_input, its_output) = os.pipe(), os.pipe()
        if not (pid := os.fork()):
            try:
                _be_the_gateway(its_input, its_output)
            except BaseException:
                traceback.print_exc()
            finally:
                os._exit(1)
        super().__init__(pid)
        os.close(its_input)
        os.close(its_output)
        self.stdin, self.stdout = os.fdopen(our_output, "wb"), os.fdopen(our_input, "rb")


def _be_the_gateway(input, output):
    os.setsid()
    os.dup2(input, 0)
    os.dup2(output, 1)
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    # Unbuffered, since the lines after this one are the gateway's to read.
    if line := os.fdopen(0, "rb", buffering=0, closefd=False).readline():
        sys.argv[1:] = json.loads(line)
        runpy.run_module(GATEWAY, run_name="__main__")
