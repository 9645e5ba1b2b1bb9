import pytest

from engine.errors import SetupError
from tests.puzzles.support import PAIRS, lines, pairs, skips


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending_gives_the_same_puzzles(read, encoding, ending):
    ending = "\r\n" if (encoding, ending) == ("cp1252", "\r") else ending  # No program writes it.
    reading = read((lines("{c},{p}") + "Thing,12\n").replace("\n", ending).encode(encoding))
    assert pairs(reading) == PAIRS
    assert [line for line, _ in skips(reading)] == [7]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "año nuevo, vida nueva\n¿qué pasa?\nmás vale tarde que nunca"),
        ("cp1252", "crème brûlée\nà la carte\nune fenêtre ouverte"),
        ("cp1252", "schöne grüße\nder frühe vogel\nkäse und brot"),
        ("cp1250", "żółta łasica\ngęś i źrebię\nwesołych świąt"),
        ("cp1251", "горячий чай\nтише едешь дальше будешь"),
        ("cp1253", "καλημέρα κόσμε\nζεστό τσάι"),
        ("cp1254", "güneşle dağ\nsıcak çay"),
        ("mac-roman", "café and crème\nune fenêtre ouverte"),
        ("utf-16-le", "горячий чай"),
    ],
)
def test_a_code_page_is_recognised(read, encoding, text):
    reading = read(text.encode(encoding), columns="phrase")
    assert [puzzle.phrase for puzzle in reading.puzzles] == text.upper().splitlines()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "año nuevo"),
        ("cp1252", "¿qué pasa?"),
        ("cp1252", "crème brûlée"),
        ("cp1252", "à la carte"),
        ("cp1252", "smørrebrød på bordet"),
        ("cp1252", "schöne grüsse"),
        ("cp1252", "a £5 note"),
        ("cp1252", "crème in málaga with a hat and a very long coat on"),
        ("cp1252", "são joão"),
        ("cp1252", "add ½ a cup"),
        ("cp1250", "żółta łasica"),
        ("cp1250", "gęś i źrebię"),
        ("cp1250", "příliš žluťoučký kůň"),
        ("cp1250", "árvíztűrő tükörfúrógép"),
        ("cp1251", "горячий чай"),
        ("cp1251", "тише едешь дальше будешь"),
        ("cp1251", "їжак і лисиця"),
        ("cp1253", "καλημέρα κόσμε"),
        ("cp1253", "ζεστό τσάι"),
        ("cp1254", "güneşle dağ"),
        ("utf-16-le", "горячий чай"),
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_code_page_is_recognised_from_a_single_phrase(read, likeliest, encoding, text, case):
    data = f"{case(text)}\r\n".encode(encoding)
    if case(text) == "ŻÓŁTA ŁASICA":  # In capitals, this fits no code page better than another.
        with pytest.raises(SetupError, match="name the language"):
            read(data)
        assert read(data, language="pl").puzzles[0].phrase == text.upper()
    else:
        assert likeliest(data).puzzles[0].phrase == text.upper()


def test_letters_that_fit_two_code_pages_are_western_or_asked_about(read):
    data = ("a paper hat\r\nthe old pier\r\n" * 50 + "a £5 note\r\n").encode("cp1252")
    for each in (data, data[-11:]):
        assert read(each, columns="phrase").puzzles[-1].phrase == "A £5 NOTE"
    party = read(b"Pi\xf1ata\r\nApple pie\r\nFish and chips\r\n").puzzles
    assert (party[0].phrase, party[0].language != "pl") == ("PIÑATA", True)
    with pytest.raises(SetupError, match=r"whether 'KO.' has the right letters"):
        read("KOŃ".encode("cp1250"))
    assert read("language: pl\r\nKOŃ".encode("cp1250")).puzzles[0].phrase == "KOŃ"


def test_the_language_settles_a_code_page(read):
    data = "KOŃ\r\n".encode("cp1250")
    assert [read(data, language=code).puzzles[0].phrase for code in ("es", "pl")] == ["KOÑ", "KOŃ"]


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
