import pytest

from engine.errors import SetupError
from tests.puzzles.support import OURS, PAIRS, choices_in, lines, pairs, plain, skips

USUAL = {"Food & Drink": ["Apple pie", "Tea, hot"], "Places": ["Old Rome", "The moon", "My shed"]}
UNUSUAL = {
    "How We Met": ["A bus stop", "Rain, again"],
    "Honeymoon": ["Peru", "Lost bags", "Llamas"],
}


def sections(groups, heading, item="{s}", between=""):
    return between.join(
        heading.format(c=c, C=c.upper()) + "\n" + lines(item, [(c, p.upper()) for p in phrases])
        for c, phrases in groups.items()
    )


def flat(groups):
    return [(category, p.upper()) for category, phrases in groups.items() for p in phrases]


@pytest.mark.parametrize(
    "line",
    [
        "{p}",
        "{s}",
        "{n}. {s}",
        "{n}) {p}",
        "{n}.{p}",
        "- {s}",
        "* {s}",
        "•\t{s}",
        "\t{s}",
        "{s}\n",
        "{s}\n---",
        "-{s}",
        "> {s}",
        "[x] {s}",
        "🎃 {s}",
        "a) {s}",
        "IV. {s}",
        "{n} {s}",
        "#{n} {s}",
    ],
)
def test_a_plain_list_may_have_numbers_bullets_or_gaps(likeliest, line):
    reading = likeliest(lines(line))
    assert pairs(reading) == plain(PAIRS)
    assert not reading.skipped


@pytest.mark.parametrize(
    "phrases",
    [
        ["Ready, set, go"],
        ["Mission: Impossible"],
        ["X-ray", "T-shirt", "U-turn"],
        ["Hello, world", "Hello, Dolly", "Good night", "Sleep tight"],
        ["Ready, set, go", "A hat"],
        ["Mission: Impossible", "Star Wars: A New Hope", "Jaws", "Up"],
        ["2001: A Space Odyssey", "7 brides", "#1 fan", "Jaws", "3.14 is pi"],
        ["apple", "house", "music", "garden", "ladder", "pencil"],
        ["Wedding", "Cake", "Flowers", "Bride", "First dance"],
        ["Jaws", "Up", "Date night 2", "Cars"],
        ["A hat", "Old Rome", "She said:", "A cap"],
        ["Jaws (1975)", "Up (2009)"],
        ["Who's there?", "A hat", "Good night", "Sleep tight"],
        ["Two  spaces", "Rock - paper", "R&D", "Cut&copy"],
    ],
)
def test_a_plain_list_is_not_mistaken_for_anything_else(read, phrases):
    expected = [(None, " ".join(phrase.upper().split())) for phrase in phrases]
    assert pairs(read("\n".join(phrases))) == expected


@pytest.mark.parametrize(
    "phrases",
    [
        ["10,000 maniacs", "20,000 leagues", "Lunch at 12:30"],
        ["Summer, 1969", "July 4, 1776", "Last week"],
        ["Family", "Summer vacation", "Beach", "Sandy toes", "Pool", "Hot dogs"],
        ["Carols at the door", "Game, set and match", "New year, new you"],
        ["Bucket list", "A hat", "Good night"],
        ["NASA", "Moon landing", "Space suit", "UFO", "Red planet", "Black hole"],
        ["Ready, set, go", "Paris, France", "Lights, camera, action", "A hat"],
    ],
)
def test_a_plain_list_with_a_pattern_in_it_is_asked_about(read, phrases):
    with pytest.raises(SetupError, match="cannot tell") as asked:
        read("\n".join(phrases))
    assert "phrase" in choices_in(asked.value)
    assert len(read("\n".join(phrases), columns="phrase").puzzles) == len(phrases)


@pytest.mark.parametrize(
    "top",
    [
        "Phrase\n",
        "Puzzles\n",
        "Family night\n\n",
        "Our list\n=====\n",
        "Our list\n6 puzzles\n",
        "6\n",
        "# some ideas\n",
        "# Party list\n",
    ],
)
def test_a_title_above_a_plain_list_is_not_a_puzzle(likeliest, top):
    assert pairs(likeliest(top + lines("{s}"))) == plain(PAIRS)


@pytest.mark.parametrize("top", ["", "Family night\n\n"])
@pytest.mark.parametrize(
    "aside", ["Hint: a pudding", "Page 1 of 2", "\nSent from my phone", "Thanks,"]
)
def test_an_aside_is_asked_about_and_not_played(read, likeliest, top, aside):
    text = top + lines("{s}") + aside
    with pytest.raises(SetupError, match="cannot tell"):
        read(text)
    assert pairs(likeliest(text)) == plain(PAIRS)


@pytest.mark.parametrize(
    "top", ["Mrs Rao's class, week 12\n", "Lista de palabras\n", "Name: ____  Date: ____\n\n"]
)
@pytest.mark.parametrize("style", ["{word}\n", "{number}. {word}\n"])
def test_the_top_of_a_worksheet_is_asked_about_and_not_played(read, likeliest, top, style):
    words = ["because", "friend", "people", "enough", "through"]
    text = top + "".join(style.format(number=n, word=word) for n, word in enumerate(words, 1))
    with pytest.raises(SetupError, match="cannot tell"):
        read(text)
    assert [phrase for _, phrase in pairs(likeliest(text))] == [word.upper() for word in words]


