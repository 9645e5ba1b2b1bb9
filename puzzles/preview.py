"""Shows how a list was read, and what else it could mean, before it is used."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.language.text import Text, t
from engine.words.alphabet import language_code
from engine.words.puzzle import Puzzle
from puzzles.clean import judged
from puzzles.files import read_bytes
from puzzles.records import SHOWN, AmbiguousError, Columns, Entry, swapped

_LAYOUTS = {
    "phrase": t("reader.layout.phrase"),
    "headings": t("reader.layout.headings"),
    "blocks": t("reader.layout.blocks"),
}
_ROLES = {
    "phrase": t("reader.role.phrase"),
    "category": t("reader.role.category"),
    "clue": t("reader.role.clue"),
    "-": t("reader.role.unused"),
}


@dataclass(frozen=True)
class Choice:
    columns: str
    """What to hand back to `preview` to choose this reading."""
    label: Text
    rows: tuple[Entry, ...]
    """The first few."""


@dataclass(frozen=True)
class Preview:
    rows: tuple[Entry, ...]
    """In the file's order, with repeats and those that have a `problem`."""
    puzzles: tuple[Puzzle, ...]
    cells: tuple[Sequence[str], ...]
    """The first rows of its table, if it has columns."""
    roles: tuple[str, ...]
    """For each column: "phrase", "category", "clue" or "-"."""
    question: Text | None = None
    """Set if the evidence is weak. The rows are then those of the first of the `choices`."""
    choices: tuple[Choice, ...] = ()

    @property
    def swapped(self) -> str | None:
        """The columns with the phrase and the category exchanged."""
        return ",".join(swapped(self.roles)) if "category" in self.roles else None


def preview(
    data: bytes | str, name: str = "", *, language: str | None = None, columns: str | None = None
) -> Preview:
    """Read a file's bytes, or pasted text. Here `columns` outranks a header.

    Raises `ProblemError` only if nothing can be read at all.
    """
    content = data.encode("utf-8-sig", "replace") if isinstance(data, str) else data
    code = language_code(language) if language else None

    def read(option: str | None) -> Preview:
        given = Columns.parse(option)._replace(outranks_header=True) if option else None
        found = read_bytes(content, name, code, given)
        results = list(judged(found, code))
        puzzles = tuple(puzzle for _, puzzle in results if puzzle)
        roles = found.columns.roles if found.columns else ()
        return Preview(tuple(row for row, _ in results), puzzles, tuple(found.cells), roles)

    try:
        return read(columns)
    except AmbiguousError as doubt:
        choices = tuple(
            Choice(option, _label(option), read(option).rows[:SHOWN]) for option in doubt.choices
        )
        return replace(read(doubt.choices[0]), question=doubt.text, choices=choices)


def _label(option: str) -> Text:
    roles = tuple(_ROLES.get(role, "") for role in option.split(","))
    return _LAYOUTS.get(option) or t("reader.layout.order", roles=roles)
