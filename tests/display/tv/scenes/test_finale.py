import pytest
from msgspec import structs

from display.tv.widgets import confetti, steps
from scripts.scenes import shots

SIZE = (960, 540)


@pytest.mark.parametrize("name", ["finale", "event-finale", "all-teams-finale"])
def test_a_game_won_at_the_podiums_shows_that_score_alone(name, shown):
    shots()[name].compose(SIZE)
    view, figures = shots()[name].picture.view, {words.lstrip("$") for words in shown}
    assert {view.line, *(f"{player.total:,}" for player in view.players)} <= figures
    assert not any("leaderboard" in words.lower() for words in shown)


@pytest.mark.parametrize("name", ["finale", "all-teams-finale", "all-30-finale"])
def test_the_winner_alone_is_crowned(name, monkeypatch):
    crowned = set()
    monkeypatch.setattr(steps, "_step", lambda _, box, f, *__: f.won and crowned.add(f.who.name))
    shots()[name].compose(SIZE)
    assert [*crowned] == [winner.name for winner in shots()[name].picture.winners]


def test_a_game_won_on_the_leaderboard_puts_its_top_on_the_steps(monkeypatch):
    stood = []
    monkeypatch.setattr(steps, "_step", lambda _, box, finisher, *__: stood.append(finisher))
    shot = shots()["all-30-finale"]
    shot.compose(SIZE)
    expected = [(rank.name, rank.points, rank.place == 1) for rank in shot.picture.ranking[:4]]
    assert [(each.who.name, each.score, each.won) for each in stood[-4:]] == expected


def test_nobody_on_zero_gets_a_tall_step(monkeypatch):
    heights = {}
    monkeypatch.setattr(steps, "_step", lambda _, box, f, *__: heights.update({f.who.seat: box.h}))
    shot = shots()["finale"]
    players = shot.picture.view.players
    scores = [structs.replace(p, total=900 * (at == 2)) for at, p in enumerate(players)]
    shot.with_view(players=scores, highlights=()).compose(SIZE)
    seen = [heights[seat] - steps._SUNK for seat in range(4)]
    assert seen[0] == seen[1] == seen[3] < seen[2] / 3


@pytest.mark.parametrize(("name", "count"), [("finale-tie", 2), ("finale-wide-tie", 24)])
def test_a_tie_is_listed_whole(name, count, shown):
    shots()[name].compose(SIZE)
    winners = {winner.name for winner in shots()[name].picture.winners}
    assert len(winners) == count
    assert winners <= set(shown)


def test_when_nobody_scored_there_are_no_steps_and_no_confetti(shown, monkeypatch):
    monkeypatch.setattr(confetti, "burst", lambda *_: pytest.fail("there is confetti"))
    monkeypatch.setattr(steps, "draw", lambda *_: pytest.fail("there are steps"))
    shots()["finale-no-score"].compose(SIZE)
    assert any("Nobody scored" in words for words in shown)


@pytest.mark.parametrize(
    "name", ["board", "standings", "qualified", "finale", "all-5-pick", "all-5-standings"]
)
def test_a_guest_s_face_follows_them_through_the_game(name, faces):
    shots()[name].compose(SIZE)
    picture = shots()[name].picture
    named = picture.view.players if picture.view.podiums else picture.ranking[:3]
    assert {each.face for each in named} <= set(faces) <= {g.face for g in picture.guests}
