"""Reads a text file: as a table if some separator makes one, otherwise line by line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles.clean import unescape
from puzzles.formats.anki import read_anki
from puzzles.formats.cells import Separator
from puzzles.formats.separators import Candidate, candidates
from puzzles.records import AmbiguousError, Columns, Entry, Findings, Line, sample, swapped
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.labels import is_labelled
from puzzles.shapes.outline import read_outline
from puzzles.shapes.preamble import title_lines, without_comments

_LANGUAGE = re.compile(r"[#\s]*(language)\s*:\s*([a-z]+(?:[-_][a-z]+)?)[\s,;]*", re.IGNORECASE)
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|]) *"(?:[^"]|"")*+$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*+" *(?:[,;\t|]|$)')
_MOST_LINES_IN_A_CELL = 6


def read_text(text: str, given: Columns | None) -> Findings:
    lines = list(_lines(unescape(text)))
    language = take_language(lines)
    found = read_anki(lines, given) or read_lines(lines, given)
    found.language = language
    return found


def _lines(text: str) -> Iterator[Line]:
    raw = re.split("[\n\x85\u2028\u2029]", text)
    after_blank, at = False, 0
    while at < len(raw):
        span = _span(raw, at) if '"' in raw[at] else 1
        line = " ".join(raw[at : at + span])
        if blank := not line.strip(" \t\xa0\0\x0c\x1a\u200b") or line.startswith("sep="):
            after_blank = blank
        else:
            yield Line(at + 1, line.replace("\xa0", " "), after_blank)
            after_blank = False
        at += span


def _span(raw: Sequence[str], at: int) -> int:
    """How many lines a record takes: more than one if a quoted cell holds a line break."""
    if raw[at].count('"') % 2 and _OPEN_QUOTE.search(raw[at]):
        for span, line in enumerate(raw[at + 1 : at + _MOST_LINES_IN_A_CELL], 2):
            if '"' in line.replace('""', ""):
                return span if _CLOSING_QUOTE.match(line) else 1
    return 1


def take_language(lines: list[Line]) -> str | None:
    """Remove a line such as "language: es", and give its language."""
    for at, line in enumerate(lines):
        if not (match := _LANGUAGE.fullmatch(line.text)):
            continue
        # Further down, "Language: FRENCH" is a puzzle in the category Language.
        is_code = len(re.split("[-_]", match[2])[0]) == 2
        if match[1].islower() or is_code or all(marks.is_comment(a.text) for a in lines[:at]):
            try:
                code = language_code(match[2])
            except ProblemError as error:
                if marks.is_comment(line.text):
                    continue
                error.where = f"line {line.number}: "
                raise
            del lines[at]
            if any(_LANGUAGE.fullmatch(b.text) and b.text.islower() for b in lines[at:]):
                raise ProblemError(t("reader.two_languages"))
            return code
    return None


def read_lines(
    lines: Sequence[Line], given: Columns | None, *, had_columns: bool = False
) -> Findings:
    """`had_columns` is for a sheet, where a comma in a cell is most likely punctuation."""
    lines = without_comments(lines)
    if titles := title_lines(lines):
        found = _read(lines[titles:], given, had_columns)
        # Above bare phrases, the same line may be their heading or one of them.
        if found.has_categories or (given and given.layout == "blocks"):
            found.notes += [f"line {line.number} is a title" for line in lines[:titles]]
            return found
    return _read(lines, given, had_columns)


def _read(lines: Sequence[Line], given: Columns | None, had_columns: bool) -> Findings:
    if is_labelled(lines):
        return read_outline(lines, given)
    # Brackets, a header of one word or one given column say that commas are part of the phrase.
    whole_lines = (
        any(marks.is_bracketed(line.text) for line in lines)
        or (given is not None and given.width == 1)
        or any(_is_lone_header(line.text) for line in lines[:1])
    )
    question = None
    for candidate in candidates(lines):
        if whole_lines and not _is_unmistakable(candidate, given):
            continue
        try:
            return _as_a_table(candidate, given)
        except AmbiguousError as doubt:
            if had_columns and candidate.separator.joiner == "," and not candidate.is_sure:
                continue
            _mention_separator(doubt, candidate.separator)
            if candidate.is_sure or candidate.is_everywhere:
                raise
            if candidate.is_on_most_lines:
                question = question or doubt
    if not question:
        return read_outline(lines, given)
    with suppress(AmbiguousError):
        # Under headings, the separator is punctuation after all.
        if (found := read_outline(lines, given)).has_categories and not found.columns:
            return found
    raise question


def _mention_separator(doubt: AmbiguousError, separator: Separator) -> None:
    if doubt.edit:
        doubt.edit += f", split by {separator.name} like the rest"
    if separator.joiner is not None:
        doubt.choices.append("phrase")


def _as_a_table(candidate: Candidate, given: Columns | None) -> Findings:
    """The fewer lines a separator splits, the more evidence of categories it needs."""
    found = candidate.read(given)
    if candidate.is_sure or candidate.is_everywhere or (given and candidate.is_on_most_lines):
        return found
    categories = [entry.category for entry in sample(found.entries) if entry.category]
    is_widespread = len(categories) > 3 and candidate.coverage > 0.7
    usual = share(vocabulary.is_usual_category, categories)
    if usual > 0.6 or (is_widespread and candidate.separator.is_usual):
        return found
    first = next((entry for entry in found.entries if not entry.problem), Entry(1, ""))
    roles = found.columns.roles if found.columns else ()
    choices = dict.fromkeys(map(",".join, (roles, swapped(roles)))) if roles else {}
    raise AmbiguousError(t("reader.ask.split", line=str(first.line)), list(choices))


def _is_lone_header(text: str) -> bool:
    return text.strip().isalpha() and vocabulary.names_phrase(text)


def _is_unmistakable(candidate: Candidate, given: Columns | None) -> bool:
    in_phrases = candidate.separator.joiner is not None
    return not in_phrases or (candidate.has_header if given else candidate.is_sure)
