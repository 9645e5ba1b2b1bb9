from dataclasses import replace

import pytest

from engine.language.bundled import PSEUDO, catalogue
from engine.language.text import Text, money, t
from engine.protocol.codec import decode, encode

ENTRIES = {
    "tiles": ("One {letter}", "{count} {letter}'s"),
    "won": ("{name} won {prize}",),
    "lists": ("{all}; {any:or}",),
    "place": ("{place:ordinal}",),
}
WORDS = replace(catalogue(), entries={**catalogue().entries, **ENTRIES})


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (t("tiles", count=1, letter="T"), "One T"),
        (t("tiles", count=1200, letter="T"), "1,200 T's"),
        (t("won", name="{prize}", prize=money(2500, "dollars")), "{prize} won $2,500"),
        (t("lists", all=("A", "B"), any=("C", t("seat.free"))), "A and B; C or Free seat"),
        (t("place", place=22), "22nd"),
        (t("place", place=13), "13th"),
    ],
)
def test_a_text_becomes_a_sentence_before_or_after_being_saved(text, sentence):
    assert WORDS.render(text) == WORDS.render(decode(Text, encode(text))) == sentence


def test_the_pseudo_language_disguises_words_and_keeps_arguments():
    assert catalogue(PSEUDO).ordinal(1) == "«1šţ»"


def test_an_english_entry_serves_a_language_that_has_more_plural_forms():
    with_three = replace(catalogue(), plural=lambda count: min(count - 1, 2))
    assert with_three.say("setting.packs.size", count=9) == "9 puzzles"
