"""What is typed, and the phrase that it is taken for."""

import random

import pytest

from controller.menu.solution import phrase_meant
from engine.protocol.view import View
from engine.words.alphabet import ALPHABETS
from engine.words.puzzle import make_puzzle

PUZZLES = [
    make_puzzle(phrase, "Phrase", language)
    for language, phrases in {
        "en": ["BETTER LATE THAN NEVER", "A PAIR OF OLD SHOES", "ROCK & ROLL'S 3 KINGS", "BANANA"],
        "es": ["EL NIÑO PEQUEÑO", "CAFÉ CON LECHE"],
        "fr": ["CŒUR DE LION", "UN POÈME D'ÉTÉ"],
        "de": ["SCHÖNE NEUE GRÜSSE"],
        "ru": ["ДОБРОЕ УТРО"],
    }.items()
    for phrase in phrases
]


def view_of(board, called="", language="en"):
    alphabet = ALPHABETS[language]
    return View(board=board, called=(*called,), alphabet=alphabet.letters, vowels=alphabet.vowels)


@pytest.mark.parametrize("by_letter", [True, False], ids=["called", "toss-up"])
@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.phrase)
def test_the_phrase_or_its_blanks_is_right_whatever_shows_or_turns_meanwhile(puzzle, by_letter):
    chance, keys = random.Random(puzzle.phrase), puzzle.keys()
    for _ in range(20):
        units = sorted(set(keys.values()) if by_letter else keys)
        at_first = chance.sample(units, chance.randint(1, len(units)))
        at_last = at_first[: max(1, len(at_first) - chance.choice([0, 1, 3]))]
        first, last = (
            [at for at in keys if (keys[at] if by_letter else at) in hidden]
            for hidden in (at_first, at_last)
        )
        called = [unit for unit in units if by_letter and unit not in at_last]
        view = view_of(puzzle.masked(last), called, puzzle.language)
        typings = [puzzle.phrase, puzzle.phrase.replace(" ", "").lower()]
        typings += ["".join(keys[at] for at in blanks) for blanks in (first, last)]
        if by_letter:
            typings.append("".join(keys[at] for at in keys if at in last or chance.random() < 0.5))
        for typed in typings:
            meant = phrase_meant(typed, view, puzzle.masked(first))
            assert puzzle.is_solved_by((meant or "").upper()), (typed, view.board, meant)


@pytest.mark.parametrize(
    ("typed", "board", "called", "meant"),
    [
        ("BOARDING PASS", "__AR___G ____", "", "BOARDING PASS"),
        ("bodin pass", "__AR___G ____", "", "BOARDING PASS"),
        ("BOARDNG PASS", "__AR___G ____", "", None),
        ("BETERLATETHANNEVER", "__TT__ __T_ T___ _____", "T", "BETTER LATE THAN NEVER"),
        ("BETERLATETHANNEVER", "______ ____ ____ _____", "", None),
        ("A PAIR OF OLD SHOESD", "_ ____ __ ___ _____", "", None),
        ("A PAI F LD SHOES D", "_ ___R __ ___ _____", "R", None),
        ("ROUTEX", "_____ 66", "", None),
        ("GOOD", "GOOD ____", "GOD", None),
    ],
)
def test_a_slip_is_never_made_into_another_phrase(typed, board, called, meant):
    assert phrase_meant(typed, view_of(board, called)) == meant


def test_a_letter_may_fill_a_blank_until_its_tiles_have_turned():
    assert phrase_meant("good", view_of("____", "G")) == "GOOD"
