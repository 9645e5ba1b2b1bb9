"""Reads a text file: as a table if some separator makes one, otherwise line by line."""

import re
from collections.abc import Iterator, Sequence

from engine.errors import SetupError
from engine.words.alphabet import language_code
from puzzles.clean import unescape
from puzzles.formats.separators import Candidate, candidates
from puzzles.records import AmbiguousError, Columns, Findings, Line, sample
from puzzles.shapes import marks, vocabulary
from puzzles.shapes.evidence import share
from puzzles.shapes.outline import is_labelled, read_outline

_LANGUAGE = re.compile(r"[#\s]*(language)\s*:\s*([a-z]+(?:[-_][a-z]+)?)[\s,;]*", re.IGNORECASE)
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|]) *"(?:[^"]|"")*+$')
_CLOSING_QUOTE = re.compile(r'(?:[^"]|"")*+" *(?:[,;\t|]|$)')
_MOST_LINES_IN_A_CELL = 6


def read_text(text: str, given: Columns | None) -> Findings:
    lines = list(_lines(unescape(text)))
    language = take_language(lines)
    found = read_lines(lines, given)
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
            del lines[at]
            if any(_LANGUAGE.fullmatch(b.text) and b.text.islower() for b in lines[at:]):
                raise SetupError("it has two language lines; keep each language in its own file")
            try:
                return language_code(match[2])
            except SetupError as error:
                raise SetupError(f"line {line.number}: {error}") from None
    return None


def read_lines(lines: Sequence[Line], given: Columns | None) -> Findings:
    if is_labelled(lines):
        return read_outline(lines, given)
    # Brackets, a header of one word or one given column say that commas are part of the phrase.
    whole_lines = (
        any(marks.is_bracketed(line.text) for line in lines)
        or (given is not None and given.width == 1)
        or any(_is_lone_header(line.text) for line in lines[:1])
    )
    doubt = None
    for candidate in candidates(lines):
        if whole_lines and not _is_unmistakable(candidate, given):
            continue
        try:
            found = candidate.read(given)
        except AmbiguousError as error:
            if doubt is None and (candidate.is_sure or candidate.is_everywhere):
                doubt = _also_or_plain(error, candidate)
            continue
        if doubt is None and _is_a_table(candidate, found):
            return found
    if doubt:
        raise doubt
    return read_outline(lines, given)


def _is_a_table(candidate: Candidate, found: Findings) -> bool:
    """The fewer lines have the punctuation, the better the categories must be."""
    if candidate.is_sure or candidate.is_everywhere:
        return True
    categories = [entry.category for entry in sample(found.entries) if entry.category]
    usual = share(vocabulary.is_usual_category, categories)
    return usual > 0.6 or (len(categories) > 3 and candidate.coverage > 0.7)


def _is_lone_header(text: str) -> bool:
    return text.strip().isalpha() and vocabulary.names_phrase(text)


def _is_unmistakable(candidate: Candidate, given: Columns | None) -> bool:
    in_phrases = candidate.separator.joiner is not None
    return not in_phrases or (candidate.has_header if given else candidate.is_sure)


def _also_or_plain(error: AmbiguousError, candidate: Candidate) -> AmbiguousError:
    if candidate.separator.joiner is None:
        return error
    return AmbiguousError(f"{error} (--columns=phrase if each line is one phrase)")
