"""Finds what separates a text file's columns."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from engine.language.text import t
from puzzles.formats.cells import (
    Separator,
    commonest_width,
    is_unclosed,
    with_punctuation_restored,
    without_padding,
)
from puzzles.records import Columns, Entry, Findings, Line, Row, sample, trimmed
from puzzles.shapes import marks
from puzzles.shapes.columns import HEADER_WITHIN, is_header
from puzzles.shapes.evidence import share
from puzzles.shapes.table import Table, read_table
from puzzles.shapes.vocabulary import is_count

_WITHIN_A_NUMBER = re.compile(r"(?<=\d)(?:,(?=\d{3}\b)|:(?=\d\d?\b))")


# Of two that fit a file equally well, the earlier wins.
_SEPARATORS = (
    Separator("tabs", re.compile("\t")),
    Separator("pipes", re.compile(r"(?<!\\)\|")),
    Separator("semicolons", re.compile(";"), ";"),
    Separator("colons", re.compile(":(?!//)"), ":"),
    Separator("dashes", re.compile(" (?:--?|[–—=]|[-=]>)(?= )"), " -"),
    Separator("commas", re.compile(","), ","),
    Separator("runs of spaces", re.compile(r"(?<=\S) {2,}(?= )"), ""),
    Separator("question marks", re.compile(r"(?<=\?)(?= +\w)"), ""),
)
_OTHER_MARK = re.compile(r"""[^\w\s'‘’"“”()[\].,;:|!?&]+|_{2,}""")


@dataclass(frozen=True)
class Candidate:
    """A file's lines, supposing that this separator splits them."""

    separator: Separator
    lines: Sequence[Line]

    @cached_property
    def _sampled(self) -> list[list[str]]:
        texts = (_WITHIN_A_NUMBER.sub("", line.text) for line in sample(self.lines))
        rows = (self.separator.split(text) for text in texts if not is_count(text))
        return [cells for cells in rows if len(cells) > 1 or not marks.heading(cells[0])]

    @cached_property
    def _split_rows(self) -> list[list[str]]:
        rows = (trimmed(cells[:]) for cells in self._sampled)
        return [cells for cells in rows if len(cells) > 1]

    @cached_property
    def coverage(self) -> float:
        """The share of lines that it splits."""
        filled = [cells for cells in self._sampled if any(map(str.strip, cells))]
        indents_only = all(not cells[0].strip() and len(cells) == 2 for cells in self._split_rows)
        return 0 if indents_only else len(self._split_rows) / len(filled)

    @cached_property
    def has_header(self) -> bool:
        return any(is_header(self.separator.split(a.text)) for a in self.lines[:HEADER_WITHIN])

    @cached_property
    def is_tight(self) -> bool:
        """Whether no space follows it, unlike the punctuation in a phrase."""
        tight = [any(not cell.startswith(" ") for cell in cells[1:]) for cells in self._split_rows]
        return sum(tight) > len(tight) / 2

    @property
    def is_sure(self) -> bool:
        """Whether the file is a table, rather than a list of phrases with punctuation."""
        is_tight = self.is_tight and self.separator.is_usual
        return self.has_header or self.separator.joiner is None or is_tight

    @property
    def is_everywhere(self) -> bool:
        return self.coverage > 0.9 and len(self._split_rows) > 1 and self.separator.is_usual

    @property
    def is_on_most_lines(self) -> bool:
        """And as often on each, unlike the commas of prose."""
        _, alike = commonest_width(map(len, self._split_rows))
        return alike > max(len(self._sampled) / 2, 2)

    def read(self, given: Columns | None) -> Findings:
        found = Findings([f"columns split by {self.separator.name}"])
        rows = []
        for line in self.lines:
            cells = self.separator.split(line.text)
            if line.text.count('"') % 2 and any(map(is_unclosed, cells)):
                found.entries.append(Entry(line.number, line.text, problem=t("reader.open_quote")))
            else:
                rows.append((line.number, cells))
        joiner = self.separator.joiner
        if joiner is None:
            rows = without_padding(rows)
        elif self.is_tight:
            rows = with_punctuation_restored(rows, joiner)
        table = Table([Row(n, trimmed(cells)) for n, cells in rows], joiner, self.is_sure)
        found.add(read_table(table, given))
        found.entries.sort(key=lambda entry: entry.line)
        return found


def candidates(lines: Sequence[Line]) -> list[Candidate]:
    """The separators that split at least half the lines, or a header; the likeliest first."""
    numbered = share(marks.is_listed, [line.text for line in sample(lines)]) > 0.6
    content = [
        line._replace(text=marks.without_marker(line.text, numbered=True)) if numbered else line
        for line in lines
        if not marks.is_divider(line.text)
    ]
    content = _without_comments(content)
    separators = (*_SEPARATORS, *_own_separator(content))
    fitting = [
        candidate
        for candidate in (Candidate(separator, content) for separator in separators)
        if candidate.coverage >= 0.5 or candidate.has_header
    ]
    return sorted(fitting, key=_rank)


def _own_separator(lines: Sequence[Line]) -> list[Separator]:
    """The commonest other mark in the midst of lines, such as ~ or the ///// of Quizlet."""
    texts = (line.text.strip() for line in sample(lines))
    counts = Counter(
        mark
        for text in texts
        for mark in set(_OTHER_MARK.findall(text))
        if not text.startswith(mark) and not text.endswith(mark)
    )
    return [
        Separator(repr(mark), re.compile(re.escape(mark)), mark, is_usual=len(mark) > 1)
        for mark, count in counts.most_common(1)
        if count > 1
    ]


def _without_comments(lines: list[Line]) -> list[Line]:
    """Keeps "## Things", which may head a table of phrases."""
    return [
        a for a in lines if not marks.is_comment(a.text) or re.fullmatch(r"##+ [^,;|\t]+", a.text)
    ]


def _rank(candidate: Candidate) -> tuple[bool, bool, float, bool]:
    # A table's times and titles may put a colon on every line, but its commas come first.
    tight_colons = candidate.separator.joiner == ":" and candidate.is_tight
    return (
        not candidate.has_header,
        not candidate.is_sure,
        -round(candidate.coverage, 1) if candidate.separator.joiner else -1,
        tight_colons,
    )
