"""Importing this does what every board does before it looks at its own arguments. See `forked`."""

import gc

import typer

import tests.support.forked  # noqa: F401
from display.cli.main import app
from engine.language.bundled import catalogue, language_names
from puzzles import bundled_packs

typer.main.get_command(app).make_context("whirling-disk", ["--port", "0"])
catalogue("en").number(0)
language_names()
bundled_packs()
gc.freeze()
