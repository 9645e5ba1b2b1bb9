"""Bytes to text, and text to a sheet."""

import re

import chardet

from engine.language.text import Text, t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles.clean import unescape
from puzzles.formats.labelled import labelled_sheet
from puzzles.grid import Worksheet, split
from puzzles.shapes.marks import is_comment

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OTHER_SCRIPTS = ("Windows-1251", "Windows-1253")
_WESTERN = ("cp1252", "mac-roman", *_OTHER_SCRIPTS)
_PAGES = {None: (*_WESTERN, "cp1250", "cp1254", "cp1257"), "pl": ("cp1250",), "tr": ("cp1254",)}
_COMMONEST, _CLEAR_LEAD, _FAINT = "Windows-1252", 4, 0.01
_LANGUAGE = re.compile(r"[#\s]*(language)\s*:\s*([a-z]+(?:[-_][a-z]+)?)[\s,;]*", re.IGNORECASE)
# Word processors curl the quotes round a cell, and some programs write single ones.
_CURLY_CELL = re.compile(r"(?:^|(?<=[,;]))“([^“”\n,;]*+[,;][^“”\n]*+)”(?=[,;]|$)", re.MULTILINE)
_ALL_QUOTED = re.compile(r"['“][^\n]{1,200}?['”][,;] ?['“][^\n]{1,200}['”]\n['“]")
_QUOTED_CELL = re.compile(r"(?:^|(?<=[,;]) ?)['“]([^\n]{0,200}?)['”](?=[,;]|$)", re.MULTILINE)
_ANKI_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|guid)( column)?:(.*)")


def decode(data: bytes, language: str | None = None) -> tuple[str, str, Text | None]:
    """The text with plain line endings, the name of its encoding, and any doubt about that.

    A few accents fit several code pages, so any but the commonest needs a clear lead.
    """
    named = re.search(rb"(?m)^language: *([a-z]{2})\b", data[:500])
    language = named[1].decode() if named else language
    encodings = {*_UNICODE, *_PAGES.get(language, _WESTERN)}
    encodings -= {"mac-roman"} if b"\r\n" in data else set()  # Those line endings are Windows'.
    guesses = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=encodings, max_bytes=len(data) + 1
    )
    odds = {guess["encoding"]: guess["confidence"] for guess in guesses}
    if not (best := guesses[0]["encoding"]):
        raise ProblemError(t("reader.not_text"))
    encoding = _COMMONEST if odds.get(_COMMONEST, 0) * _CLEAR_LEAD > odds[best] else best
    text, doubt = data.decode(encoding, "replace").replace("\ufeff", ""), None
    if not language and (odds[best] < _FAINT or (encoding != best and best in _OTHER_SCRIPTS)):
        rival = _COMMONEST if encoding == best else best
        words = zip(text.split(), data.decode(rival, "replace").split(), strict=False)
        doubt = next((t("reader.ask.letters", word=a[:40]) for a, b in words if a != b), None)
    return re.sub("\r\r?\n|\r", "\n", text) if "\r" in text else text, encoding, doubt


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
