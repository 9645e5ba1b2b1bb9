import gettext
import subprocess
import sys

from aiohttp.test_utils import make_mocked_request

from display.server.network.gateway import page_words
from display.server.network.gateway.page import Page
from engine.language.catalogue import Catalogue
from engine.protocol.codec import encode
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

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


def test_the_page_comes_with_its_words_in_the_rooms_language_whatever_the_title():
    room = Rehearsal(PUZZLES, language="en-XA", title='"language":"de"')
    request = make_mocked_request("GET", "/ABCD")
    page = Page("ABCD").respond(request, [b"true", encode(room.view)]).body.decode()
    assert '<html lang="en-XA">' in page
    assert '"page.join":"«' in page
    assert '<html lang="en">' in Page("ABCD").respond(request).body.decode()


def test_the_gateway_starts_without_babel():
    script = """
import sys
from display.server.network.gateway.server import Page
Page("ABCD")
sys.exit("babel" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
