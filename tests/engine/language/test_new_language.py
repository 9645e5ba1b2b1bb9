"""A language that no code names can be played, from its folder alone."""

import shutil

from controller.session import Session
from tests.support.boards import RunningBoard
from tests.support.paths import ROOT

ALPHABET = 'name = "Czech"\nletters = "ABCČDEFGHIJKLMNOPRŘSŠTUVYZŽ"\nvowels = "AEIOUY"\n'
WORDS = """
msgid ""
msgstr "Language: cs\\nContent-Type: text/plain; charset=utf-8\\n"

msgid "language.name"
msgstr "Čeština"

msgid "title.numbered"
msgstr "Kolo {round} z {rounds}"
"""


def test_a_folder_gives_a_language_its_words_and_its_letters(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "assets", tmp_path / "assets")
    folder = tmp_path / "assets/words/cs"
    folder.mkdir()
    (folder / "alphabet.toml").write_text(ALPHABET, encoding="utf-8")
    (folder / "common.po").write_text(WORDS, encoding="utf-8")
    monkeypatch.chdir(tmp_path)  # `python -m` imports from here first.
    arguments = ("--language", "cs", "--rounds", 1)
    board = RunningBoard(*arguments, puzzles=[("Jídlo", "ŘÍZEK")], env={"PYTHONPATH": str(ROOT)})
    with board, Session.open(board.url) as guest:
        assert guest.ask("join", name="Eva")["ok"]
        assert guest.ask("start")["ok"]
        guest.wait_until(lambda: guest.state["phase"] == "playing")
        assert guest.state["title"] == "Kolo 1 z 1"
        assert guest.state["board"] == "_____"
        assert "Ř" in guest.state["alphabet"]
