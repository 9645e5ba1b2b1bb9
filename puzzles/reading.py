"""From the sources that a host names to playable puzzles, each phrase once."""

import gc
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from engine.errors import SetupError
from engine.words.alphabet import language_code
from engine.words.puzzle import Puzzle
from puzzles.bundled import bundled_pack, pack_files
from puzzles.plan import choices_in


@dataclass(frozen=True, slots=True)
class Skipped:
    """A row that cannot be played. Line 0 stands for a whole file in a folder."""

    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.reason}"


@dataclass(frozen=True)
class FileReport:
    """How one file or pack was read, and the puzzles in it, repeats included."""

    file: str
    notes: tuple[str, ...]
    puzzles: tuple[Puzzle, ...]
    unused: tuple[str, ...] = ()
    """The name or number of each column that holds something and is not played."""


@dataclass(frozen=True)
class Reading:
    puzzles: tuple[Puzzle, ...]
    skipped: tuple[Skipped, ...]
    files: tuple[FileReport, ...]


class UnusableError(SetupError):
    """The sources cannot be played. `reading` has no puzzles, only what was skipped and why."""

    def __init__(self, message: str, reading: Reading) -> None:
        super().__init__(message)
        self.reading = reading

    @property
    def excerpt(self) -> str:
        """If a file is in doubt, its first rows and what each reading makes of them."""
        return getattr(self.__cause__, "excerpt", "")


def read_puzzles(
    sources: Sequence[str | Path], *, language: str | None = None, columns: str | None = None
) -> Reading:
    """Read files, folders and bundled packs.

    A file that is missing, refused or ambiguous raises `SetupError` if it was named, and is only
    skipped if it was found in a folder. `language` and `columns` apply where a file has no
    language line or header of its own.
    """
    code = language_code(language) if language else None
    reader = _Reader(code, columns or "")
    for source in sources:
        try:
            reader.read(source)
        except SetupError as error:
            reader.skipped.append(Skipped(str(source), 0, str(error)))
            raise UnusableError(f"{source}: {error}", reader.result(())) from error
    puzzles = each_once(puzzle for report in reader.reports for puzzle in report.puzzles)
    if not puzzles:
        names = ", ".join(map(str, sources))
        cause = reader.skipped[0] if reader.skipped else f"{names}: there is no phrase in it"
        raise UnusableError(f"nothing is playable; {cause}", reader.result(()))
    return reader.result(puzzles)


def each_once(puzzles: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    """The first of each phrase, unless only a later one has a category."""
    kept: dict[str, Puzzle] = {}
    for puzzle in puzzles:
        if kept.setdefault(puzzle.phrase, puzzle).category is None and puzzle.category:
            kept[puzzle.phrase] = puzzle
    return tuple(kept.values())


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Rows hold no cycles, and looking for some again and again takes a third of the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Reader:
    """Imports the formats only on meeting a file, so that bundled packs start quickly."""

    def __init__(self, language: str | None, columns: str) -> None:
        self.language = language
        self.columns = columns
        self.plans, self.encoding = choices_in(columns)
        self.reports: list[FileReport] = []
        self.skipped: list[Skipped] = []

    def result(self, puzzles: tuple[Puzzle, ...]) -> Reading:
        return Reading(puzzles, tuple(self.skipped), tuple(self.reports))

    def read(self, source: str | Path) -> None:
        """A pack's name as a string is always the pack; as a `Path`, only if nothing is there."""
        path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's version can raise)
        exists = bool(str(source)) and os.path.exists(path)  # noqa: PTH110 (likewise)
        name = str(source).lower()
        if name in pack_files() and (isinstance(source, str) or not exists):
            self.reports.append(FileReport(name, ("bundled pack",), bundled_pack(name)))
        elif not exists:
            packs = ", ".join(pack_files())
            raise SetupError(f"there is no such file, folder or pack; the packs are {packs}")
        elif path.is_dir():
            self._folder(path)
        else:
            self._file(path)

    def _folder(self, folder: Path) -> None:
        from puzzles.files import files_in

        if not (paths := files_in(folder)):
            raise SetupError("the folder has no text, JSON or spreadsheet files")
        for path in paths:
            try:
                self._file(path)
            except SetupError as error:
                self.skipped.append(Skipped(str(path), 0, str(error)))

    @_no_collecting()
    def _file(self, path: Path) -> None:
        from puzzles.files import contents_of, read_file
        from puzzles.telling import notes_on, question_about, skipped_in

        data = contents_of(path)
        read = read_file(
            data, path.name, self.plans, encoding=self.encoding, language=self.language
        )
        if read.doubt:
            raise question_about(read, self.columns)
        self.skipped += (Skipped(str(path), line, reason) for line, reason in skipped_in(read))
        notes, unused = tuple(notes_on(read)), tuple(read.unused)
        self.reports.append(FileReport(str(path), notes, tuple(read.puzzles), unused))
