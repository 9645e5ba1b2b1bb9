from datetime import datetime

import pytest

from display.server.kiosk import high_scores
from display.server.kiosk.high_scores import TOLD, HighScores
from display.server.kiosk.score_book import KEPT, MOST_TERMS, DatedScore, ScoreBook, day_of
from display.server.saving.results import ResultFiles
from display.server.saving.storage import RETRY_INTERVAL, Storage
from display.tv.backend import HighScore, Period, Record
from engine.language.bundled import catalogue
from engine.protocol.codec import encode
from engine.protocol.result import RESULTS
from tests.display.server.kiosk.samples import game

HOUR, DAY = 3600, 86400
WEDNESDAY = datetime(2027, 3, 3, 20).timestamp()


class Pub:
    def __init__(self, folder):
        self.folder, self.now, self.games = folder, WEDNESDAY, 0
        self.scores = HighScores(folder, lambda: self.now)
        self.storage = Storage(folder, None, lambda _: None, lambda: self.now, self.scores.add)

    def play(self, terms="usual", **points):
        self.games += 1
        self.storage.write({f"{RESULTS}{self.games}": encode(game(terms, **points))})
        self.storage.sync()

    def names(self, terms="usual"):
        """Today, this week and all time, as a board that started now would find them."""
        tables = HighScores(self.folder, lambda: self.now).tables(terms)
        assert tables == self.scores.tables(terms)
        return [" ".join(score.name for score in tables[period]) for period in Period]


@pytest.fixture
def pub(tmp_path):
    pub = Pub(tmp_path)
    yield pub
    pub.storage.close()


def test_a_name_stands_once_and_bots_and_noughts_never(pub):
    pub.play(Gizmo=900, Ann=500, Bo=300, Cy=0)
    pub.play(Dee=500, BO=400, Ann=100)
    assert pub.names() == ["Ann Dee BO"] * 3


def test_a_day_ends_at_four_in_the_morning_and_a_week_on_monday(pub):
    pub.play(Ann=500)
    pub.now += 7.9 * HOUR
    assert pub.names() == ["Ann"] * 3
    pub.now += 0.2 * HOUR
    pub.play(Bo=300)
    assert pub.names() == ["Bo", "Ann Bo", "Ann Bo"]
    pub.now += 4 * DAY
    assert pub.names() == ["", "", "Ann Bo"]


def test_a_clock_that_is_wrong_for_a_game_wipes_nothing(pub):
    pub.play(**{f"Old{n}": 1000 + n for n in range(KEPT)})
    pub.now += 7 * DAY
    pub.play(Ann=5)
    for wrong in (10 * DAY, WEDNESDAY + 900 * DAY):
        pub.now = wrong
        pub.play(Bo=9)
    pub.now = WEDNESDAY + 7 * DAY
    assert pub.names()[:2] == ["Ann", "Ann"]


def test_only_games_on_the_same_terms_compete(pub):
    pub.play(Ann=500)
    pub.play("longer", Bo=9000)
    assert (pub.names(), pub.names("longer")) == (["Ann"] * 3, ["Bo"] * 3)


def test_a_record_is_for_the_longest_period_and_a_tie_is_none(pub):
    def record(days, **points):
        pub.now += days * DAY
        pub.play(**points)
        return pub.scores.record

    assert record(0, Ann=500) == Record(Period.EVER, HighScore("Ann", 500))
    assert record(0, Bo=500) is None
    assert record(1, Cy=100).period is Period.TODAY
    assert record(7, Dee=200).period is Period.WEEK
    assert record(0, Gizmo=9000) is None


def test_a_guest_is_told_the_best_place_of_a_new_score_that_the_tv_shows(pub):
    def news(days, **points):
        told = pub.scores.add(str(days), game("usual", **points), WEDNESDAY + days * DAY)
        return {name: catalogue().render(text) for name, text in told.items()}

    first = news(0, **{f"P{n}": 2000 - n for n in range(TOLD + 1)})
    assert (len(first), first["P1"]) == (TOLD, "High score! Your 1,999 is number 2 of all time.")
    assert news(0, P0=5, Gizmo=9000) == {}
    assert news(1, Ann=10) == {"Ann": "High score! Your 10 is number 1 today."}


def test_striking_a_name_brings_up_the_next_and_clearing_leaves_none(pub):
    pub.play(Rude=900, Ann=500)
    pub.play("longer", rude=900)
    pub.scores.strike("Rude")
    assert (pub.names(), pub.names("longer"), pub.scores.record) == (["Ann"] * 3, [""] * 3, None)
    pub.scores.strike(None)
    assert pub.names() == [""] * 3


def test_the_book_is_bounded():
    book = ScoreBook()
    for day in range(60):
        today = day_of(WEDNESDAY + day * DAY)
        scores = [DatedScore(f"{day} {n}", 10_000 - 100 * day - n, today) for n in range(40)]
        book = book.with_scores(str(day), scores[:1]).with_scores("usual", scores)
    assert len(book.entries) == MOST_TERMS
    assert len(book.entries["usual"]) <= 7 * KEPT
    assert book.table("usual", Period.EVER, today)[0] == HighScore("0 0", 10_000)


def test_a_kiosk_deletes_its_own_old_results_and_not_a_partys(pub, monkeypatch):
    monkeypatch.setattr(high_scores, "GAMES_KEPT", 2)
    ResultFiles(pub.folder).add("party", game(Pupil=1), WEDNESDAY - DAY)
    for name in ("Ann", "Bo", "Cy", "Dee"):
        pub.now += 60
        pub.play(**{name: 100})
    kept = [each.game.guests[0].name for each in ResultFiles(pub.folder).read()[0].values()]
    assert (kept, pub.names()[0]) == (["Pupil", "Cy", "Dee"], "Ann Bo Cy Dee")


def test_a_score_that_could_not_be_written_is_written_when_the_disk_allows(pub):
    (pub.folder / "high-scores.json").mkdir()
    pub.play(Ann=500)
    assert pub.storage.warning
    (pub.folder / "high-scores.json").rmdir()
    pub.now += RETRY_INTERVAL
    pub.storage.sync()
    assert (pub.storage.warning, pub.names()) == (None, ["Ann"] * 3)


def test_a_damaged_file_is_set_aside(tmp_path, caplog):
    (tmp_path / "high-scores.json").write_text('{"entries": 3')
    assert not any(HighScores(tmp_path).tables("usual").values())
    assert (tmp_path / "set-aside-high-scores.json").read_text() == '{"entries": 3'
    assert "damaged" in caplog.text
