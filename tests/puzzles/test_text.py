import re
from itertools import product

import pytest

from engine.errors import SetupError
from puzzles import UnusableError
from puzzles.formats.encoding import decode
from tests.puzzles.support import PAIRS, choices_in, lines, pairs, skips


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending_gives_the_same_puzzles(read, encoding, ending):
    ending = "\r\n" if (encoding, ending) == ("cp1252", "\r") else ending  # No program writes it.
    reading = read((lines("{c},{p}") + "Thing,12\n").replace("\n", ending).encode(encoding))
    assert pairs(reading) == PAIRS
    assert [line for line, _ in skips(reading)] == [7]


WESTERN = (
    "año nuevo/¿qué pasa?/crème brûlée/à la carte/smørrebrød/schöne grüsse/a £5 note/são joão/"
    "café au lait/París/el país/príncipe/wait… what/tea—or coffee/Mom’s hat/Fußball/limões/Noël/"
    "Ángel/Óscar/más/the café’s door/“süß”"
)
WRITTEN_IN = {
    "cp1252": WESTERN,
    "mac-roman": WESTERN,
    "cp850": "año nuevo/príncipe/Fußball/limões/Noël/Käse",
    "cp1250": "koń/gęś/żaba/ręka/pięć/góra/żółta łasica/kočka a mléko/árvíztűrő/café i tańce",
    "cp1251": "да/горячий чай/їжак і лисиця",
    "cp1253": "ναι/καλημέρα κόσμε",
    "cp1254": "güneşle dağ/köpek/kapı",
    "cp1257": "māja/kaķis/tėtis/käsi ja õun",
}


@pytest.mark.parametrize("encoding", WRITTEN_IN)
def test_a_file_that_is_not_unicode_is_read_rightly_or_its_spelling_is_on_offer(encoding):
    cases, tops = (str, str.upper, str.title), ("", "Category,Phrase\r\nThing,A hat\r\nThing,")
    for phrase, case, top in product(WRITTEN_IN[encoding].split("/"), cases, tops):
        data = (top + case(phrase)).encode(encoding)
        unasked = decode(data)
        texts = [decode(data, name).text for name, _ in unasked.spellings] or [unasked.text]
        assert top.replace("\r", "") + case(phrase) in texts
        assert len({words for _, words in unasked.spellings}) == len(unasked.spellings)


@pytest.mark.parametrize("text", ["der Käse", "TÜR", "¿Qué año es?", "don’t go…", "CAFÉ NOIR"])
def test_western_text_that_fits_no_other_code_page_needs_no_question(read, text):
    assert read(text.encode("cp1252")).puzzles == read(text).puzzles


@pytest.mark.parametrize(
    ("encoding", "phrase"), [("mac-roman", "CRÈME BRÛLÉE"), ("cp1250", "koń"), ("cp1250", "GĘŚ")]
)
@pytest.mark.parametrize("top", ["Phrase\nA hat\n", "format: 2\nA hat\n"])
def test_letters_in_doubt_are_asked_about_with_the_cause_and_a_way_on(read, encoding, phrase, top):
    data = (top + phrase).encode(encoding)
    with pytest.raises(UnusableError, match="not saved as Unicode; save it as UTF-8") as asked:
        read(data)
    assert len(choices_in(asked.value)) == 3
    assert re.search(f"encoding-{encoding} +{phrase.split()[0]}", asked.value.excerpt)
    assert read(data, columns=f"encoding-{encoding}").puzzles[1].phrase == phrase.upper()


def test_each_question_keeps_the_answer_to_the_other(read):
    data = "Zwierzę,koń\nMiejsce pracy,łąka\nNasz dom,pięć okien\n".encode("cp1250")
    for given in ("category,phrase", "encoding-cp1250"):
        with pytest.raises(UnusableError) as asked:
            read(data, columns=given)
        assert "category,phrase,encoding-cp1250" in choices_in(asked.value)
    assert pairs(read(data, columns="category,phrase,encoding-cp1250"))[0] == ("Zwierzę", "KOŃ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le"])
def test_a_chosen_code_page_leaves_unicode_alone(read, encoding):
    reading = read("горячий чай".encode(encoding), columns="encoding-cp1250")
    assert reading.puzzles[0].phrase == "ГОРЯЧИЙ ЧАЙ"


