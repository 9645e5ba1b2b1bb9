"""The marks that people type around a line: headings, dividers, bullets and labels."""

import re

from puzzles.shapes.vocabulary import is_data, names_column

_DIVIDER = re.compile(r"[-=_*~#+|:.—–─═━\s]{2,}|[-=*%]")
_BULLET = re.compile(r"\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•·▪◦‣●]\s*)")
_NUMBER = re.compile(r"\s*(?:\(?\d{1,6}\)\s*|\d{1,6}\.(?!\d)\s*|#?\d{1,6}(?::| -)\s+)")
_HEADING = re.compile(
    r"\[+([^][]+)\]+:? | [-=*~_]{2,}+\s*+(.*?[^-=*~_\s])\s*[-=*~_]{2,}:? | =+\ ([^=]+)"
    r"| ([^:]+): | \#+\s*([^#]+)\#*",
    re.VERBOSE,
)
_LABEL = re.compile(r"\W{0,6}([^\W\d][\w ]{0,24}?)[ \d]*[:=]\s*(.+)")
_ASIDE_LAST = re.compile(r"(?P<phrase>[^][()]+)[\[(](?P<aside>[^][()]+)[])]")
_ASIDE_FIRST = re.compile(r"[\[(](?P<aside>[^][()]+)[])]:?(?P<phrase>[^][()]+)")
_INITIALS = {"Q": "question", "A": "answer"}
_LONGEST_HEADING = 200


def is_divider(text: str) -> bool:
    return bool(_DIVIDER.fullmatch(text.strip()))


def is_comment(text: str) -> bool:
    """Whether a line is "# a remark", unlike "#1 FAN", "#BLESSED" or a column called "#"."""
    return bool(re.match(r"\s*(?:#+ +[^\s|,;]|##|#[^\W\d]\w*[ :]|//)", text))


def heading(text: str) -> str | None:
    """The name in "[Name]", "== Name ==", "Name:" or "# Name"."""
    text = text.strip()
    if len(text) > _LONGEST_HEADING or (text.startswith("#") and not is_comment(text)):
        return None
    match = _HEADING.fullmatch(text)
    return match[match.lastindex or 0].strip() if match else None


def is_bracketed(text: str) -> bool:
    return text.lstrip().startswith("[") and text.rstrip().endswith("]")


def is_listed(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def without_marker(text: str, *, numbered: bool) -> str:
    """Without its bullet, or its number if the list is one that has numbers."""
    marker = _BULLET.match(text) or (numbered and _NUMBER.match(text))
    return text[marker.end() :] if marker else text


def label(text: str) -> tuple[str, str] | None:
    """The two halves of "Category: Things" or "Answer: A HAT"."""
    if not (match := _LABEL.match(text)):
        return None
    name = _INITIALS.get(match[1], match[1])
    return (name, match[2]) if names_column(name) else None


def aside(text: str) -> tuple[str, str] | None:
    """The phrase and the category in "A hat (Thing)" or "[Thing] A hat"."""
    match = _ASIDE_LAST.fullmatch(text) or _ASIDE_FIRST.fullmatch(text)
    return (match["phrase"], match["aside"]) if match and not is_data(match["aside"]) else None


def unquoted(text: str) -> str:
    """Without the quotes that a spreadsheet, or a person, puts round a whole line."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] == '"' and '"' not in text[1:-1].replace('""', ""):
        return text[1:-1].replace('""', '"')
    return text
