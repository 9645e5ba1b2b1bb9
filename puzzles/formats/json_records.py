"""Finds the records in JSON or JSON Lines, however they are nested."""

import json
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles import names
from puzzles.grid import Worksheet, sheet_of_records
from puzzles.names import role_of
from puzzles.plan import CellRole

DEEPEST = 20

Record = dict[str, str]
Members = list[tuple[str, Any]]
Object = tuple[tuple[str, Any], ...]
"""An object's members in order, so that a repeated key loses nothing."""

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_LENIENCY = re.compile(rf"({_STRING})|{_COMMENT}|,(?=\s*+[]}}])")
# A list of strings shows by its comma or line break; ["I Do"] alone is a heading.
_OPENING = re.compile(
    rf"""(?:\s|{_COMMENT})*+
    (?: \{{\s*+["}}/] | \[\s*+(?:[{{\]]|\[\s*+["\[\d]|"[^\n]*?"\s*+(?:,|\]\s*\Z)) | \[\ *\n )""",
    re.VERBOSE,
)
_SPACE = re.compile(r"[\s,]*")
_NOT_A_CATEGORY = re.compile(
    r"data|item|list|value|result|round|bank|entry|card|row|record|content|category|question"
    r"|puzzle|word|phrase|answer|quiz|\W*\w*\d\w*"
)
_MOST_OPTIONS = 10
_TITLES = ("name", "title", "label")

looks_like_json = _OPENING.match


def json_sheet(text: str) -> Worksheet:
    if re.search(r"/[/*]|,\s*+[]}]", text):
        text = _LENIENCY.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text)
    root, finder = _parse(text), _Finder()
    finder.walk(root, None, 1)
    lines = cache(lambda: _lines(root, text))  # Only a skipped row needs its line.
    sheet = sheet_of_records(finder.records, lambda at: lines().get(id(finder.origins[at]), 1))
    language = dict(root).get("language") if isinstance(root, tuple) else None
    sheet.language = language_code(language) if isinstance(language, str) else None
    sheet.left_out = list(finder.left_out)
    return sheet


class _Finder:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.origins: list[object] = []
        self.left_out: dict[str, None] = {}

    def walk(self, value: Any, category: str | None, depth: int) -> None:
        if isinstance(value, str):
            self._add(value, {"phrase": value}, category)
        elif depth > DEEPEST and value is not None:
            raise ProblemError(t("reader.deep_json", most=DEEPEST))
        elif isinstance(value, tuple):
            self._object(value, category, depth)
        elif isinstance(value, list):
            is_single = all(type(item) is tuple and len(item) == 1 for item in value)
            if is_single and len({item[0][0] for item in value}) > 2:  # [{"Thing": "A hat"}, ...]
                value = [list(item[0]) for item in value]
            for item in value:
                is_row = isinstance(item, list) and item and isinstance(item[0], str)
                (self._row if is_row else self.walk)(item, category, depth + 1)

    def _add(self, origin: object, record: Record, category: str | None) -> None:
        if category and CellRole.CATEGORY not in map(role_of, record):
            record["category"] = category
        self.records.append(record)
        self.origins.append(origin)

    def _row(self, cells: Any, category: str | None, depth: int) -> None:
        if len(cells) == 2 and isinstance(cells[1], list):
            self.walk(cells[1], cells[0], depth + 1)
        else:
            self._add(cells[0], _texts((str(at), x) for at, x in enumerate(cells, 1)), category)

    def _object(self, members: Object, category: str | None, depth: int) -> None:
        texts = _texts(members)
        if len(texts) == len(members) and _is_record(tuple(texts)):  # Nearly all are such.
            self._add(members, texts, category)
            return
        nested = [(key, value) for key, value in members if type(value) in (list, tuple)]
        is_group = nested and any(_holds_records(item) or _names_phrases(k) for k, item in nested)
        is_small = depth > 1 and 1 < len(members) < 9 and not any(map(str.isdigit, texts))
        if _is_record(tuple(texts)) and not is_group:
            self._add(members, texts | _flattened(nested), category)
        elif nested:
            self._group(texts, nested, category, depth)
        elif is_small or not texts or CellRole.CATEGORY in map(role_of, texts):
            self._add(members, texts, category)
        else:  # Each member is a row: a number and a phrase, or two cells.
            for key, value in members:
                if isinstance(value, str) and key != "language":
                    record = {"phrase": value} if key.isdigit() else {"1": key, "2": value}
                    self._add(value, record, category)

    def _group(self, texts: Record, nested: Members, category: str | None, depth: int) -> None:
        """An object that holds lists. Its name, or else each list's key, is their category."""
        named = [texts[key] for key in texts if role_of(key) in (CellRole.CATEGORY, CellRole.CLUE)]
        titles = [texts[key] for key in _TITLES if key in texts and depth > 1]
        category = [*named, *titles, category][0]
        lists = {k: v for k, v in nested if type(v) is list and set(map(type, v)) == {str}}
        is_a_list_a_column = {CellRole.PHRASE, CellRole.CATEGORY} <= set(map(role_of, lists))
        if is_a_list_a_column and len(set(map(len, lists.values()))) == 1:
            for cells in zip(*lists.values(), strict=True):
                self._add(cells[0], dict(zip(lists, cells, strict=True)), category)
            return
        # Beside records, or a list named for its phrases, other lists are a program's settings.
        with_records = {key for key, value in nested if _holds_records(value)}
        wanted = with_records or {key for key, _ in nested if _names_phrases(key)}
        for key, value in nested:
            if wanted and key not in wanted:
                self.left_out[key] = None
            elif key in lists and key.isdigit() and len(value) == 2:
                self._row(value, category, depth)
            elif key in lists and named and key.lower() in ("puzzle", "phrase"):
                self._add(value[0], {"phrase": " ".join(value)}, category)  # The board's rows.
            else:
                is_named = len(wanted) != 1 and _names_category(key, value)
                self.walk(value, key if is_named else category, depth + 1)


