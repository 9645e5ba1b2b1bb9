"""Reads clues and phrases on alternating lines."""

from collections import Counter
from collections.abc import Collection, Sequence

from engine.language.text import t
from puzzles.records import SHOWN, AmbiguousError, Columns, Entry, Findings, sample
from puzzles.shapes.evidence import CONVINCING, category_evidence, differ_in_style, share
from puzzles.shapes.grouping import block_size, blocks, unlike_places
from puzzles.shapes.items import Item
from puzzles.shapes.vocabulary import is_usual_category, names_category, names_phrase

_TRIAL_LINES = 1000


def in_pairs(items: Sequence[Item], *, category_first: bool) -> Findings:
    """Pair the lines. One without a partner is skipped, so that the rest stay in step."""
    texts = [item.text for item in items]
    likeness_of = {text: _likeness(text, count) for text, count in Counter(texts).items()}
    likeness = [likeness_of[text] for text in texts]
    sign = 1 if category_first else -1
    order = "category and phrase" if category_first else "phrase and category"
    found = Findings([f"{order} on alternating lines"])
    found.columns = Columns(int(category_first), int(not category_first), 2)

    def fit(start: int) -> int:
        """How well the next few lines pair up from here."""
        run = likeness[start : start + 6]
        return sign * sum(a - b for a, b in zip(run[::2], run[1::2], strict=False))

    at = 0
    while at < len(items):
        rest_is_even = (len(items) - at) % 2 == 0
        out_of_step = at + 1 < len(items) and sign * (likeness[at] - likeness[at + 1]) <= 0
        last = at + 1 == len(items)
        # With a line to spare and no sign against it, the first is a title.
        is_title = not at and not rest_is_even and fit(1) >= fit(0)
        if last or is_title or (out_of_step and fit(at + 1) > max(fit(at), 0) + 2 * rest_is_even):
            found.entries.append(Entry(items[at].line, texts[at], problem=t("reader.unpaired")))
            at += 1
            continue
        category, phrase = items[at : at + 2][::sign]
        if at or not (names_category(category.text) and names_phrase(phrase.text)):
            found.entries.append(Entry(phrase.line, phrase.text, category.text))
            found.cells += [texts[at : at + 2]][: SHOWN - len(found.cells)]
        at += 2
    return found


def _likeness(text: str, count: int) -> int:
    """How much a line that occurs this often looks like a category."""
    return 2 * (count > 2 or is_usual_category(text)) + (not text.isupper()) + text.endswith("?")


def could_alternate(items: Sequence[Item], headings: Collection[int]) -> bool:
    """Whether lines taken for headings may as well be the clues that happen to be usual ones."""
    if len(items) % 2 or not headings or any(at % 2 for at in headings):
        return False
    return len(headings) > 1 or _are_in_twos(items)


def _pairs(items: Sequence[Item]) -> list[tuple[str, str]]:
    return [(items[at].text, items[at + 1].text) for at in sample(range(0, len(items) - 1, 2))]


def _are_in_twos(items: Sequence[Item]) -> bool:
    """Whether gaps, style or length set every other line apart, too often for chance."""
    pairs = _pairs(items)
    longer = sum((len(a) > 1.3 * len(b)) - (len(b) > 1.3 * len(a)) for a, b in pairs)
    by_length = abs(longer) >= max(4, 0.8 * len(pairs))
    return by_length or block_size(items) == 2 or bool(unlike_places(items, 2))


def guess_pairs(items: Sequence[Item], *, settled: bool) -> Findings | None:
    """The pairs, if the lines evidently alternate, or None for a plain list."""
    if len(items) < 2:
        return None
    pairs = _pairs(items)
    settled = settled and (len(pairs) == 1 or block_size(items) != 2)
    if len(pairs) == 1:
        category, phrase = pairs[0]
        differs = " " in phrase or phrase.isupper() != category.isupper()
        evident = len(items) == 2 and is_usual_category(category) and differs and not settled
        return in_pairs(items, category_first=True) if evident else None
    # Both orders may pair nearly every line. The right one leaves fewer over.
    opening = items[: _TRIAL_LINES + len(items) % 2]
    trials = {first: in_pairs(opening, category_first=first) for first in (True, False)}
    evidence = {first: _evidence(trial, first, settled) for first, trial in trials.items()}
    if max(evidence.values()) >= CONVINCING:
        orders = [first for first, weight in evidence.items() if weight >= CONVINCING / 2]
        first = min(orders, key=lambda order: _unpaired(trials[order]))
        return in_pairs(items, category_first=first)
    if not settled and (_are_in_twos(items) or _hint_at_clues(items)):
        top = next((group for group in blocks(items) if len(group) == 2), items[len(items) % 2 :])
        first_line, second_line = (repr(item.text[:40]) for item in top[:2])
        question = t(
            "reader.ask.pairs", line=str(top[0].line), first=first_line, second=second_line
        )
        raise AmbiguousError(question, ["category,phrase", "phrase,category", "phrase"])
    return None


def _unpaired(trial: Findings) -> int:
    return sum(bool(entry.problem) for entry in trial.entries)


def _evidence(trial: Findings, category_first: bool, has_header: bool) -> float:
    """How strong the evidence is for this way of pairing the lines."""
    pairs = [(entry.category or "", entry.phrase) for entry in trial.entries if not entry.problem]
    if len(pairs) < 2 or _unpaired(trial) > 1 + len(pairs) // 10:
        return 0
    # The usual order counts for a little, so that a long clue above A SHORT ANSWER is enough.
    support = 0.3 * category_first
    # "Phrase" on the first line may be a header, so it is no evidence of being a category.
    evidence = category_evidence(pairs[has_header:], surely_paired=False) + support
    # If only some are usual categories, those could be headings, and the others phrases.
    usual = share(is_usual_category, [category for category, _ in pairs])
    return evidence - 0.5 * (0 < usual <= 0.6 and len(pairs) > 2)


def _hint_at_clues(items: Sequence[Item]) -> bool:
    """Whether odd lines alone repeat, have usual names or are in title case."""
    if len(items) % 2:
        return False
    firsts, seconds = (list(side) for side in zip(*_pairs(items), strict=True))
    counts = Counter(firsts + seconds)
    odd, even = (
        sum(counts[text] > 1 or is_usual_category(text) for text in side)
        for side in (firsts, seconds)
    )
    styled = sum(" " in text for text in firsts) > 1 and differ_in_style(firsts, seconds)
    return styled or (
        not even and odd >= max(2, len(firsts) / 4) and any(map(is_usual_category, firsts))
    )
