import json

import pytest

from tests.puzzles.support import skips, xlsx

ROWS = [("Thing", "Worn on top", "A HAT"), ("Place", "The eternal city", "ROME")]


def written(template):
    return "".join(template.format(c=c, h=h, p=p) + "\n" for c, h, p in ROWS)


def triples(reading):
    return [(puzzle.category, puzzle.clue, puzzle.phrase) for puzzle in reading.puzzles]


@pytest.mark.parametrize(
    "content",
    [
        "Category,Clue,Answer\n" + written("{c},{h},{p}"),
        "Pista;Frase;Tema\n" + written("{h};{p};{c}"),
        written("Category: {c}\nClue: {h}\nAnswer: {p}\n"),
        written("Answer: {p}\nHint: {h}\nCategory: {c}\n"),
        written("Category: {c}\nAnswer: {p}\nHint: {h}\n"),
        json.dumps([{"hint": h, "category": c, "phrase": p} for c, h, p in ROWS]),
        json.dumps({c: [{"clue": h, "answer": p}] for c, h, p in ROWS}),
        xlsx({"Sheet1": [("Topic", "Question", "Answer"), *ROWS]}),
    ],
    ids=range(8),
)
def test_a_file_may_give_a_clue_beside_the_category(read, content):
    assert triples(read(content)) == ROWS


@pytest.mark.parametrize("row", ["{c}\t{h}\t{p}", "{c}\n{h}\n{p}", "{c}\n{h}\n{p}\n---"])
def test_the_columns_option_may_name_a_clue(read, row):
    assert triples(read(written(row), columns="category,clue,phrase")) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        "Clue,Hint,Answer\n" + written("{h},{c},{p}"),
        written("Clue: {h}\nAnswer: {p}"),
        json.dumps({"bank": [{"clue": h, "hint": c, "answer": p} for c, h, p in ROWS]}),
    ],
)
def test_a_lone_clue_is_the_category(read, content):
    assert triples(read(content)) == [(h, None, p) for _, h, p in ROWS]


def test_a_clue_is_not_lent_to_the_next_puzzle(read):
    reading = read("Category: Thing\nClue: Worn on top\nAnswer: A hat\nAnswer: A boot\n")
    assert triples(reading) == [ROWS[0], ("Thing", None, "A BOOT")]


def test_a_clue_over_the_limit_costs_its_row(read):
    reading = read(f"Category,Clue,Answer\nThing,{'a' * 200},A hat\nThing,{'a' * 201},A cap\n")
    assert len(reading.puzzles) == 1
    assert skips(reading) == [(3, "the clue has 201 characters; the most is 200")]
