"""Importing this does what every board does before it looks at its own arguments. See `forked`."""

import gc
import os
import sys


def _preload():
    """Gives what the game's modules add to the environment as they are imported."""
    before = set(os.environ)
    import typer

    from display.cli.main import app
    from engine.language.bundled import catalogue, language_names
    from puzzles import bundled_packs

    typer.main.get_command(app).make_context("whirling-disk", ["--port", "0"])
    catalogue("en").number(0)
    language_names()
    bundled_packs()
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
    main()
