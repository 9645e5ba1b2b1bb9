"""Finds the puzzles in a JSON value, however they are nested."""

from collections.abc import Sequence
from contextlib import suppress

from engine.language.text import t
from engine.words.alphabet import language_code
from engine.words.problem import ProblemError
from puzzles.formats import json_nodes as nodes
from puzzles.formats.json_text import Object, Text, Value, parse
from puzzles.records import Columns, Entry, Findings, Row
from puzzles.shapes import vocabulary
from puzzles.shapes.table import Table, read_table
from puzzles.shapes.vocabulary import fold, is_usual_category

_MOST_NOTES = 10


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
            with suppress(ProblemError):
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
        elif all(isinstance(item, list) and nodes.is_flat(item) for item in items):
            self.table([nodes.as_row(item) for item in items if isinstance(item, list)], category)
        elif nodes.are_single_pairs(objects):
            self.table([nodes.as_row(node.members[0]) for node in objects], category)
        elif objects and all(map(nodes.is_bare, objects)):
            self.unnamed_fields(objects, category)
        else:
            for item in items:
                if isinstance(item, Object) and nodes.is_bare(item):
                    self.lacks_phrase(item)
                else:
                    self.value(item, category)

    def object(self, node: Object, category: str | None, *, is_root: bool = False) -> None:
        if nodes.is_puzzle(node):
            self.puzzle(node, category)
        elif branches := nodes.branches_of(node):
            self.group(branches, nodes.group_name(node, is_root) or category)
        else:
            # {"id": "phrase"}, {"category": "phrase"} or {"phrase": "category"}
            self.table([nodes.as_row([key, value]) for key, value in node.members], category)

    def puzzle(self, node: Object, category: str | None) -> None:
        phrases, categories = nodes.roles_of(node)
        key, phrase = nodes.first_text(node, phrases)
        if phrase is None:
            problem = t("reader.empty_key", name=repr(key.value))
            self.found.entries.append(Entry(key.line, "", problem=problem))
            return
        clues = nodes.clues_of(node)
        named = nodes.text_at(node, categories)
        clue = nodes.text_at(node, clues)
        # Only a clue is named here, so the key above is the category if a person wrote it.
        if named == clue and category and (category[0].isupper() or is_usual_category(category)):
            named = category
        elif named == clue or categories[0] in clues:
            clue = None
        self.found.entries.append(Entry(phrase.line, phrase.value, named or category, clue))

    def group(self, branches: nodes.Members, category: str | None) -> None:
        """An object that holds others. A key is a category unless it is an id or says "list"."""
        if rows := nodes.parallel_lists(branches):
            self.table(rows, category)
            return
        if nodes.is_keyed_by_id(branches):
            self.items([value for _, value in branches], category)
            return
        by_category = any(nodes.is_category(key, value) for key, value in branches)
        has_list = not by_category and any(nodes.is_list(key) for key, _ in branches)
        has_objects = any(nodes.lists_puzzles(value) for _, value in branches)
        for key, value in branches:
            is_aside = has_list or (
                has_objects and isinstance(value, list) and nodes.is_flat(value)
            )
            if nodes.is_category(key, value) or (by_category and is_usual_category(key.value)):
                self.value(value, key.value)
            elif nodes.only_names_categories(key, value) and len(branches) > 1:
                continue
            elif nodes.is_list(key) or nodes.is_structure(key) or nodes.is_puzzle(value):
                self.value(value, category)
            elif not is_aside or nodes.lists_puzzles(value):
                self.value(value, key.value)
            elif len(self.found.notes) < _MOST_NOTES:
                self.found.notes.append(f"left out {key.value!r} on line {key.line}")

    def unnamed_fields(self, objects: Sequence[Object], category: str | None) -> None:
        """Objects whose keys say nothing, read as the rows of a table."""
        keys = list(dict.fromkeys(key.value for node in objects[:50] for key, _ in node.members))
        fields = ({key.value: value for key, value in node.members} for node in objects)
        rows = [nodes.as_row([field.get(key) for key in keys]) for field in fields]
        if vocabulary.category_places(keys):
            rows.insert(0, Row(rows[0].line, keys))
        self.table(rows, category)

    def table(self, rows: Sequence[Row], category: str | None) -> None:
        found = read_table(Table(rows), self.given)
        found.entries = [e if e.category else e._replace(category=category) for e in found.entries]
        self.found.add(found)

    def lacks_phrase(self, node: Object) -> None:
        for key, _ in node.members[:1]:
            self.found.entries.append(Entry(key.line, "", problem=t("reader.no_phrase_key")))
