import pytest

from engine.errors import SetupError
from tests.puzzles.support import PAIRS, lines, pairs, skips


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending_gives_the_same_puzzles(read, encoding, ending):
    reading = read((lines("{c},{p}") + "Thing,12\n").replace("\n", ending).encode(encoding))
    assert pairs(reading) == PAIRS
    assert [line for line, _ in skips(reading)] == [7]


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
        ("cp1254", "güneşli bir dağ"),
        ("utf-16-le", "горячий чай"),
    ],
)
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_code_page_is_recognised_from_a_single_phrase(read, encoding, text, case):
    assert read(case(text).encode(encoding)).puzzles[0].phrase == text.upper()


def test_a_mac_export_is_recognised(read):
    assert read("café and crème".encode("mac-roman")).puzzles[0].phrase == "CAFÉ AND CRÈME"


def test_the_language_settles_a_code_page(read):
    data = "KOŃ".encode("cp1250")
    assert read(data).puzzles[0].phrase == "KOÑ"
    assert read(data, language="pl").puzzles[0].phrase == "KOŃ"
    assert read(b"language: pl\r\n" + data).puzzles[0].phrase == "KOŃ"


def test_a_damaged_byte_costs_only_its_own_row(read):
    reading = read(lines("{c},{p}").encode() + b"Thing,A H\xffT\n")
    assert pairs(reading) == PAIRS
    assert skips(reading)[0][0] == 7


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
        ("cafÃ© au lait", "CAFÉ AU LAIT"),
        ("\x1b[1ma hat\x1b[0m\0", "A HAT"),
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
