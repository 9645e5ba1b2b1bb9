from dataclasses import replace

import pytest
from msgspec import structs

from display.tv.director import Director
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
    start, picture = shot.with_view(players=scores).reel[-1]
    replace(shot, reel=[(start, replace(picture, awards=(), quip=""))]).compose(SIZE)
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


def seen_in_turn(shot, shown, seconds):
    director, start, seen = Director(), shot.reel[-1][0], set()
    for after in range(0, seconds, 3):
        director.compose(SIZE, shot.picture, shot.signage, start + after)
        seen |= set(shown)
    return seen


def test_every_award_and_every_unplayed_answer_has_its_turn(shown):
    shot = shots()["about-rest"]
    picture, seen = shot.picture, seen_in_turn(shot, shown, 42)
    assert len(picture.awards) > 3
    assert len(picture.cards) > 6
    assert {award.detail for award in picture.awards} <= seen
    assert {words for card in picture.cards for words in (card.text, card.caption)} <= seen


def test_the_evening_s_tally_comes_round_to_last_place(shown):
    shot = shots()["evening"]
    assert len(shot.picture.evening) == len(shot.picture.guests) > 12
    assert {tally.name for tally in shot.picture.evening} <= seen_in_turn(shot, shown, 36)
