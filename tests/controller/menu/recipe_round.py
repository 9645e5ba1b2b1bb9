"""The round of the architecture page's recipe, in which everyone writes and then votes."""

import re
from dataclasses import replace

import pytest

from engine import house_rules
from engine.game.round_type import ROUND_TYPES, ROUNDS
from engine.language.bundled import ENGLISH, catalogue
from engine.room.command_table import COMMANDS
from tests.support.paths import ROOT


@pytest.fixture
def nicknames(monkeypatch):
    """Rules for a game of that one round, which exists only during the test."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    code, words = re.search(r"(?s)nicknames\.py\n(.*?)```\s+```po\n(.*?)```", page).groups()
    for key, sentence in re.findall(r'msgid "(.*)"\nmsgstr "(.*)"', words):
        monkeypatch.setitem(catalogue(ENGLISH).entries, key, (sentence,))
    for registry in (ROUND_TYPES, ROUNDS):
        monkeypatch.setitem(registry, "nicknames", None)
    exec(code, {"__name__": __name__})
    for move in ("write", "vote"):  # The room lists its moves once, when it is imported.
        monkeypatch.setitem(COMMANDS, move, replace(COMMANDS["spin"], type=move))
    return house_rules('order = ["nicknames"]')
