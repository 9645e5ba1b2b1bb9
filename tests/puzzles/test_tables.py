import pytest

from engine.errors import SetupError
from puzzles import read_puzzles
from tests.puzzles.support import OURS, PAIRS, lines, pairs, plain, skips

SEPARATORS = [
    ",",
    ", ",
    ";",
    "; ",
    "\t",
    "\t\t\t",
    "|",
    " | ",
    ":",
    ": ",
    "::",
    " - ",
    " – ",
    "    ",
]
ORDERS = [
    "{c}~{p}",
    "{p}~{c}",
    "{c}~{s}",
    "{s}~{c}",
    "{C}~{p}",
    "{C}~{s}",
    "{n}~{c}~{p}",
    "3/{n}/21~{p}~{c}~R{n}",
    "{c}~{p}~2021-03-0{n}~BR",
    "{n} Mar 2021~Bonus Round~{c}~{p}",
]


@pytest.mark.parametrize("separator", SEPARATORS)
@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("count", [2, 6])
def test_columns_are_found_without_a_header(likeliest, separator, order, count):
    reading = likeliest(lines(order.replace("~", separator), PAIRS[:count]))
    assert pairs(reading) == [(c.upper() if "{C}" in order else c, p) for c, p in PAIRS[:count]]
    assert not reading.skipped


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ": ", " - "])
@pytest.mark.parametrize("order", ["{c}~{p}", "{p}~{c}"])
def test_capitals_mark_the_phrase_when_every_category_is_new(likeliest, separator, order):
    assert pairs(likeliest(lines(order.replace("~", separator), OURS))) == OURS


def test_repeats_mark_the_category_when_nothing_else_does(likeliest):
    rows = [("bride", "loves hiking"), ("bride", "hates rain"), ("groom", "sings badly")]
    assert pairs(likeliest(lines("{p},{c}", rows))) == [(c, p.upper()) for c, p in rows]


def test_a_question_is_the_clue_even_when_it_is_longer(likeliest):
    rows = [("Where did they meet?", "Paris"), ("Who proposed first?", "Anna")]
    assert pairs(likeliest(lines("{c}|{p}", rows))) == [(c, p.upper()) for c, p in rows]


def test_one_row_is_a_table(likeliest):
    assert pairs(likeliest("Thing,A HAT\n")) == [("Thing", "A HAT")]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Category,Phrase", "{c},{s}"),
        ("PUZZLE ; CATEGORY ;", "{s} ; {c} ;"),
        ("Category: Puzzle", "{c}: {s}"),
        ("#,Hint,Solution", "{n},{c},{s}"),
        ("Puzzle,Puzzle Category,Answer text", "{n},{c},{s}"),
        ("Category,Clue,Answer", "{c},think hard {n},{s}"),
        ("Sent in by,Puzzle (52 letters),Theme", "Table number {n},{s},{c}"),
        ("Kategorie;Lösung", "{c};{s}"),
        ("categoría,frase", "{c},{s}"),
        ("Category,PUZZLE", "{c},{s}"),
        ("Category\tPuzzle", "{c}\t\t{s}"),
        ('"category","phrase"', '"{c}","{s}"'),
        ("sep=;\nCategory;Phrase", "{c};{s}"),
        ("Our list, at last\nNumber of puzzles: 3\n\nClue,Answer", "{c},{s}"),
        ("Exported,2024-01-01\nOwner,The best man\n,\nClue,Answer", "{c},{s}"),
        ("# Ours\n\nSome words, first.\n\n| Clue | Answer |\n|:--|--:|", "| {c} | **{s}** |"),
        ("```csv\nClue,Answer", "{c},{s}"),
    ],
)
def test_a_header_names_the_columns(read, header, row):
    reading = read(f"{header}\n{lines(row, OURS)}")
    assert pairs(reading) == OURS
    assert not reading.skipped


@pytest.mark.parametrize(
    "top", ["Family night\n", "Family night,\n6\n\n", "Total puzzles: 6\n", "# a, b\n"]
)
@pytest.mark.parametrize("row", ["{c},{p}", "{p}\t{c}", "{c}: {s}"])
def test_titles_and_counts_above_a_table_are_not_puzzles(likeliest, top, row):
    assert pairs(likeliest(top + lines(row))) == PAIRS


@pytest.mark.parametrize(
    "first",
    [
        ("Phrase", "CAT"),
        ("Thing", "PUZZLE"),
        ("Phrase", "THE ANSWER"),
    ],
)
def test_a_first_puzzle_is_not_mistaken_for_a_header(likeliest, first):
    assert pairs(likeliest(lines("{c},{p}", [first, *PAIRS]))) == [first, *PAIRS]


