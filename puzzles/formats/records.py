"""Lays out records, whose values have keys, as a table with those keys for its header."""

from collections.abc import Callable, Sequence

from puzzles.grid import Worksheet

Record = dict[str, str]

_MOST_KEYS = 50


def sheet_of_records(records: Sequence[Record], line_of: Callable[[int], int]) -> Worksheet:
    """`line_of` takes a record's index. Keys that differ only in case share a column."""
    keys = list({key: None for record in records for key in record})
    spelling = {key.casefold(): key for key in reversed(keys)}
    if len(spelling) < len(keys):
        records = [{spelling[k.casefold()]: v for k, v in record.items()} for record in records]
    keys = [key for key in keys if spelling[key.casefold()] == key][:_MOST_KEYS] or [""]
    cells = [keys, *([record.get(key, "") for key in keys] for record in records)]
    lines = [row[0] for row in cells]
    return Worksheet(
        lines, cells, has_keys=True, line_of=lambda row: line_of(row - 1) if row else 1
    )
