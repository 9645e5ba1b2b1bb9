import json

import pytest

from engine.errors import SetupError
from tests.puzzles.support import PAIRS, pairs, plain, skips

GROUPS = {c: [p for category, p in PAIRS if category == c] for c, _ in PAIRS}
OBJECTS = [{"category": c, "phrase": p} for c, p in PAIRS]


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    "value",
    [
        OBJECTS,
        [{"id": 1, "Answer": p, "Clue": c, "date": "3/4/21"} for c, p in PAIRS],
        [{"puzzle": 7, "solution": p, "hint": "think", "category": c} for c, p in PAIRS],
        [{"puzzleText": p, "categoryName": c, "tags": ["a", "b"]} for c, p in PAIRS],
        [{"puzzle": p, "category": {"id": 1, "name": c}} for c, p in PAIRS],
        [{"puzzle": p, "hints": [c, "think"]} for c, p in PAIRS],
        [{"x": c, "y": p} for c, p in PAIRS],
        [{c: p} for c, p in PAIRS],
        [{"value": p, "category": c} for c, p in PAIRS],
        [{"category": c, "puzzle": p.split()} for c, p in PAIRS],
        [[c, p] for c, p in PAIRS],
        [[p, c, 3] for c, p in PAIRS],
        [[c, phrases] for c, phrases in GROUPS.items()],
        dict(enumerate(OBJECTS)),
        {f"-Mx{'abcdef'[n]}Qz": row for n, row in enumerate(OBJECTS)},
        {n: [c, p] for n, (c, p) in enumerate(PAIRS)},
        {p: c for c, p in PAIRS},
        GROUPS,
        {"title": "Ours", "version": 2, "categories": GROUPS},
        {c: [{"answer": p} for p in phrases] for c, phrases in GROUPS.items()},
        {c: {"easy": phrases[:1], "hard": phrases[1:]} for c, phrases in GROUPS.items()},
        {c: {"icon": "x.png", "puzzles": phrases} for c, phrases in GROUPS.items()},
        {c: dict(enumerate(phrases)) for c, phrases in GROUPS.items()},
        [{"category": c, "words": phrases} for c, phrases in GROUPS.items()],
        {"data": {"rounds": [{"name": "Round 1", "puzzles": OBJECTS}]}},
        {"meta": {"by": "us"}, "wedges": ["BANKRUPT"], "categories": [*GROUPS], "puzzles": OBJECTS},
        {"wedges": ["BANKRUPT", "LOSE A TURN"], "bank": OBJECTS},
        {"categories": [c for c, _ in PAIRS], "phrases": [p for _, p in PAIRS]},
        {
            "categories": [{"id": n, "name": c} for n, c in enumerate(GROUPS)],
            "puzzles": OBJECTS,
        },
    ],
)
def test_puzzles_are_found_however_they_are_nested(likeliest, value, indent):
    reading = likeliest(json.dumps(value, indent=indent))
    assert sorted(pairs(reading)) == sorted(PAIRS)
    assert not reading.skipped


@pytest.mark.parametrize(
    "value",
    [
        [p for _, p in PAIRS],
        {"name": "Our list", "phrases": [p for _, p in PAIRS]},
        {n: p for n, (_, p) in enumerate(PAIRS)},
        {f"key {'abcdef'[n]}": {"phrase": p} for n, (_, p) in enumerate(PAIRS)},
    ],
)
def test_an_id_or_the_name_of_a_list_is_no_category(likeliest, value):
    assert pairs(likeliest(json.dumps(value))) == plain(PAIRS)


def test_json_lines_are_read(likeliest):
    assert pairs(likeliest("\n".join(map(json.dumps, OBJECTS)))) == PAIRS


def test_comments_and_trailing_commas_are_forgiven(likeliest):
    text = '// ours\n[\n {"phrase": "A, ]", /* x */ "clue": "Odd",},\n]'
    assert pairs(likeliest(text)) == [("Odd", "A, ]")]


def test_a_repeated_key_loses_nothing(likeliest):
    assert pairs(likeliest('{"Pets": ["A CAT"], "Pets": ["A DOG"]}')) == [
        ("Pets", "A CAT"),
        ("Pets", "A DOG"),
    ]


def test_a_bad_item_is_skipped_with_its_line(likeliest):
    items = ['{"phrase": "A HAT"}', '{"phrase": null}', '{"clue": "Thing"}', '{"phrase": "12"}']
    reading = likeliest("[\n" + ",\n".join(items) + "\n]")
    assert pairs(reading) == [(None, "A HAT")]
    assert [line for line, _ in skips(reading)] == [3, 4, 5]


def test_broken_json_is_refused_with_its_line(read):
    with pytest.raises(SetupError, match="JSON is broken at line 3"):
        read('[\n{"phrase": "A HAT"},\n{"phrase" "A CAP"}\n]')


def test_json_may_be_twenty_levels_deep_and_no_more(read):
    def nested(depth):
        return '{"data":' * (depth - 1) + '["A [[[ HAT"]' + "}" * (depth - 1)

    assert pairs(read(nested(20))) == [(None, "A [[[ HAT")]
    for text in (nested(21), "[" * 100_000):
        with pytest.raises(SetupError, match="more than 20 levels deep"):
            read(text)


def test_a_quoted_heading_is_not_json(likeliest):
    assert pairs(likeliest('["I Do"]\nA RING\n')) == [('"I Do"', "A RING")]
