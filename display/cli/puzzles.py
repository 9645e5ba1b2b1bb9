"""`whirling-disk puzzles`: see the bundled packs, and check a list before the party."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from display.cli.printing import say
from engine.words.layout import STANDARD_BOARD, lay_out
from engine.words.puzzle import Puzzle
from puzzles import FileReport, Reading, UnusableError, bundled_packs, read_puzzles
from puzzles.reading import each_once

app = typer.Typer(help="See the bundled packs, or check your own list.", no_args_is_help=True)

_MOST_SKIPS_SHOWN = 20
_MOST_CATEGORIES_SHOWN = 6


@app.command("list")
def list_packs() -> None:
    """Show the bundled packs and their categories, without giving any puzzle away."""
    for name, puzzles in bundled_packs().items():
        say(f"{name}: {_count(len(puzzles), 'puzzle')} in {_languages(puzzles)}")
        say(f"  {_categories(puzzles, None)}")
    say("\nPlay one with: whirling-disk --puzzles NAME")


@app.command()
def check(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="[PATH]...", help="Files, folders or packs. Default: every pack."),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every puzzle and skipped row as JSON.")
    ] = False,
    language: Annotated[
        str | None, typer.Option(help="The alphabet of files that name none, such as es.")
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(help="How to read files with no header, such as category,phrase."),
    ] = None,
) -> None:
    """Read puzzles as the board would, and show how they were understood."""
    try:
        reading = read_puzzles(paths or list(bundled_packs()), language=language, columns=columns)
    except UnusableError as error:
        if as_json:
            say(_json(error.reading))
        elif error.excerpt:
            say(error.excerpt)
        elif len(error.reading.skipped) > 1:
            say("\n".join(_skips(error.reading)))
        raise
    say(_json(reading) if as_json else "\n".join(_report(reading)))


def _json(reading: Reading) -> str:
    return json.dumps(
        {
            "puzzles": [
                {"category": p.category, "phrase": p.phrase, "clue": p.clue}
                | _given(story=p.story, notes=p.notes)
                for p in reading.puzzles
            ],
            "skipped": [
                {"file": s.file, "line": s.line, "reason": s.reason} for s in reading.skipped
            ],
        }
        | _given(unused=[{"file": f.file, "column": c} for f in reading.files for c in f.unused])
    )


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def _report(reading: Reading) -> Iterator[str]:
    for report in reading.files:
        yield from _file(report)
    for puzzle in _previews(reading.puzzles):
        yield f"\n{puzzle.category or '(no category)'}"
        if puzzle.clue:
            yield f"Clue: {puzzle.clue}"
        yield from _board(puzzle.phrase)
    yield ""
    yield from _skips(reading)
    summary = f"{_count(len(reading.puzzles), 'puzzle')} to play, {len(reading.skipped):,} skipped"
    repeats = sum(len(report.puzzles) for report in reading.files) - len(reading.puzzles)
    yield summary + (f", {_count(repeats, 'duplicate')} dropped" if repeats else "")


def _file(report: FileReport) -> Iterator[str]:
    puzzles = each_once(report.puzzles)
    yield f"{report.file}: {_count(len(puzzles), 'puzzle')}"
    yield f"  Read as:    {'; '.join(report.notes)}"
    if report.unused:
        yield f"  Not used:   {', '.join(f'column {name}' for name in report.unused)}"
    if puzzles:
        yield f"  Alphabet:   {_languages(puzzles)}"
        yield f"  Categories: {_categories(puzzles, _MOST_CATEGORIES_SHOWN)}"


def _previews(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """The first, the last and the longest, which are where a misreading shows."""
    longest = max(puzzles, key=lambda puzzle: len(puzzle.phrase))
    return list(dict.fromkeys([puzzles[0], longest, puzzles[-1]]))


def _board(phrase: str) -> Iterator[str]:
    rows = lay_out(phrase)
    widest = max(map(len, rows))
    for row in rows:
        yield " " * (2 + widest - len(row)) + " ".join(row.replace(" ", "."))
    if len(rows) > len(STANDARD_BOARD):
        yield "  (too long for the usual board, so it gets smaller tiles)"


def _skips(reading: Reading) -> Iterator[str]:
    for skipped in reading.skipped[:_MOST_SKIPS_SHOWN]:
        yield f"Skipped {skipped}"
    if (more := len(reading.skipped) - _MOST_SKIPS_SHOWN) > 0:
        yield f"... and {more:,} more; --json lists them all"


def _languages(puzzles: Sequence[Puzzle]) -> str:
    return ", ".join(dict.fromkeys(puzzle.alphabet.name for puzzle in puzzles))


def _categories(puzzles: Sequence[Puzzle], most: int | None) -> str:
    counts = Counter(puzzle.category or "none" for puzzle in puzzles)
    shown = [f"{name} ({count:,})" for name, count in counts.most_common(most)]
    more = len(counts) - len(shown)
    return ", ".join(shown) + (f" and {more:,} more" if more else "")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
