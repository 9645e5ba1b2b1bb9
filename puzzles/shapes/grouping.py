"""Lines that come in groups of a fixed size or in blocks, and so are not one phrase each."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from engine.language.text import t
from puzzles.records import SHOWN, AmbiguousError, Columns, Entry, Findings, Row, sample
from puzzles.shapes import marks
from puzzles.shapes.columns import possible_orders, worded_columns
from puzzles.shapes.evidence import share
from puzzles.shapes.items import Item
from puzzles.shapes.vocabulary import is_data, is_usual_category

Groups = Sequence[Sequence[Item]]

_LONGEST_GROUP = 5
_GROUPS_COMPARED = 100
_TRAITS: tuple[Callable[[Item], bool], ...] = (
    lambda item: item.text.isupper(),
    lambda item: item.text.endswith("?"),
    lambda item: item.text.endswith("."),
    lambda item: item.raw[0].isspace(),
    lambda item: marks.is_listed(item.raw),
    lambda item: is_usual_category(item.text),
    lambda item: is_data(item.text),
)


def blocks(items: Sequence[Item]) -> Groups:
    """The runs of lines between rules or, where there are few of those, between gaps."""
    ruled = _is_ruled(items)
    starts = [at for at, i in enumerate(items) if not at or (i.ruled if ruled else i.starts_block)]
    return [items[start:end] for start, end in pairwise([*starts, len(items)])]


def _is_ruled(items: Sequence[Item]) -> bool:
    return sum(item.ruled for item in items[1:]) > 1


def block_size(items: Sequence[Item]) -> int:
    """How many lines most blocks have, or 0 if they vary."""
    sizes = Counter(map(len, blocks(items)))
    size, count = next(iter(sizes.most_common(1)), (0, 0))
    return size if count > max(1, 0.7 * sizes.total()) and size <= _LONGEST_GROUP else 0


def groups(items: Sequence[Item], size: int) -> Groups:
    if block_size(items) == size:
        return blocks(items)
    return [items[at : at + size] for at in range(0, len(items), size)]


def unlike_places(items: Sequence[Item], size: int) -> list[tuple[int, int]]:
    """The places in a group whose lines differ in style or length, too often for chance."""
    whole = [group for group in sample(groups(items, size)) if len(group) == size][
        :_GROUPS_COMPARED
    ]
    if len(whole) < (2 if size in (2, block_size(items)) else 3):
        return []

    def differ(a: int, b: int) -> bool:
        lengths = [(len(group[a].text), len(group[b].text)) for group in whole]
        longer = sum((one > 2 * other) - (other > 2 * one) for one, other in lengths)
        leads = (sum(trait(group[a]) - trait(group[b]) for group in whole) for trait in _TRAITS)
        most = 0.75 * len(whole)
        return abs(longer) >= max(most, 3) or any(abs(lead) >= most for lead in leads)

    return [places for places in combinations(range(size), 2) if differ(*places)]


def orders(items: Sequence[Item], size: int) -> list[str]:
    """The ways to read each group of lines as one puzzle."""
    whole = (group for group in sample(groups(items, size)) if len(group) == size)
    rows = [Row(group[0].line, [item.text for item in group]) for group in whole]
    return possible_orders(rows, worded_columns(rows), size)


def ask_about_groups(items: Sequence[Item], *, unless_headed: bool) -> None:
    """Raise a question if the lines come in threes or more, or in ruled-off blocks.

    With `unless_headed`, only if the lines after each first one cannot all be phrases.
    """
    in_blocks = block_size(items)
    size = max(in_blocks, 3)
    unlike = [(a, b) for a, b in unlike_places(items, size) if a or not unless_headed]
    in_threes = in_blocks == 3 and (len(items) > 8 or not unless_headed)
    if in_blocks != 2 and (unlike or in_threes):
        question = t("reader.ask.groups", size=size, line=str(items[0].line))
        choices = [*orders(items, size), "headings"]
    elif not unless_headed and _is_ruled(items) and share(lambda b: b[1:], blocks(items)) >= 0.5:
        question, choices = t("reader.ask.blocks"), ["headings"]
    else:
        return
    if len(blocks(items)) > 1:
        choices.append("blocks")
    raise AmbiguousError(question, [*choices, "phrase"])


def read_groups(items: Sequence[Item], columns: Columns) -> Findings:
    """Each group of lines as a row of these columns."""
    found = Findings([f"{columns.width} lines to a puzzle"], columns=columns)
    for group in groups(items, columns.width):
        row = Row(group[0].line, [item.text for item in group])
        if len(group) == columns.width:
            found.entries.append(row.entry(columns)._replace(line=group[columns.phrase].line))
            found.cells += [row.cells][: SHOWN - len(found.cells)]
        else:
            problem = t("reader.odd_group", size=columns.width)
            found.entries.append(Entry(row.line, " ".join(row.cells), problem=problem))
    return found