def test_a_heading_that_names_the_category_phrases_is_no_header(read):
    groups = {"Things": ["A hat", "A cap"], "Phrases": ["Good night", "Sleep tight"]}
    assert pairs(read(sections(groups, "Category: {c}", "{n}. {s}", "\n"))) == flat(groups)


def test_words_that_run_on_over_several_lines_are_each_a_phrase(likeliest):
    reading = likeliest("ant, bee, cow, doe, elk,\nfox, gnu, hen, jay, owl,\npig, rat\n")
    assert [len(puzzle.phrase) for puzzle in reading.puzzles] == [3] * 12


def test_a_comma_on_every_line_is_ambiguous_until_settled(read):
    text = "Paris, France\nReady, set, go\nRome, Italy\n"
    with pytest.raises(SetupError, match="use --columns=phrase or"):
        read(text)
    settled = [(None, line) for line in text.upper().splitlines()]
    assert pairs(read(text, columns="phrase")) == settled
    assert pairs(read(f"phrase\n{text}")) == settled


@pytest.mark.parametrize("groups", [USUAL, UNUSUAL])
@pytest.mark.parametrize("top", ["", "Party puzzles\n\n"])
@pytest.mark.parametrize(
    ("heading", "item", "between"),
    [
        ("[{c}]", "{s}", ""),
        ("# a remark\n[{c}]", "{s}", "\n"),
        ("# {c}", "{s}", "\n"),
        ("## {c}\n", "- {s}", "\n"),
        ("## {c}\n\n| Phrase |\n|---|", "| {s} |", "\n"),
        ("{c}:", "  - {s}", ""),
        ("== {c} ==", "{s}", ""),
        ("--- {c} ---", "{s}", "\n"),
        ("**{c}**", "{n}. {s}", "\n"),
        ("{c}\n-----", "{s}", "\n"),
        ("=====\n{c}\n=====", "{s}", ""),
        ("Category: {c}", "{s}", "\n"),
        ("{c}", "\t{s}", ""),
        ("{c}", "{n}. {s}", ""),
        ("- {c}", "  - {s}", ""),
        ("{c}", "{p}", "\n"),
        ("{c}", "{p}", ""),
        ("{c}\n", "{s}", "\n"),
        ("{c}", "{p}", "-----\n"),
    ],
)
def test_phrases_take_the_heading_above_them(likeliest, groups, top, heading, item, between):
    reading = likeliest(top + sections(groups, heading, item, between))
    assert pairs(reading) == flat(groups)
    assert not reading.skipped


@pytest.mark.parametrize(
    ("heading", "item", "between"),
    [
        ("{c}", "{s}", "\n"),
        ("{c}", "{s}", "*****\n"),
        ("{c}", "{p}", ""),
        ("{c}", "{s}", ""),
        ("{c}\n---", "{s}", ""),
    ],
)
def test_usual_categories_are_headings_with_no_mark(likeliest, heading, item, between):
    assert pairs(likeliest(sections(USUAL, heading, item, between))) == flat(USUAL)


def test_a_section_may_hold_one_phrase(likeliest):
    groups = {"Pet Names": ["Honey bun"], **UNUSUAL}
    assert pairs(likeliest(sections(groups, "----\n{c}\n----"))) == flat(groups)


def test_dividers_alone_make_no_headings(read):
    with pytest.raises(SetupError, match="cannot tell"):
        read(sections(UNUSUAL, "-----"))
    assert pairs(read(sections(UNUSUAL, "-----"), columns="phrase")) == plain(flat(UNUSUAL))


def test_a_phrase_under_a_bracketed_heading_is_never_split(read):
    assert pairs(read("[Title]\nMovie: The Sequel\nThing: A Hat\n")) == [
        ("Title", "MOVIE: THE SEQUEL"),
        ("Title", "THING: A HAT"),
    ]


def test_a_line_above_the_first_heading_is_reported(likeliest):
    reading = likeliest("A stray\n[Thing]\nA hat\n")
    assert pairs(reading) == [("Thing", "A HAT")]
    assert skips(reading) == [(1, "taken for a title, since it is above the first heading")]


def test_short_lines_that_open_blocks_are_ambiguous(read):
    text = "Anna\nLoves long walks\nHates the rain\n\nBen\nSings very badly\nBakes good bread\n"
    with pytest.raises(SetupError, match="use --columns=headings or"):
        read(text)
    assert len(read(text, columns="phrase").puzzles) == 6


