"""The high scores as a value: which scores are kept, and which table each belongs to."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import Self

from display.tv.backend import HighScore, Period

KEPT = 30
"""Names in each table. More than are shown, so that striking one brings up the next."""
MOST_TERMS = 20
_PERIODS_KEPT = 3
"""More than one, so that a clock that is wrong for a while wipes nothing."""
_DAY_STARTS = timedelta(hours=4)
"""An evening that runs past midnight is one day."""


@dataclass(frozen=True)
class DatedScore:
    name: str
    points: int
    day: date


def day_of(moment: float) -> date:
    """In this computer's time zone."""
    return (datetime.fromtimestamp(moment) - _DAY_STARTS).date()


def _start_of(period: Period, day: date) -> date:
    monday = day - timedelta(days=day.weekday())
    return {Period.TODAY: day, Period.WEEK: monday, Period.EVER: date.min}[period]


def _best(entries: Iterable[DatedScore], period: Period, day: date) -> list[DatedScore]:
    """Each name's best, highest first. Of equal scores the earlier leads."""
    best: dict[str, DatedScore] = {}
    for entry in sorted(entries, key=lambda entry: -entry.points):
        if _start_of(period, entry.day) == _start_of(period, day):
            best.setdefault(entry.name.casefold(), entry)
    return list(best.values())[:KEPT]


def _worth_keeping(entries: tuple[DatedScore, ...]) -> tuple[DatedScore, ...]:
    kept: set[DatedScore] = set()
    for period in Period:
        latest_first = dict.fromkeys(_start_of(period, entry.day) for entry in reversed(entries))
        for start in list(latest_first)[:_PERIODS_KEPT]:
            kept.update(_best(entries, period, start))
    return tuple(entry for entry in dict.fromkeys(entries) if entry in kept)


@dataclass(frozen=True)
class ScoreBook:
    """What the file holds. A new field needs a default, so that older files still open."""

    entries: dict[str, tuple[DatedScore, ...]] = field(default_factory=dict)
    """By `GameResult.terms`. Both the terms and their entries are in the order of play."""
    games: tuple[str, ...] = ()
    """The names of the kiosk's own files of results, oldest first."""

    def table(self, terms: str, period: Period, day: date) -> tuple[HighScore, ...]:
        best = _best(self.entries.get(terms, ()), period, day)
        return tuple(HighScore(entry.name, entry.points) for entry in best)

    def with_scores(self, terms: str, scores: Iterable[DatedScore]) -> Self:
        others = [(key, entries) for key, entries in self.entries.items() if key != terms]
        entries = _worth_keeping((*self.entries.get(terms, ()), *scores))
        return replace(self, entries=dict([*others, (terms, entries)][-MOST_TERMS:]))

    def without(self, name: str | None) -> Self:
        """One name, or with None every name."""
        entries = {
            terms: tuple(e for e in entries if name and e.name.casefold() != name.casefold())
            for terms, entries in self.entries.items()
        }
        return replace(self, entries=entries)
