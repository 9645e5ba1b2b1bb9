"""The starters' questions, and answers in the shapes that chat assistants give, model-written."""

import json

import pytest

from display.server.events.chat_answer import list_in
from engine.language.bundled import catalogue, languages
from engine.words.puzzle import make_puzzle
from puzzles.preview import PreviewOrder

PUZZLES = [
    ("Phrase", "Pickles and ice cream", "Mia craved it all spring, at 3 a.m."),
    ("2019", "The night bus", 'Their story: "one ticket, two fools".'),
    ("Food & Drink", "Gran's lemon cake", "Tom baked it - backwards!"),
]
HEADER = "| Category | Phrase | Story |\n|---|---|---|\n"


def each(pattern, between="\n"):
    return between.join(pattern.format(*row, n=n) for n, row in enumerate(PUZZLES, 1))


SHAPES = {
    "table": HEADER + each("| {} | {} | {} |"),
    "bold, numbered": "| # | **Category** | **Phrase** | **Story** |\n| :-: | :-- | :-- | :-- |\n"
    + each("| {n} | {} | **{}** | {} |"),
    "ornaments": HEADER + each("| 🍼 {} | “{}” | {} ❤️[1] |"),
    "own names": "| No. | Category | Saying | Story |\n|-|-|-|-|\n"
    + each("| {n} | {} | {} | {} |"),
    "unknown names": "| Kind | Saying | Fun fact |\n|--|--|--|\n" + each("| {} | {} | {} |"),
    "another order": "Answer | Category | Story\n" + each("{1} | {0} | {2}"),
    "copied from the page": "\tCategory\tPhrase\tStory\n" + each("{n}\t{}\t{}\t{}", "\r\n"),
    "numbered lines": "Category | Phrase | Story\n\n" + each("{n}. {} | {} | {}", "\n\n"),
    "no header": each("- {} | *{}* | {}"),
    "labels": each("{n}. **Category:** {}  \n   **Phrase:** {}  \n   **Story:** {}", "\n\n"),
    "labels under headings": each(
        "### Puzzle {n}\n- **Category**: {}\n- **Phrase**: {}\n- **Story**: {}", "\n\n---\n\n"
    ),
    "labels on one line": each("Catégorie\xa0: {} Solution\xa0: {} Histoire\xa0: {}"),
}
AROUND = {
    "bare": "{}",
    "chatty": "Sure! Here are your puzzles, as Category | Phrase | Story:\n\n{}\n\n"
    "Note: I kept them short. Would you like more, or a harder set? 🎉",
    "fenced": "## 🎈 Mia's Baby Shower\n\nWhat a lovely idea!\n\n```markdown\n{}\n```\n\n"
    "**Tips:**\n1. Start with an easy one.\n2. Have fun!",
}


def read(answer):
    found = PreviewOrder(list_in(answer.encode())).preview()
    assert not found.doubt and not any(row.problem for row in found.rows)
    return [(row.category, row.phrase, row.story) for row in found.rows]


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize("shape", SHAPES)
def test_an_answer_is_read_with_no_question(shape, around):
    assert read(AROUND[around].format(SHAPES[shape])) == PUZZLES


def test_any_other_list_goes_to_the_reader_without_the_chatter():
    records = [dict(zip(("category", "phrase", "story"), row, strict=True)) for row in PUZZLES]
    assert read(AROUND["fenced"].format(json.dumps(records, indent=2))) == PUZZLES
    listed = read(AROUND["chatty"].format(each("{n}. **{1}**")))
    assert listed == [(None, phrase, None) for _, phrase, _ in PUZZLES]


@pytest.mark.parametrize("language", languages())
def test_the_columns_that_each_language_asks_for_are_known(language):
    header = catalogue(language).say("starters.request", brief="").splitlines()[-1]
    assert read(f"{header}\n{each('{} | {} | {}')}") == PUZZLES


def test_an_answer_becomes_an_event_in_its_own_alphabet(desk):
    answer = "¡Claro!\n\n| Categoría | Frase | Historia |\n|-|-|-|\n| Bebé | Un niño risueño | Sí |"
    sent = {"upload": desk.upload(answer.encode()), "file": "", "columns": None, "language": None}
    kept = desk.ask("keep_import", **sent, from_chat=True, name="Fiesta")
    assert (kept["language"], kept["count"], kept["rows"][0]["story"]) == ("es", 1, "Sí")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("occasion", ["shower", "wedding", "birthday", "office", "class"])
def test_each_question_has_a_category_and_an_example_that_can_be_played(language, occasion):
    lines = catalogue(language).say(f"starters.{occasion}.questions").splitlines()
    assert len(lines) >= 6, "A party has six rounds."
    for category, question, example in (line.split(" | ") for line in lines):
        assert question.endswith("?") and make_puzzle(example, category, language)
