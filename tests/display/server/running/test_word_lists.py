import pytest
from spellchecker import SpellChecker

from display.server.running.word_lists import _entries, lexicon_for
from engine.protocol.view import View
from engine.words.alphabet import ALPHABETS


def lexicon(language):
    alphabet = ALPHABETS[language]
    return lexicon_for(View(alphabet=alphabet.letters, vowels=alphabet.vowels))


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", "MORNING"), ("es", "MAÑANA"), ("fr", "APRES"), ("de", "FRÜHSTÜCK"), ("ru", "ЕЩЕ")],
)
def test_the_list_suits_the_alphabet_and_is_spelt_in_its_keys(language, word):
    fitting = lexicon(language).fitting("_" + word[1:], ALPHABETS[language].letters, 20_000)
    assert word in dict(fitting)


def test_an_alphabet_with_no_list_has_no_words():
    assert not list(lexicon("el").fitting("___", ALPHABETS["el"].letters, 20_000))


def test_a_list_is_loaded_once():
    assert lexicon("en") is lexicon("en")


def test_reading_a_list_in_pieces_gives_what_the_library_reads():
    whole = SpellChecker(language="ru").word_frequency.dictionary
    assert dict(_entries("ru")) == {word.upper(): count for word, count in whole.items()}