def _texts(members: Iterable[tuple[str, Any]]) -> Record:
    return {key: value for key, value in members if type(value) is str}


@lru_cache(maxsize=256)
def _is_record(keys: tuple[str, ...]) -> bool:
    """Given the keys that hold text."""
    return any(role_of(key) in (CellRole.PHRASE, CellRole.CLUE) for key in keys)


def _parse(text: str) -> Any:
    decoder = json.JSONDecoder(
        object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False
    )
    values, at = [], 0
    try:
        while (gap := _SPACE.match(text, at)) and gap.end() < len(text):
            value, at = decoder.raw_decode(text, gap.end())
            values.append(value)
    except RecursionError:
        raise ProblemError(t("reader.deep_json", most=DEEPEST)) from None
    except json.JSONDecodeError as error:
        where = {"line": str(error.lineno), "column": str(error.colno)}
        cause = error.msg.removesuffix(" at")
        raise ProblemError(t("reader.broken_json", cause=cause, **where)) from None
    return values[0] if len(values) == 1 else values


def _names_phrases(key: str) -> bool:
    """Such as "words". A record's "answers" are the options of a quiz."""
    return role_of(key) is CellRole.PHRASE and key.endswith("s") and "answer" not in key.lower()


def _names_category(key: str, value: Any) -> bool:
    """Not if it is a record's id, or a word such as "data". Capitalised, Phrase is a category."""
    is_plain_word = _NOT_A_CATEGORY.fullmatch(names.fold(key)) or names.is_data(key)
    is_id = isinstance(value, tuple) and _is_record(tuple(_texts(value)))
    return not is_id and (key == "Phrase" or not is_plain_word)


def _holds_records(value: Any, depth: int = 0) -> bool:
    """Judged by the first few items. A quiz's options, which say which is right, do not count."""
    if isinstance(value, tuple) and _is_record(tuple(_texts(value))):
        return not any(isinstance(item, bool) and "correct" in key.lower() for key, item in value)
    items = [item for _, item in value] if isinstance(value, tuple) else value
    is_nested = isinstance(items, list) and depth < DEEPEST
    return is_nested and any(_holds_records(item, depth + 1) for item in items[:5])


def _flattened(nested: Members) -> Record:
    """A column for each value that a record holds in a list or an object."""
    record = {}
    for key, value in nested:
        members = value if isinstance(value, tuple) else enumerate(value[:_MOST_OPTIONS], 1)
        for name, item in members:
            fields = dict(item) if isinstance(item, tuple) else {"": item}
            texts = (text for text in fields.values() if isinstance(text, str))
            text = max(texts, key=lambda text: not text.isdigit(), default="")
            record[key if name in _TITLES else f"{key} {name}"] = text
            if True in fields.values() and text:
                record["correct"] = text
    return record


def _lines(root: Any, text: str) -> dict[int, int]:
    """The line of each object, key, string and number, by its id."""
    lines, line, counted, pending = {}, 1, 0, [root]
    tokens = re.finditer(rf"{_STRING}|{{|-?\d[\d.eE+-]*", text)
    while pending:
        value = pending.pop()
        if isinstance(value, str | tuple) and (token := next(tokens, None)):
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            lines[id(value)] = line
        if isinstance(value, tuple):
            pending += reversed([item for member in value for item in member])
        elif isinstance(value, list):
            pending += reversed(value)
    return lines
