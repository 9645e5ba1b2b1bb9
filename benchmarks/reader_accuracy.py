"""How often the reader is right, asks, or is wrong, on lists with no header.

Every set of puzzles below is written in every shape, under every kind of first lines. Only the
public API and the text of a refusal are used, as a host at the command line would.
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import SetupError
from puzzles import bundled_packs, read_puzzles

Pairs = list[tuple[str | None, str]]

LISTS = {
    "usual categories": "Thing=A red kite/Place=The old pier/Food=Plum jam/Thing=Ten pins/"
    "Event=Sports day/Place=Cape Horn",
    "own categories": "Rivers=Danube/Rivers=Mekong/Rivers=Orinoco/Islands=Sardinia/"
    "Islands=Tasmania/Islands=Borneo",
    "questions": "Where did they meet?=A bus stop/Who cooks?=Neither of them/"
    "What is the dog called?=Sir Waffles/Who snores?=The groom/Where next?=Two weeks in Peru",
    "prompts": "First date=Mini golf and tacos/Worst habit=Socks on the sofa/Their dog=Sir Waffles/"
    "Honeymoon=Two weeks in Peru/Her first car=A green van",
    "vocabulary": "Floats on its back=Otter/Crosses the desert=Camel/Hunts at night=Owl/"
    "Cracks shells with a stone=Otter/Builds dams=Beaver/What a band plays=Music/Has a hump=Camel",
}
TOPS = (
    "",
    "# Theme: Breakfast\n",
    "# Made by Anna\n\n",
    "Our Anniversary Quiz\n",
    "Anna and Ben\n\n",
    "Anna & Ben - ten years on\n\n",
    "Theme: Breakfast\n\n",
)
SEPARATORS = (",", ", ", "\t", " | ", ": ", " - ", " / ", "~", "/////")
SHAPES = {
    "Columns": [f"{{c}}{mark}{{p}}" for mark in SEPARATORS],
    "Columns, phrase first": [f"{{p}}{mark}{{c}}" for mark in SEPARATORS],
    "Numbered columns": ["{n}. {c} - {p}", "{n}) {p}: {c}", "{n},{c},{p}"],
    "Lines in twos": ["{c}\n{p}\n", "{p}\n{c}\n", "{c}\n{P}", "{c}\n{p}\n---", "{n}. {c}\n{p}"],
    "Lines in threes": [
        "{c}\n{p}\n{n}00 points\n",
        "{c}\nThink of number {n}.\n{P}",
        "{c}\nThink of number {n}\n{p}\n=====",
    ],
}
OUTCOMES = ("right", "asked", "no right choice", "misread")


def shaped_lists(shape: str) -> Iterator[tuple[str, Pairs]]:
    for listing, top, row in product(LISTS.values(), TOPS, SHAPES[shape]):
        pairs = [pair.split("=") for pair in listing.split("/")]
        rows = (row.format(c=c, p=p, P=p.upper(), n=n) for n, (c, p) in enumerate(pairs, 1))
        firsts = {p.upper(): c for c, p in reversed(pairs)}
        yield top + "\n".join(rows), [(c, p) for p, c in firsts.items()]


def plain_lists() -> Iterator[tuple[str, Pairs]]:
    """Runs of bundled phrases, where a question would only be a nuisance."""
    rng, phrases = random.Random(1), [puzzle.phrase for puzzle in bundled_packs()["general"]]
    for size in (4, 6, 9, 12, 30) * 100:
        chosen = rng.sample(phrases, size)
        yield "\n".join(map(str.capitalize, chosen)), [(None, phrase) for phrase in chosen]


def outcome(path: Path, text: str, expected: Pairs) -> str:
    def is_right(columns: str | None) -> bool:
        puzzles = read_puzzles([path], columns=columns).puzzles
        return {(puzzle.category, puzzle.phrase) for puzzle in puzzles} == set(expected)

    path.write_text(text, encoding="utf-8")
    try:
        return "right" if is_right(None) else "misread"
    except SetupError as refusal:
        choices = re.findall(r"--columns=([\w,-]+)", str(refusal))
    try:
        return "asked" if any(map(is_right, choices)) else "no right choice"
    except SetupError:
        return "no right choice"


def main() -> None:
    print(f"| Shape | Lists | {' | '.join(map(str.capitalize, OUTCOMES))} |\n|---|{'--:|' * 5}")
    kinds = {shape: shaped_lists(shape) for shape in SHAPES} | {"Plain list": plain_lists()}
    with TemporaryDirectory() as folder:
        for shape, lists in kinds.items():
            counts = Counter(outcome(Path(folder, "list.txt"), *each) for each in lists)
            print(f"| {shape} | {counts.total()} |", *(f"{counts[name]} |" for name in OUTCOMES))


if __name__ == "__main__":
    main()