@pytest.mark.parametrize("row", ["{c}—{s}", "{c}- {s}", "{c} -{s}", "{c}.......{s}"])
def test_a_dash_may_be_typed_loosely_or_be_a_row_of_dots(read, row):
    assert pairs(read(lines(row))) == PAIRS


def test_phrases_that_all_hold_another_separator_are_asked_about(read):
    with pytest.raises(SetupError, match="cannot tell"):
        read(lines("Round {n}: {s} ({c})"))


def test_a_total_below_a_table_is_left_out(read):
    reading = read("Category;Phrase;Letters\n" + lines("{c};{p};{n}") + ";Total;21\n")
    assert (pairs(reading), skips(reading)) == (PAIRS, [(8, "the row is left out")])


def test_a_header_repeated_by_joining_files_is_not_a_puzzle(likeliest):
    text = "Category,Puzzle\n" + lines("{c},{p}") + "Category,Puzzle\n" + lines("{c},{p}", OURS)
    assert pairs(likeliest(text)) == PAIRS + OURS


@pytest.mark.parametrize("row", ["{n},{p}", "{p},3/4/21", "{p},,", "{p}\t{n}", '"{p}"', '"{p}",'])
def test_a_table_may_have_no_category(likeliest, row):
    assert pairs(likeliest(lines(row), "list.csv")) == plain(PAIRS)


def test_a_header_with_no_category_lends_none(likeliest):
    assert pairs(likeliest("Puzzle,Author\n" + lines("{p},somebody else"))) == plain(PAIRS)


@pytest.mark.parametrize(
    "row",
    [
        ("Title", "20,000 LEAGUES UNDER THE SEA"),
        ("Event", "JULY 4, 1776"),
        ("Food, Glorious Food", "PIE, MASH"),
        ("Title", 'A 12" RECORD'),
        ("Quotation", '"I DO," SHE SAID'),
        ("Title", "MISSION: IMPOSSIBLE"),
        ("Quotation", "TO ERR IS HUMAN; TO FORGIVE DIVINE"),
    ],
)
@pytest.mark.parametrize("order", ["{c},{p}", "{p},{c},R1", "{c};{p};", "{c}: {p}"])
def test_a_phrase_keeps_its_own_punctuation(likeliest, row, order):
    assert pairs(likeliest(lines(order, [*PAIRS, row]))) == [*PAIRS, row]


def test_a_quoted_cell_may_hold_quotes_and_line_breaks(likeliest):
    reading = likeliest('Thing,"A BIG\nRED HAT"\nPhrase,"SAY ""AH"""\nThing,123\n')
    assert pairs(reading) == [("Thing", "A BIG RED HAT"), ("Phrase", 'SAY "AH"')]
    assert skips(reading) == [(4, "the phrase has no letter to call")]


def test_an_unclosed_quote_costs_only_its_own_row(likeliest):
    reading = likeliest('Thing,"A HAT\n' + lines('{c},"{p}"'))
    assert pairs(reading) == PAIRS
    assert skips(reading) == [(1, "a quote is opened and never closed")]


def test_a_bad_row_is_skipped_with_its_line_and_reason(likeliest):
    bad = f",,\nThing,\nThing,{'A' * 121}\nThing,A HAT,ask about this\nThing,#REF!\n,NO CATEGORY\n"
    reading = likeliest(lines("{c},{p}") + bad)
    assert pairs(reading) == [*PAIRS, (None, "NO CATEGORY")]
    assert [line for line, _ in skips(reading)] == [8, 9, 10, 11]
    for (_, reason), cause in zip(
        skips(reading), ["no phrase", "120", "3 cells", "error"], strict=True
    ):
        assert cause in reason


def test_an_empty_cell_between_tabs_keeps_its_place(likeliest):
    reading = likeliest(lines("{c}\t{p}\tR1") + "\tA HAT\tR1\nThing\t\tR2\n")
    assert pairs(reading) == [*PAIRS, (None, "A HAT")]
    assert skips(reading) == [(8, "column 2 has no phrase")]


def test_tabs_that_only_line_the_columns_up_count_once(likeliest):
    text = "".join(f"{c}{chr(9) * (3 - len(c) // 8)}{p}\n" for c, p in PAIRS)
    assert pairs(likeliest(text)) == PAIRS


def test_a_category_written_once_covers_its_group(likeliest):
    text = "Category,Phrase\nPets,A CAT\n,A DOG\n,A NEWT\nHats,A CAP\n,A FEZ\n"
    assert [category for category, _ in pairs(likeliest(text))] == ["Pets"] * 3 + ["Hats"] * 2


