"""Finds the puzzles in a JSON value, however they are nested."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from engine.errors import SetupError
from engine.words.alphabet import language_code
from puzzles.formats.json_text import Object, Text, Value, parse
from puzzles.records import Columns, Entry, Fault, Findings, Row, trimmed
from puzzles.shapes import vocabulary
from puzzles.shapes.table import Table, read_table
from puzzles.shapes.vocabulary import fold, is_data, is_usual_category

Members = Sequence[tuple[Text, Value]]

_MOST_NOTES = 10
_GROUP_NAMES = ("name", "title", "label")
_LISTS = frozenset(map(fold, ["values", "items", "entries", "list", "data", "results", "records"]))
_GROUPS = frozenset(map(fold, ["rounds", "games", "levels", "packs", "sets", "groups", "seasons"]))
_ABOUT = frozenset(
    map(fold, ["meta", "metadata", "info", "settings", "config", "tags", "authors", "players"])
)


def read_json(text: str, given: Columns | None) -> Findings:
    root = parse(text)
    walk = _Walk(given)
    if isinstance(root, Object):
        walk.found.language = _language(root)
        walk.object(root, None, is_root=True)
    else:
        walk.value(root, None)
    return walk.found


def _language(root: Object) -> str | None:
    for key, value in root.members:
        if fold(key.value) in ("language", "lang") and isinstance(value, Text):
            # Written for some other program, it may name a language that needs no alphabet here.
            with suppress(SetupError):
                return language_code(value.value)
    return None


class _Walk:
    def __init__(self, given: Columns | None) -> None:
        self.given = given
        self.found = Findings(["JSON"])

    def value(self, value: Value, category: str | None) -> None:
        if isinstance(value, Text):
            self.found.entries.append(Entry(value.line, value.value, category))
        elif isinstance(value, Object):
            self.object(value, category)
        elif value:
            self.items(value, category)

    def items(self, items: list[Value], category: str | None) -> None:
        objects = [item for item in items if isinstance(item, Object)]
        if len(items) == 2 and isinstance(items[0], Text) and isinstance(items[1], list):
            self.value(items[1], items[0].value)
        elif all(isinstance(item, list) and _is_flat(item) for item in items):
            self.table([_row(item) for item in items if isinstance(item, list)], category)
        elif _are_single_pairs(objects):
            self.table([_row(node.members[0]) for node in objects], category)
        elif objects and all(map(_is_bare, objects)):
            self.unnamed_fields(objects, category)
        else:
            for item in items:
                if isinstance(item, Object) and _is_bare(item):
                    self.lacks_phrase(item)
                else:
                    self.value(item, category)

    def object(self, node: Object, category: str | None, *, is_root: bool = False) -> None:
        if _is_puzzle(node):
            self.puzzle(node, category)
        elif branches := _branches(node):
            self.group(branches, _group_name(node, is_root) or category)
        else:
            # {"id": "phrase"}, {"category": "phrase"} or {"phrase": "category"}
            self.table([_row([key, value]) for key, value in node.members], category)

    def puzzle(self, node: Object, category: str | None) -> None:
        phrases, categories = _roles(node)
        key, phrase = _first_text(node, phrases)
        if phrase is None:
            self.found.faults.append(Fault(key.line, f"{key.value!r} holds no text"))
            return
        named = _first_text(node, categories)[1] if categories else None
        self.found.entries.append(
            Entry(phrase.line, phrase.value, named.value if named else category)
        )

    def group(self, branches: Members, category: str | None) -> None:
        """An object that holds others. A key is a category unless it is an id or says "list"."""
        if rows := _parallel_lists(branches):
            self.table(rows, category)
            return
        if _is_keyed_by_id(branches):
            self.items([value for _, value in branches], category)
            return
        by_category = any(is_usual_category(k.value) and not _is_list(k) for k, _ in branches)
        has_list = not by_category and any(_is_list(key) for key, _ in branches)
        has_objects = any(_lists_puzzles(value) for _, value in branches)
        for key, value in branches:
            is_aside = has_list or (has_objects and isinstance(value, list) and _is_flat(value))
            if by_category and is_usual_category(key.value):
                self.value(value, key.value)
            elif _only_names_categories(key, value) and len(branches) > 1:
                continue
            elif _is_list(key) or _is_structure(key) or _is_puzzle(value):
                self.value(value, category)
            elif not is_aside or _lists_puzzles(value):
                self.value(value, key.value)
            elif len(self.found.notes) < _MOST_NOTES:
                self.found.notes.append(f"left out {key.value!r} on line {key.line}")

    def unnamed_fields(self, objects: Sequence[Object], category: str | None) -> None:
        """Objects whose keys say nothing, read as the rows of a table."""
        keys = list(dict.fromkeys(key.value for node in objects[:50] for key, _ in node.members))
        fields = ({key.value: value for key, value in node.members} for node in objects)
        self.table([_row([field.get(key) for key in keys]) for field in fields], category)

    def table(self, rows: Sequence[Row], category: str | None) -> None:
        found = read_table(Table(rows), self.given)
        found.entries = [e if e.category else e._replace(category=category) for e in found.entries]
        self.found.add(found)

    def lacks_phrase(self, node: Object) -> None:
        for key, _ in node.members[:1]:
            self.found.faults.append(
                Fault(key.line, "it has no phrase, puzzle, solution or answer")
            )


def _roles(node: Object) -> tuple[list[int], list[int]]:
    """The places of the members that may be the phrase, and the category; best first."""
    return _roles_of_keys(tuple(key.value for key, _ in node.members))


@lru_cache(maxsize=64)
def _roles_of_keys(keys: tuple[str, ...]) -> tuple[list[int], list[int]]:
    phrases, categories = vocabulary.phrase_places(keys), vocabulary.category_places(keys)
    usual = sum(is_usual_category(key) and fold(key) not in ("title", "author") for key in keys)
    # In {"Phrase": ..., "Thing": ...} the keys are categories.
    return ([] if usual > 1 and not categories else phrases), categories


def _is_puzzle(node: Value) -> bool:
    if not isinstance(node, Object):
        return False
    values = [node.members[place][1] for place in _roles(node)[0]]
    if any(isinstance(value, Text) for value in values):
        # A pack may have a "text" that describes it beside its "puzzles".
        return not any(isinstance(v, list) and v and isinstance(v[0], Object) for v in values)
    return bool(values) and _is_flat([value for _, value in node.members])


def _is_bare(node: Object) -> bool:
    """Whether an object neither names a phrase nor holds anything that could."""
    return not _is_puzzle(node) and not _branches(node)


def _lists_puzzles(value: Value) -> bool:
    return isinstance(value, list) and any(map(_is_puzzle, value[:1]))


def _are_single_pairs(objects: Sequence[Object]) -> bool:
    """[{"Thing": "A HAT"}, {"Place": "ROME"}]"""
    if not all(len(node.members) == 1 and not _branches(node) for node in objects):
        return False
    keys = {node.members[0][0].value for node in objects}
    return len(keys) > 1 and not all(
        vocabulary.names_phrase(key) or vocabulary.names_category(key) for key in keys
    )


def _is_keyed_by_id(branches: Members) -> bool:
    """{"1": {...}, "2": {...}} or {"1": ["Thing", "A HAT"], ...}"""
    return all(is_data(key.value) for key, _ in branches) and all(
        (
            isinstance(value, Object)
            and (_is_puzzle(value) or (key.value.isdigit() and _is_bare(value)))
        )
        or (isinstance(value, list) and len(value) == 2 and key.value.isdigit())
        for key, value in branches
    )


def _first_text(node: Object, places: Sequence[int]) -> tuple[Text, Text | None]:
    for key, value in (node.members[place] for place in places):
        if isinstance(value, list) and value:
            value = value[0]
        if isinstance(value, Object):
            value = next((v for k, v in value.members if fold(k.value) in _GROUP_NAMES), None)
        if isinstance(value, Text) and value.value.strip():
            return key, value
    return node.members[places[0]][0], None


def _branches(node: Object) -> Members:
    return [
        (key, value)
        for key, value in node.members
        if isinstance(value, list | Object) and fold(key.value) not in _ABOUT
    ]


def _group_name(node: Object, is_root: bool) -> str | None:
    texts = {key.value: value.value for key, value in node.members if isinstance(value, Text)}
    for place in vocabulary.category_places(texts):
        return list(texts.values())[place]
    name = next((text for key, text in texts.items() if fold(key) in _GROUP_NAMES), None)
    # At the top, a name is the list's own.
    return name if name and (is_usual_category(name) or not is_root) else None


def _is_list(key: Text) -> bool:
    name = fold(key.value)
    return name in _LISTS or vocabulary.names_phrase(name.removesuffix(" list"))


def _is_structure(key: Text) -> bool:
    return fold(key.value) in _GROUPS or vocabulary.names_category(key.value) or is_data(key.value)


def _only_names_categories(key: Text, value: Value) -> bool:
    if not vocabulary.names_category(key.value) or not isinstance(value, list):
        return False
    return all(not isinstance(v, Object) or _is_bare(v) for v in value)


def _parallel_lists(branches: Members) -> list[Row]:
    """{"categories": [...], "phrases": [...]}, one of each for every puzzle, as a table."""
    keys = [key for key, _ in branches]
    lists = [value for _, value in branches if isinstance(value, list) and _is_flat(value)]
    if len(lists) != len(keys) or len({len(column) for column in lists}) != 1:
        return []
    header = _row(keys)
    if not (vocabulary.phrase_places(header.cells) and vocabulary.category_places(header.cells)):
        return []
    return [header, *map(_row, zip(*lists, strict=True))]


def _is_flat(values: Sequence[Value]) -> bool:
    return not any(isinstance(value, list | Object) for value in values)


def _row(values: Sequence[Value]) -> Row:
    line = max((value.line for value in values if isinstance(value, Text)), default=0)
    return Row(line, trimmed([value.value if isinstance(value, Text) else "" for value in values]))
