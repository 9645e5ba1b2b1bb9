"""Tells what a JSON value is: a puzzle, a group, a list of them, or only something about them."""

from collections.abc import Sequence
from functools import lru_cache

from engine.words.layout import STANDARD_BOARD
from puzzles.formats.json_text import Object, Text, Value
from puzzles.records import Row, trimmed
from puzzles.shapes import vocabulary
from puzzles.shapes.vocabulary import fold, is_data, is_usual_category

Members = Sequence[tuple[Text, Value]]

_GROUP_NAMES = ("name", "title", "label")
_LISTS = frozenset(map(fold, ["values", "items", "entries", "list", "data", "results", "records"]))
_GROUPS = frozenset(map(fold, ["rounds", "games", "levels", "packs", "sets", "groups", "seasons"]))
_ABOUT = frozenset(
    map(fold, ["meta", "metadata", "info", "settings", "config", "tags", "authors", "players"])
)


def roles_of(node: Object) -> tuple[list[int], list[int]]:
    """The places of the members that may be the phrase, and the category; best first."""
    return _roles_of_keys(tuple(key.value for key, _ in node.members))


def clues_of(node: Object) -> list[int]:
    return [at for at in roles_of(node)[1] if vocabulary.names_clue(node.members[at][0].value)]


@lru_cache(maxsize=64)
def _roles_of_keys(keys: tuple[str, ...]) -> tuple[list[int], list[int]]:
    phrases, categories = vocabulary.phrase_places(keys), vocabulary.category_places(keys)
    usual = sum(is_usual_category(key) and fold(key) not in ("title", "author") for key in keys)
    # In {"Phrase": ..., "Thing": ...} the keys are categories.
    return ([] if usual > 1 and not categories else phrases), categories


def is_puzzle(node: Value) -> bool:
    if not isinstance(node, Object):
        return False
    values = [node.members[place][1] for place in roles_of(node)[0]]
    if any(isinstance(value, Text) for value in values):
        # A pack may have a "text" that describes it beside its "puzzles".
        return not any(isinstance(v, list) and v and isinstance(v[0], Object) for v in values)
    if any(_is_board(*node.members[place]) for place in roles_of(node)[0]):
        return True
    return bool(values) and is_flat([value for _, value in node.members])


def _is_board(key: Text, value: Value) -> bool:
    """Whether this is one phrase, already broken into a board's rows."""
    return (
        key.value in ("puzzle", "answer", "solution", "phrase")
        and isinstance(value, list)
        and 0 < len(value) <= len(STANDARD_BOARD)
        and all(isinstance(row, Text) and len(row.value) <= max(STANDARD_BOARD) for row in value)
    )


def is_bare(node: Object) -> bool:
    """Whether an object neither names a phrase nor holds anything that could."""
    return not is_puzzle(node) and not branches_of(node)


def lists_puzzles(value: Value) -> bool:
    return isinstance(value, list) and any(map(is_puzzle, value[:1]))


def are_single_pairs(objects: Sequence[Object]) -> bool:
    """[{"Thing": "A HAT"}, {"Place": "ROME"}]"""
    if not all(len(node.members) == 1 and not branches_of(node) for node in objects):
        return False
    keys = {node.members[0][0].value for node in objects}
    return len(keys) > 1 and not all(
        vocabulary.names_phrase(key) or vocabulary.names_category(key) for key in keys
    )


def is_keyed_by_id(branches: Members) -> bool:
    """{"1": {...}, "2": {...}} or {"1": ["Thing", "A HAT"], ...}"""
    return all(is_data(key.value) for key, _ in branches) and all(
        (
            isinstance(value, Object)
            and (is_puzzle(value) or (key.value.isdigit() and is_bare(value)))
        )
        or (isinstance(value, list) and len(value) == 2 and key.value.isdigit())
        for key, value in branches
    )


def first_text(node: Object, places: Sequence[int]) -> tuple[Text, Text | None]:
    for key, value in (node.members[place] for place in places):
        if isinstance(value, list) and _is_board(key, value):
            value = Text(" ".join(as_row(value).cells), key.line)
        if isinstance(value, list) and value:
            value = value[0]
        if isinstance(value, Object):
            value = next((v for k, v in value.members if fold(k.value) in _GROUP_NAMES), None)
        if isinstance(value, Text) and value.value.strip():
            return key, value
    return node.members[places[0]][0], None


def text_at(node: Object, places: Sequence[int]) -> str | None:
    text = first_text(node, places)[1] if places else None
    return text.value if text else None


def branches_of(node: Object) -> Members:
    return [
        (key, value)
        for key, value in node.members
        if isinstance(value, list | Object) and fold(key.value) not in _ABOUT
    ]


def group_name(node: Object, is_root: bool) -> str | None:
    texts = {key.value: value.value for key, value in node.members if isinstance(value, Text)}
    for place in vocabulary.category_places(texts):
        return list(texts.values())[place]
    name = next((text for key, text in texts.items() if fold(key) in _GROUP_NAMES), None)
    # At the top, a name is the list's own.
    return name if name and (is_usual_category(name) or not is_root) else None


def is_category(key: Text, value: Value) -> bool:
    """Programs write their keys in lower case, so a key such as "Our Story" names a category."""
    if is_list(key) or is_structure(key):
        return False
    return is_usual_category(key.value) or (key.value[:1].isupper() and not is_puzzle(value))


def is_list(key: Text) -> bool:
    name = fold(key.value)
    return name in _LISTS or vocabulary.names_phrase(name.removesuffix(" list"))


def is_structure(key: Text) -> bool:
    return fold(key.value) in _GROUPS or vocabulary.names_category(key.value) or is_data(key.value)


def only_names_categories(key: Text, value: Value) -> bool:
    if not vocabulary.names_category(key.value) or not isinstance(value, list):
        return False
    return all(not isinstance(v, Object) or is_bare(v) for v in value)


def parallel_lists(branches: Members) -> list[Row]:
    """{"categories": [...], "phrases": [...]}, one of each for every puzzle, as a table."""
    keys = [key for key, _ in branches]
    lists = [value for _, value in branches if isinstance(value, list) and is_flat(value)]
    if len(lists) != len(keys) or len({len(column) for column in lists}) != 1:
        return []
    header = as_row(keys)
    if not (vocabulary.phrase_places(header.cells) and vocabulary.category_places(header.cells)):
        return []
    return [header, *map(as_row, zip(*lists, strict=True))]


def is_flat(values: Sequence[Value]) -> bool:
    return not any(isinstance(value, list | Object) for value in values)


def as_row(values: Sequence[Value]) -> Row:
    line = max((value.line for value in values if isinstance(value, Text)), default=0)
    return Row(line, trimmed([value.value if isinstance(value, Text) else "" for value in values]))
