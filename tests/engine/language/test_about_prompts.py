"""The prompts of About Us, which each language writes for itself."""

import re

import pytest

from engine.language.bundled import languages, surface
from engine.language.catalogue import PLACEHOLDER
from engine.words.word_filter import is_offensive

each_language = pytest.mark.parametrize("language", languages())


def prompts(language):
    return [text for (text,) in surface(language, "about").entries.values()]


@each_language
def test_there_are_120_and_no_two_are_the_same(language):
    assert list(surface(language, "about").entries) == [f"about.{n}" for n in range(1, 121)]
    assert len({re.sub(r"\W", "", text.casefold()) for text in prompts(language)}) == 120


@each_language
def test_each_names_one_guest_once(language):
    for text in prompts(language):
        assert [found[0] for found in PLACEHOLDER.finditer(text)] == ["{names}"], text


@each_language
def test_each_is_short_enough_to_be_a_clue(language):
    assert [text for text in prompts(language) if len(text) > 80] == []


@each_language
def test_each_passes_the_word_filter(language):
    assert [text for text in prompts(language) if is_offensive(text, language)] == []


@pytest.mark.parametrize(
    ("language", "depends_on_the_name"),
    [
        ("en", r"\b(he|she|him|his|her)\b|\ban? \{"),
        ("es", r"\b[yo] \{|\b(él|ella)\b"),
        ("fr", r"\b(de|que|le|la) \{|\} \w+-(t-)?(il|elle)\b"),
        ("de", r"\}['’s]|\b(sein|ihr)e[mnrs]?\b"),
    ],
)
def test_each_suits_any_name(language, depends_on_the_name):
    assert [text for text in prompts(language) if re.search(depends_on_the_name, text, re.I)] == []
