import pytest
from spellchecker import SpellChecker

from engine.words.word_filter import is_offensive, is_offensive_name

NAMES = """
Kike, Anuš, Team 455, Room 717, Dick, Fanny, Willy, Cassie, Nigel, Hancock, Cockburn, Cummings,
Scunthorpe, Matsushita, Dikshit, Yoshito, Fukuda, Phuc, Nazir, Nazım, Analía, Annalise, Assia,
Penistone, Concha, Conchita, Maricarmen, Marika, Penélope, Vergara, Putin, Pollard, Connor, Conner,
Monique, Dominique, Pedro, Salomé, Cullen, Moses, Fickert, Schwarzenegger, Marschall, Huret, Nutter,
Anaïs, Jürgen, Søren, Nguyễn, Сергей, Νίκος, 李明, R2D2, J. K., Pat's Team, Niger, Sussex, Titus
"""


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
def test_real_names_are_let_through(language):
    assert [name for name in NAMES.split(",") if is_offensive_name(name, language)] == []


@pytest.mark.parametrize(
    "text",
    [
        "fuck",
        "Sh1t head",
        "F.U.C.K",
        "BigAss",
        "fuuuck",
        "shít",
        "a55",
        "fuсk",
        "sh\u200bit",
        "ass2",
    ],
)
@pytest.mark.parametrize("language", ["en", "fr", "pl", "en-XA"])
def test_english_is_spotted_through_disguises_in_any_room(text, language):
    assert is_offensive(text, language)
    assert is_offensive_name(text, language)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Hijo de PUTA"),
        ("es", "coño"),
        ("es", "Cabrón"),
        ("fr", "l'enculé"),
        ("fr", "c0nnard"),
        ("de", "Scheiße"),
        ("de", "MÖSE"),
    ],
)
def test_another_language_is_covered_only_in_its_own_rooms(language, text):
    assert is_offensive_name(text, language)
    assert not is_offensive(text)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "AS GOOD AS NEW"),
        ("en", "sniggering at the annals"),
        ("en", "a bite of pollack"),
        ("es", "un cono de helado y pollo con penne"),
        ("es", "rape a la plancha"),
        ("fr", "en retard, du fromage râpé"),
        ("de", "er aß, mit einem Ass im Ärmel"),
    ],
)
def test_ordinary_words_are_let_through(language, text):
    assert not is_offensive(text, language)


@pytest.mark.parametrize(
    ("language", "rude"),
    [
        (
            "en",
            "ass asshole bastard bastards bitch bullshit fuck "
            "fuck's fucked fucking piss rape shit shitty",
        ),
        ("es", "cabrón culo marica maricón mierda pendejo pene polla puta puto vagina verga zorra"),
        ("fr", "chier cul foutre putain putains salaud"),
        ("de", "fick ficken scheiß scheiße"),
    ],
)
def test_of_the_commonest_words_only_the_rude_ones_are_caught(language, rude):
    common = SpellChecker(language=language).word_frequency.dictionary.most_common(3000)
    assert {word for word, _ in common if is_offensive(word, language)} == set(rude.split())


def test_a_slur_that_is_also_a_name_passes_only_as_a_name():
    assert is_offensive("kike")
    assert not is_offensive_name("Kike")
