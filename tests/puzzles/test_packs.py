"""What every bundled pack promises, so that a new puzzle is checked as soon as it is added."""

import re
from collections import Counter
from importlib.resources import files

import pytest
from spellchecker import SpellChecker

from engine.words.layout import STANDARD_BOARD, lay_out
from puzzles import bundled_packs

LANGUAGES = {
    "general": "en", "kids": "en", "holidays": "en",
    "spanish": "es", "french": "fr", "german": "de",
}  # fmt: skip
ENGLISH_PACKS = [name for name, language in LANGUAGES.items() if language == "en"]

# Names and borrowed or recent words that the dictionary lacks.
ALLOWED_WORDS = """
    aires aretha auld bottlenose bueller buenos carta choo cinco cristo croutons da dumpty ebenezer
    eid emoji flintstone frida gandalf gras gump hashanah holi humpty iftar janeiro juneteenth
    kahlo komodo loch machu magna mahal mardi masala nemo notre paddington picchu rangoli razzle
    rosh selfie skywalker spongebob squarepants taj tikka trevi walkie wuthering
"""


@pytest.fixture(scope="module")
def packs():
    return bundled_packs()


def written_in(name):
    """Each category and phrase exactly as the file has it, read without the loader."""
    text = (files("puzzles") / "packs" / f"{name}.txt").read_text(encoding="utf-8")
    category = None
    for line in text.splitlines():
        if line.startswith("["):
            category = line.strip("[]")
        elif line and not line.startswith(("#", "language:")):
            yield category, line


def test_each_pack_is_in_its_own_language(packs):
    found = {name: {puzzle.language for puzzle in pack} for name, pack in packs.items()}
    assert found == {name: {language} for name, language in LANGUAGES.items()}


def test_the_general_pack_has_a_thousand_puzzles(packs):
    assert len(packs["general"]) >= 1000


def test_the_general_pack_has_the_classic_categories_among_many(packs):
    sizes = Counter(puzzle.category for puzzle in packs["general"])
    assert len(sizes) >= 24
    assert {"People", "Occupation", "Household Item", "Historical Event", "Wisdom"} <= set(sizes)
    assert sizes["Before and After"] >= 60


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_pack_lasts_ten_games_of_five_different_categories(packs, name):
    sizes = Counter(puzzle.category for puzzle in packs[name])
    assert None not in sizes
    assert sum(min(size, 10) for size in sizes.values()) >= 50


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_line_loads_as_it_is_written(packs, name):
    assert [(puzzle.category, puzzle.phrase) for puzzle in packs[name]] == list(written_in(name))


def test_no_phrase_appears_twice_even_with_other_punctuation():
    uses = Counter(
        re.sub(r"\W", "", phrase) for name in LANGUAGES for _, phrase in written_in(name)
    )
    assert [letters for letters, count in uses.items() if count > 1] == []


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_phrase_fits_the_standard_board(packs, name):
    phrases = [puzzle.phrase for puzzle in packs[name]]
    assert [p for p in phrases if tuple(map(len, lay_out(p))) != STANDARD_BOARD] == []


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_letter_starts_hidden(packs, name):
    for puzzle in packs[name]:
        assert not any(map(str.isalpha, puzzle.masked(puzzle.keys()))), puzzle.phrase


@pytest.mark.parametrize("name", ENGLISH_PACKS)
def test_english_packs_are_spelt_correctly(packs, name):
    text = " ".join(f"{puzzle.category} {puzzle.phrase}" for puzzle in packs[name]).lower()
    words = {word.removesuffix("'s") for word in re.findall(r"\w+(?:'\w+)?", text)}
    assert SpellChecker(language="en").unknown(words) - set(ALLOWED_WORDS.split()) == set()
