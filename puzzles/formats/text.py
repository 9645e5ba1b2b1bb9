"""Text to a sheet."""

import re

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles.clean import unescape
from puzzles.formats.labelled import labelled_sheet
from puzzles.grid import Worksheet, split
from puzzles.shapes.marks import is_comment

_LANGUAGE = re.compile(r"[#\s]*(language)\s*:\s*([a-z]+(?:[-_][a-z]+)?)[\s,;]*", re.IGNORECASE)
# Word processors curl the quotes round a cell, and some programs write single ones.
_CURLY_CELL = re.compile(r"(?:^|(?<=[,;]))“([^“”\n,;]*+[,;][^“”\n]*+)”(?=[,;]|$)", re.MULTILINE)
_ALL_QUOTED = re.compile(r"['“][^\n]{1,200}?['”][,;] ?['“][^\n]{1,200}['”]\n['“]")
_QUOTED_CELL = re.compile(r"(?:^|(?<=[,;]) ?)['“]([^\n]{0,200}?)['”](?=[,;]|$)", re.MULTILINE)
_ANKI_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|guid)( column)?:(.*)")


def text_sheet(text: str) -> Worksheet:
    text = unescape(text).replace("\xa0", " ")
    if '"' not in text and (_ALL_QUOTED.match(text) or "“" in text):
        text = (_QUOTED_CELL if _ALL_QUOTED.match(text) else _CURLY_CELL).sub(r'"\1"', text)
    lines = [line.rstrip(" ") if line.strip() else "" for line in text.split("\n")]
    if lines[0].startswith("sep="):  # Excel's hint.
        lines[0] = ""
    return _anki(lines) or sheet_of_lines(lines)


def sheet_of_lines(lines: list[str]) -> Worksheet:
    language = take_language(lines)
    sheet = labelled_sheet(lines) or Worksheet(lines)
    sheet.language = language
    return sheet


def take_language(lines: list[str]) -> str | None:
    """Blanks a line such as "language: es", and gives its language."""
    code = None
    for at in [at for at, line in enumerate(lines) if ":" in line and _LANGUAGE.fullmatch(line)]:
        label, name = _LANGUAGE.findall(lines[at])[0]
        # Further down, "Language: FRENCH" is a puzzle in the category Language.
        is_first = at < 20 and all(not line or is_comment(line) for line in lines[:at])
        if not (label.islower() or len(re.split("[-_]", name)[0]) == 2 or is_first):
            continue
        try:
            named = language_code(name)
        except ProblemError as error:
            if is_comment(lines[at]):
                continue
            error.where = f"line {at + 1}: "
            raise
        if code not in (None, named):
            raise ProblemError(t("reader.two_languages"))
        code, lines[at] = named, ""
    return code


def _anki(lines: list[str]) -> Worksheet | None:
    """Anki's first lines say which columns are not the cards' own. They give way to a header."""
    settings = [found for line in lines[:8] if (found := _ANKI_SETTING.match(line.lower()))]
    separator = next((found[3].strip() for found in settings if found[1] == "separator"), None)
    if not separator:
        return None
    unused = {found[3].strip() for found in settings if found[2]}
    top = len(settings)
    cards = [
        [cell for at, cell in enumerate(row, 1) if str(at) not in unused]
        for row in split(Worksheet(lines[top:]), separator).rows
    ]
    if not any(card[1:] for card in cards):
        return None
    front, back = (sum(len(card[side]) for card in cards if card[1:]) for side in (0, 1))
    # A long back is a definition of the front, or else a long answer: only the host knows.
    header = ["Clue", "Answer"] if back < 1.5 * front else ["Front", "Back"]
    cells = [*([] for _ in settings[1:]), header, *cards]
    return Worksheet(["\t".join(row) for row in cells], cells)
