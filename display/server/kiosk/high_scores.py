"""A kiosk's high scores on disk. Any thread may call any method."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

from display.server.kiosk.score_book import DatedScore, ScoreBook, day_of
from display.server.saving.files import write_whole
from display.server.saving.results import ResultFiles
from display.tv.backend import HighScore, Period, Record, ScoreTables
from engine.language.text import Text, t
from engine.protocol.codec import decode, encode
from engine.protocol.result import GameResult

GAMES_KEPT = 200
"""Of a kiosk's own results. Those of a party in the same folder are never deleted."""
TOLD = 7
"""How far down a table a guest is told of their place: as far as the TV shows."""
_NEWS = {
    Period.TODAY: "kiosk.placed.today",
    Period.WEEK: "kiosk.placed.week",
    Period.EVER: "kiosk.placed.ever",
}

log = logging.getLogger(__name__)


class HighScores:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.time) -> None:
        self.record: Record | None = None
        """The one that the latest game set, if it did."""
        self._path, self._results = folder / "high-scores.json", ResultFiles(folder)
        self._clock, self._lock = clock, threading.Lock()
        self._book = ScoreBook()
        self._shown: tuple[ScoreBook, str, date, ScoreTables] | None = None
        with suppress(OSError):
            self._book = self._read()

    def tables(self, terms: str) -> ScoreTables:
        """Cheap enough to call for every frame."""
        book, day, shown = self._book, day_of(self._clock()), self._shown
        if shown is None or shown[0] is not book or shown[1:3] != (terms, day):
            tables = {period: book.table(terms, period, day) for period in Period}
            shown = self._shown = book, terms, day, tables
        return shown[3]

    def add(self, name: str, game: GameResult, finished_at: float) -> dict[str, Text]:
        """Takes a game that is filed under `name`, and gives the news for each guest who placed.

        After an `OSError` it can be given again.
        """
        day = day_of(finished_at)
        people = (guest for guest in game.guests if guest.points > 0 and not guest.bot)
        scores = [DatedScore(guest.name, guest.points, day) for guest in people]
        with self._lock:
            self.record = None
            before = self._read()
            games = tuple(dict.fromkeys((*before.games, name)))
            for old in games[:-GAMES_KEPT]:
                self._results.delete(old)
            after = before.with_scores(game.terms, scores) if scores else before
            self._write(replace(after, games=games[-GAMES_KEPT:]))
            self.record = _record(before, after, game.terms, day)
        return _news(before, after, game.terms, day)

    def strike(self, name: str | None) -> None:
        """One name from every table, or with None every name."""
        with self._lock:
            self._write(self._read().without(name))
            self.record = None

    def _read(self) -> ScoreBook:
        """Afresh for each change, since two kiosks may share a folder."""
        try:
            return decode(ScoreBook, self._path.read_bytes())
        except FileNotFoundError:
            return self._book
        except ValueError as error:
            aside = self._path.replace(self._path.with_name(f"set-aside-{self._path.name}"))
            log.warning("The high scores are damaged (%s), and are set aside as %s.", error, aside)
            return self._book

    def _write(self, book: ScoreBook) -> None:
        write_whole(self._path, encode(book))
        self._book = book


def _record(before: ScoreBook, after: ScoreBook, terms: str, day: date) -> Record | None:
    """For the longest period that has a new best score."""
    for period in reversed(Period):
        old, new = (book.table(terms, period, day) for book in (before, after))
        if new and new[0].points > (old[0] if old else HighScore("", 0)).points:
            return Record(period, new[0])
    return None


def _news(before: ScoreBook, after: ScoreBook, terms: str, day: date) -> dict[str, Text]:
    """Each new score's best place, and of equal places the one in the longest period."""
    placings = [
        (place, longest_first, score, period)
        for longest_first, period in enumerate(reversed(Period))
        for old in [before.table(terms, period, day)]
        for place, score in enumerate(after.table(terms, period, day)[:TOLD], 1)
        if score not in old
    ]
    return {
        score.name: t(_NEWS[period], place=place, points=score.points)
        for place, _, score, period in sorted(placings, key=lambda p: p[:2], reverse=True)
    }
