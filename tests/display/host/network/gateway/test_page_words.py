import gettext
import subprocess
import sys

from display.host.network.gateway import page_words
from engine.language.catalogue import Catalogue

POLISH = "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"


def test_plural_forms_are_named_and_english_fills_the_gaps(monkeypatch):
    files = {
        "en": Catalogue("en", {"a": ("try", "tries"), "b": ("Spin",)}, lambda n: n != 1, "en"),
        "pl": Catalogue("pl", {"a": ("próba", "próby", "prób")}, gettext.c2py(POLISH), "pl"),
    }
    monkeypatch.setattr(page_words, "surface", lambda code, _: files[code])
    monkeypatch.setattr(page_words, "known_surfaces", lambda _: ["owner"])
    assert page_words.entries("en", "owner")["a"] == {"one": "try", "other": "tries"}
    assert page_words.entries("pl", "owner") == {
        "a": {"one": "próba", "few": "próby", "many": "prób", "other": "prób"},
        "b": "Spin",
    }


def test_a_browser_gets_the_first_of_its_languages_that_there_is(monkeypatch):
    monkeypatch.setattr(page_words, "languages", lambda: ("en", "de", "fr"))
    assert page_words.preferred_language("it-CH, FR-ch;q=0.9,de;q=0.8") == "fr"
    assert page_words.preferred_language("../..") == "en"


def test_the_gateway_starts_without_babel():
    script = """
import sys
from display.host.network.gateway.server import Page
Page("ABCD")
sys.exit("babel" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