def test_each_category_may_have_a_column(likeliest):
    assert pairs(likeliest("Animals,Movies\nRed fox,Jaws\nBarn owl,\n")) == [
        ("Animals", "RED FOX"),
        ("Movies", "JAWS"),
        ("Animals", "BARN OWL"),
    ]


def test_an_archive_sorted_by_category_is_judged_from_end_to_end(likeliest):
    rows = [(f"Shelf {'ABC'[n // 1000]} upstairs", f"BOOK NUMBER {n}") for n in range(3000)]
    assert pairs(likeliest(lines("{p}\t{c}\t3/4/21 (#{n})\tR2^", rows))) == rows


@pytest.mark.parametrize("separator", [",", "\t", ": ", ", "])
def test_an_ambiguous_table_says_why_and_how_to_settle_it(read, separator):
    text = f"elephant{separator}big and grey with a trunk\nzebra{separator}wears black stripes\n"
    with pytest.raises(SetupError, match="add a header, or use --columns=phrase,category"):
        read(text)
    settled = [("big and grey with a trunk", "ELEPHANT"), ("wears black stripes", "ZEBRA")]
    assert pairs(read(text, columns="phrase,category")) == settled
    assert pairs(read(f"phrase{separator}clue\n{text}")) == settled


def test_two_columns_that_could_be_the_category_are_ambiguous(read):
    text = lines("{c},{p},front table", OURS)
    with pytest.raises(SetupError, match="which column is the phrase"):
        read(text)
    assert pairs(read(text, columns="category,phrase,-")) == OURS
    assert pairs(read(text, columns="category,phrase")) == OURS
    assert pairs(read(text, columns="-,phrase,-")) == plain(OURS)


def test_a_header_outranks_the_columns_option(read):
    text = "Phrase,Category\n" + lines("{p},{c}")
    assert pairs(read(text, columns="category,phrase")) == PAIRS


@pytest.mark.parametrize("columns", ["category", "phrase,date", ",", "phrase,skip-x", "sheet-1"])
def test_a_wrong_columns_option_is_explained(read, columns):
    with pytest.raises(SetupError, match="must name a phrase"):
        read("A HAT\n", columns=columns)


@pytest.mark.parametrize(
    "header", ["Col1,Col2", "Family night, 2024 edition", "Kind,What to guess"]
)
def test_a_first_row_unlike_all_the_rest_is_a_title(likeliest, header):
    assert pairs(likeliest(f"{header}\n" + lines("{c},{p}"))) == PAIRS


def test_a_header_may_name_only_the_category(likeliest):
    assert pairs(likeliest("Movie,Genre\nJaws,Scary\nUp,Sad\n")) == [
        ("Scary", "JAWS"),
        ("Sad", "UP"),
    ]
    assert pairs(likeliest("Pet,cat\nPet,dog\n")) == [("Pet", "CAT"), ("Pet", "DOG")]


def test_a_long_hint_is_not_the_phrase(likeliest):
    assert pairs(likeliest(lines("{c}|{p}|something to think about, number {n}"))) == PAIRS


@pytest.mark.parametrize("row", ["'{c}','{p}'", "“{c}”,“{p}”"])
def test_any_quotes_round_every_cell_are_dropped(likeliest, row):
    assert pairs(likeliest(lines(row))) == PAIRS


def test_a_phrase_cut_by_a_stray_separator_is_skipped(read):
    reading = read(lines("{c}\t{p}") + "Thing\tA BIG\tRED HAT\n")
    assert not read(lines("{c}|{p}") + "Thing|A BIG | RED HAT\n").puzzles[6:]
    assert (pairs(reading), [line for line, _ in skips(reading)]) == (PAIRS, [7])


def test_a_phrase_that_a_spreadsheet_cut_at_its_commas_is_mended(likeliest):
    assert pairs(likeliest(lines("{c},{s}").replace(",", "\t"))) == PAIRS
    rows = [line.split(",") for line in f"Category,Phrase\n{lines('{c},{s}')}".splitlines()]
    assert pairs(likeliest("".join(";".join([*row, "", ""][:4]) + "\n" for row in rows))) == PAIRS


def test_categories_alone_are_not_played_as_phrases(read):
    with pytest.raises(SetupError, match="cannot tell"):
        read("Category\n" + lines("{c}"))


def test_a_question_mark_inside_quotes_does_not_hang_the_reader(tmp_path):
    path = tmp_path / "party.csv"
    path.write_text('Category,Phrase\nQuote,"Ready? Set, go"\nThing,Paper lantern\n')
    phrases = [puzzle.phrase for puzzle in read_puzzles([path]).puzzles]
    assert phrases == ["READY? SET, GO", "PAPER LANTERN"]
