import pytest

from engine import make_puzzle
from engine.words.alphabet import ALPHABETS
from engine.words.answers import is_within, slips


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("GOOD MORNING", "  good   morning! "),
        ("GOOD MORNING", "goodmorning"),
        ("CAFÉ AU LAIT", "cafe au lait"),
        ("CAFE AU LAIT", "cafe\u0301 au lait"),
        ("DON'T LOOK", "don’t look"),
        ("SALT & PEPPER", "salt and pepper"),
        ("SALT AND PEPPER", "salt&pepper"),
        ("APOLLO 11 LANDING", "apollo landing"),
        ("APOLLO 11 LANDING", "apollo 11 landing"),
        ("20,000 LEAGUES", "20000 leagues"),
        ("CŒUR", "coeur"),
        ("CŒUR", "cour"),
        ("Straße", "strasse"),
    ],
)
def test_a_solution_may_differ_in_everything_but_its_letters(phrase, guess):
    assert make_puzzle(phrase).is_solved_by(guess)


@pytest.mark.parametrize(
    ("phrase", "guess"),
    [
        ("GOOD MORNING", "good mourning"),
        ("GOOD MORNING", "good morning all"),
        ("SALT & PEPPER", "salt pepper"),
        ("APOLLO 11 LANDING", "apollo 13 landing"),
        ("GOOD MORNING", "good morning я"),
    ],
)
def test_there_is_no_fuzzy_matching(phrase, guess):
    assert not make_puzzle(phrase).is_solved_by(guess)


@pytest.mark.parametrize(
    ("language", "phrase", "guesses"),
    [
        ("de", "SALZ & PFEFFER", "salz und pfeffer/salz & pfeffer"),
        ("de", "SALZ UND PFEFFER", "salz&pfeffer"),
        ("de", "ROCK & ROLL", "rock and roll"),
        ("es", "SAL & PIMIENTA", "sal y pimienta"),
        ("es", "PADRES & HIJOS", "padres e hijos"),
        ("fr", "SEL & POIVRE", "sel et poivre"),
        ("ru", "ХЛЕБ & СОЛЬ", "хлеб и соль"),
        ("de", "SCHÖNE GRÜSSE", "schoene gruesse/schöne grüße/schoene grüsse"),
        ("en", "SCHÖNE GRÜSSE", "schoene gruesse/schone grusse"),
        ("da", "BLÅ ØL", "blaa oel"),
        ("en", "THE 3 LITTLE PIGS", "the three little pigs/the 3 little pigs/the little pigs"),
        ("en", "101 DOGS", "one hundred one dogs/a hundred and one dogs/one oh one dogs"),
        ("en", "100 YEARS", "a hundred years/one hundred years/hundred years"),
        ("en", "20,000 LEAGUES", "twenty thousand leagues/leagues"),
        ("en", "CLASS OF 1984", "class of nineteen eighty-four"),
        ("en", "2020 VISION", "twenty twenty vision/two thousand and twenty vision"),
        ("en", "AGENT 007", "agent double oh seven/agent zero zero seven"),
        ("en", "OPEN 24/7", "open twenty-four seven/open 24 seven"),
        ("en", "21ST BIRTHDAY", "twenty-first birthday/21st birthday/st birthday"),
        ("en", "THE 1980'S", "the nineteen eighties"),
        ("es", "LAS 1001 NOCHES", "las mil y una noches/las mil una noches"),
        ("es", "21 DÍAS Y 500 NOCHES", "veintiun dias y quinientas noches"),
        ("es", "EL 3º PISO", "el tercer piso/el 3 piso"),
        ("fr", "LES 1001 NUITS", "les mille et une nuits"),
        ("fr", "LE 1ER MAI", "le premier mai"),
        ("fr", "EN 80 JOURS", "en quatre-vingts jours"),
        ("de", "1001 NACHT", "tausendundeine nacht/eintausendeine nacht"),
        ("de", "DER 3. MANN", "der dritte mann"),
        ("de", "12 BRÜDER", "zwölf brüder/zwoelf brueder"),
        ("de", "UM 30 GRAD", "um dreißig grad"),
    ],
)
def test_each_language_has_its_own_words_and_stand_ins(language, phrase, guesses):
    puzzle = make_puzzle(phrase, language=language)
    assert [guess for guess in guesses.split("/") if not puzzle.is_solved_by(guess)] == []


@pytest.mark.parametrize(
    ("language", "phrase", "guess"),
    [
        ("en", "THE 3 LITTLE PIGS", "the four little pigs"),
        ("en", "THE 3 LITTLE PIGS", "the third little pigs"),
        ("en", "THE 3 LITTLE PIGS", "the tres little pigs"),
        ("en", "THE THREE LITTLE PIGS", "the 3 little pigs"),
        ("en", "APOLLO 11", "apollo 1"),
        ("en", "SALT & PEPPER", "salt y pepper"),
        ("en", "SANDCASTLE", "s&castle"),
        ("de", "SCHÖN", "schon"),
        ("de", "SCHON", "schoen"),
        ("es", "PINGÜINO", "pingueino"),
    ],
)
def test_a_languages_stand_ins_let_no_wrong_answer_through(language, phrase, guess):
    assert not make_puzzle(phrase, language=language).is_solved_by(guess)


@pytest.mark.parametrize("language", ALPHABETS)
def test_numbers_of_any_size_are_judged_in_every_alphabet(language):
    letter = ALPHABETS[language].letters[0]
    puzzle = make_puzzle(f"{letter} 0 21. 1984 3E {'9' * 15} {'9' * 40}", language=language)
    assert puzzle.is_solved_by(puzzle.phrase)
    assert not puzzle.is_solved_by(puzzle.phrase + "9")


def test_a_phrase_full_of_numbers_does_not_make_judging_explode():
    puzzle = make_puzzle("1 " * 59 + "A")
    assert puzzle.is_solved_by("one 1 " * 20 + "a")
    assert not puzzle.is_solved_by("one 1 " * 20 + "b")


def test_a_language_that_cannot_spell_numbers_still_takes_them_as_digits(monkeypatch):
    monkeypatch.setitem(ALPHABETS, "gl", ALPHABETS["es"])
    puzzle = make_puzzle("OS 3 PORQUIÑOS", language="gl")
    assert [puzzle.is_solved_by(f"os {n} porquiños") for n in ("3", "tres")] == [True, False]


@pytest.mark.parametrize("typed", ["QUICK FOX", "QUACK FOX", "QUACK BOX", "UQICK OX", "LAZY DOG"])
@pytest.mark.parametrize("most", [0, 1, 2])
def test_the_quick_look_for_slips_agrees_with_counting_them(typed, most):
    assert is_within(most, typed, "QUICK FOX", "en") == (slips(typed, "QUICK FOX", "en") <= most)
