"""Finds the round types, wedges and commands, so that a new one needs only its own file."""

import importlib
import pkgutil


def import_modules_of(package: str) -> None:
    """Each module registers what it defines as it is imported."""
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__):
        importlib.import_module(f"{package}.{module.name}")