@pytest.mark.parametrize("damage", ["A H\ufffdT", "CAFÃ© NOIR"])
def test_a_damaged_character_costs_only_its_own_row(read, damage):
    reading = read(lines("{c},{p}") + f"Thing,{damage}")
    assert pairs(reading) == PAIRS
    assert [(line, "damaged" in why) for line, why in skips(reading)] == [(7, True)]


@pytest.mark.parametrize(
    ("typed", "phrase"),
    [
        ("don’t  say\xa0“no”", 'DON\'T SAY "NO"'),
        ("salt &amp; pepper", "SALT & PEPPER"),
        ("SALT &AMP;AMP; PEPPER", "SALT & PEPPER"),
        ("&quot;it&#39;s&nbsp;caf&eacute;&quot;", '"IT\'S CAFÉ"'),
        ("<b>a</b><br>hat", "A HAT"),
        ("a **big** hat", "A BIG HAT"),
        ("M*A*S*H", "M*A*S*H"),
    ],
)
def test_what_other_programs_leave_behind_is_cleaned(read, typed, phrase):
    assert pairs(read(f"Thing;{typed}\nPlace;ROME\n"))[0] == ("Thing", phrase)


@pytest.mark.parametrize("top", ["language: es", "Language: Spanish", "# ours\nlanguage: es-MX,"])
@pytest.mark.parametrize(
    "body", ["[Cosa]\nuna piña", "Cosa: una piña", "category,phrase\nCosa,una piña"]
)
def test_a_language_line_works_in_any_text_file(read, top, body):
    (puzzle,) = read(f"{top}\n{body}", language="fr").puzzles
    assert (puzzle.category, puzzle.phrase, puzzle.language) == ("Cosa", "UNA PIÑA", "es")


def test_language_may_also_be_a_category(read):
    assert pairs(read(lines("{c}: {p}") + "Language: FRENCH\n")) == [*PAIRS, ("Language", "FRENCH")]


def test_an_unknown_language_is_refused_with_the_choices(read):
    with pytest.raises(SetupError, match=r"line 1: there is no alphabet for 'xx'.*Spanish"):
        read("language: xx\nA HAT\n")


def test_cyrillic_and_greek_are_recognised_unasked(read):
    assert [p.language for p in read("чай\nτσάι\ntea\n").puzzles] == ["ru", "el", "en"]


@pytest.mark.parametrize(
    "data",
    [bytes(range(256)) * 9, b"%PDF-1.7\nstream", rb"{\rtf1\ansi A hat}", b"<!DOCTYPE html>\nA hat"],
)
def test_what_is_not_plain_text_is_refused(read, data):
    with pytest.raises(SetupError, match="save the list as"):
        read(data)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("una piña\nel árbol\nla casa", "es"),
        ("der Käse\ndas Haus\nder Hund", "de"),
        ("die Tür\ndas Haus", "de"),
        ("smörgås\nkött", "sv"),
        ("żółta łasica\nkot", "pl"),
        ("la canción\nla casa", "en"),
        ("joyeux Noël\nun capharnaüm\nl'été", "en"),
        ("\n".join(["a piñata", *(f"hat {chr(97 + n)}" for n in range(25))]), "en"),
    ],
)
def test_a_lists_letters_choose_its_keys(read, text, language):
    assert {puzzle.language for puzzle in read(text).puzzles} == {language}
    assert {puzzle.language for puzzle in read(text, language="fr").puzzles} == {"fr"}


def test_turkish_keeps_its_two_letters_i(read):
    city, door = read("İzmir\nkapı\n").puzzles
    assert (city.phrase, set(city.keys().values()), door.phrase) == ("İZMİR", set("İZMR"), "KAPI")
    assert all(map(city.is_solved_by, ["izmir", "İZMİR", "IZMIR"]))


@pytest.mark.parametrize("phrase", ["שלום עולם", "صباح الخير", "你好"])
def test_a_script_with_no_keys_is_named_as_the_cause(read, phrase):
    with pytest.raises(SetupError, match="this script is not supported"):
        read(phrase)