@pytest.mark.parametrize("top", ["", "Party puzzles\n\n", "6\n"])
@pytest.mark.parametrize(
    "pair",
    [
        "{c}\n{p}",
        "{c}\n{s}",
        "{p}\n{c}",
        "{s}\n{c}\n",
        "{c}\n{s}\n",
        "{c}\n{s}\n-----",
        "{c}\n\n{s}\n",
        "Q: {c}\nA: {s}",
        "{n}. Category: {c} | Puzzle: {s}",
        "Category: {c}, Answer: {s}",
        "Category: {c}\nPhrase: {s}\n",
        "Answer: {s}\nClue: {c}\nDate: 3/4/21",
        '- category: {c}\n  phrase: "{s}"',
    ],
)
def test_clues_and_phrases_may_alternate(likeliest, top, pair):
    reading = likeliest(top + lines(pair))
    assert pairs(reading) == PAIRS
    assert not reading.skipped


@pytest.mark.parametrize("pair", ["{c}\n{p}", "{p}\n{c}"])
def test_capitals_show_which_alternating_line_is_the_phrase(likeliest, pair):
    assert pairs(likeliest(lines(pair, OURS))) == OURS


def test_a_clue_may_be_longer_than_its_phrase(likeliest):
    rows = [("Where they first met, by chance", "PARIS"), ("What she said to him", "YES PLEASE")]
    assert pairs(likeliest(lines("{c}\n{p}", rows))) == rows


@pytest.mark.parametrize("pair", ["{c}\n{p}", "{c}\n{s}"])
@pytest.mark.parametrize("stray", ["Things", "NO CLUE ABOVE"])
def test_a_missing_line_is_asked_about_and_can_be_left_out(read, pair, stray):
    text = lines(pair, PAIRS[:3]) + f"{stray}\n" + lines(pair, PAIRS[3:])
    with pytest.raises(SetupError, match="cannot tell"):
        read(text)
    assert pairs(read(text, columns="category,phrase,skip-7")) == PAIRS


def test_between_gaps_a_missing_line_costs_only_its_own_puzzle(likeliest):
    reading = likeliest(
        lines("{c}\n{p}\n", PAIRS[:3]) + "Things\n\n" + lines("{c}\n{p}\n", PAIRS[3:])
    )
    assert pairs(reading) == PAIRS
    assert skips(reading) == [(10, "the other puzzles have 2 lines each, and this one does not")]


@pytest.mark.parametrize("end", ["\n", "", "\n---"])
def test_three_lines_may_make_a_puzzle(likeliest, end):
    reading = likeliest(lines("{c}\nSomething to think about, number {n}\n{s}" + end))
    assert pairs(reading) == PAIRS
    assert all(puzzle.clue.startswith("Something") for puzzle in reading.puzzles)


def test_questions_that_open_blocks_are_offered_as_clues_before_headings(read):
    text = lines("Where was {c}?\nThink of number {n}\n{s}\n=====", OURS)
    with pytest.raises(SetupError, match="--columns=category,clue,phrase"):
        read(text)


def test_a_long_alternating_list_is_paired_throughout(likeliest):
    rows = [(f"Shelf {'ABC'[n % 3]}", f"BOOK {n}") for n in range(2000)]
    assert pairs(likeliest(lines("{c}\n{s}", rows))) == rows


def test_pairs_with_nothing_to_tell_them_apart_are_ambiguous(read):
    text = lines("{c}\n{s}\n", OURS)
    with pytest.raises(SetupError, match="--columns=category,phrase"):
        read(text)
    assert pairs(read(text, columns="category,phrase")) == OURS
    assert len(read(text, columns="phrase").puzzles) == 6


def test_alternating_lines_may_come_in_groups(likeliest):
    assert (
        pairs(likeliest(lines("{c}\n{p}", PAIRS[:3]) + "\n" + lines("{c}\n{p}", PAIRS[3:])))
        == PAIRS
    )


def test_long_clues_above_short_words_are_never_taken_for_phrases(read):
    with pytest.raises(SetupError, match="use --columns=category,phrase or"):
        read("Worn on the head\nhat\nThe eternal city\nrome\nA hot drink from China\ntea\n")


@pytest.mark.parametrize("line", ["{s} ({c})", "[{c}] {s}"])
def test_a_category_may_stand_in_brackets_beside_its_phrase(likeliest, line):
    assert pairs(likeliest(lines(line, OURS))) == OURS


def test_a_lone_header_is_not_a_category(likeliest):
    assert pairs(likeliest("Phrase\n" + lines("{p}"))) == plain(PAIRS)


def test_capitals_show_pairs_even_if_only_some_clues_are_usual_categories(likeliest):
    rows = [("Animals", "A RED FOX"), *OURS]
    assert pairs(likeliest(lines("{c}\n{p}", rows))) == rows


def test_usual_categories_on_odd_lines_alone_could_be_headings_or_clues(read):
    text = "Things\nRed hat\nOld cap\nBig fez\nPlaces\nOld Rome\nMy shed\nThe moon\n"
    with pytest.raises(SetupError, match="cannot tell"):
        read(text)


def test_title_case_marks_the_heading_of_a_block(likeliest):
    groups = {
        "How We Met": ["A bus stop", "Heavy rain"],
        "The Big Day": ["Lost rings", "Cold feet"],
    }
    assert pairs(likeliest(sections(groups, "{c}", between="\n"))) == flat(groups)
