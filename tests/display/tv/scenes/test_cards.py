"""Bluffs, stakes and authors: what the TV shows of them, and when."""

from dataclasses import replace

import pygame
import pytest
from msgspec import structs

from display.tv.director import Director
from display.tv.staging import staging
from engine.game.cards import CardKind
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import make_puzzle
from scripts.scenes import SIGNAGE, shots
from tests.display.tv.viewing import PUZZLES, Viewing, pixels

SIZE = (480, 270)
BLUFF = structs.replace(RULE_SETS["party"], order=("bluff", "race"), varied=())
PIE, PIGEON, PRAWNS = "SPICY CHICKEN PIE", "SLOW COOKED PIGEON", "SUSPICIOUSLY CHEAP PRAWNS"


def voting(truth, *bluffs):
    puzzles = [make_puzzle(truth, "Food"), *PUZZLES]
    tv = Viewing("Ann", "Bo", "Chidi", size=SIZE, rules=BLUFF, puzzles=puzzles, in_order=True)
    tv.room.operate("start")
    tv.room.settle()
    for client, text in zip(tv.clients, bluffs, strict=True):
        assert tv.room.send(client, "write", text=text)["ok"]
    while not tv.room.picture.cards:
        tv.room.advance(0.1)
    return tv


def lit(tv):
    staged = staging(tv.room.picture)
    return staged and (staged.card.text, staged.card.kind)


def revealing():
    """Bo and Chidi have fallen for Ann's pigeon, which has just been turned."""
    tv = voting(PIE, PIGEON, PRAWNS, PRAWNS)
    ids = {card.text: card.id for card in tv.room.picture.cards}
    for client, text in zip(tv.clients, (PIE, PIGEON, PIGEON), strict=True):
        assert tv.room.send(client, "vote", choice=ids[text])["ok"]
    while lit(tv) != (PIGEON, CardKind.LIE):
        tv.room.advance(0.1)
    return tv


def frames(picture, times):
    surface, director = pygame.Surface(SIZE, depth=32), Director()
    for now in times:
        director.frame(surface, picture, SIGNAGE, now)
        yield pixels(surface)


def test_a_vote_looks_the_same_whichever_is_the_truth_and_whoever_wrote_the_rest():
    one, other = voting(PIE, PIGEON, PRAWNS, PRAWNS), voting(PIGEON, PRAWNS, PIE, PIE)
    for _ in zip(one.frames(1.5, 6), other.frames(1.5, 6), strict=True):
        assert pixels(one.surface) == pixels(other.surface)


def by_another(picture, card):
    other = next(guest for guest in picture.guests if guest not in (*card.authors, *card.voters))
    return picture, replace(card, authors=(other,), about=card.about and other)


def won_instead(picture, card):
    ranking = tuple(
        replace(rank, points=rank.points - card.points + 50_000) if rank.id == card.id else rank
        for rank in picture.ranking
    )
    return replace(picture, ranking=ranking), replace(card, points=50_000)


@pytest.mark.parametrize(
    ("name", "change", "moment"),
    [
        ("bluff-lie", by_another, "named"),
        ("bluff-unchosen", by_another, "named"),
        ("favourite", by_another, "named"),
        ("about-author", by_another, "flipped"),
        ("stake-lost", won_instead, "stamped"),
    ],
)
def test_nothing_hints_at_a_card_s_news_before_its_moment(name, change, moment):
    picture = shots()[name].picture
    staged = staging(picture)
    other, card = change(picture, staged.card)
    view = shots()[name].with_view(line="Something else").picture.view
    other = replace(other, view=view, cards=(card,))
    start, news = picture.cards_since, getattr(staged, moment) - 0.15
    times = [*(start + (news - start) * step / 5 for step in range(6)), news + 1]
    alike = [a == b for a, b in zip(frames(picture, times), frames(other, times), strict=True)]
    assert alike == [True] * 6 + [False]


def test_a_lie_shows_who_fell_for_it_and_then_who_wrote_it_and_what_it_paid(shown):
    tv = revealing()
    tv.frame()
    assert {PIGEON, "Bo", "Chidi"} <= set(shown)
    assert not any("Ann" in words for words in shown)
    tv.watch(3.2, rate=2)
    assert {PIGEON, "Bo", "Chidi", "2 fell for it", "Ann", "+2,000"} <= set(shown)


def test_a_struck_card_is_gone_from_the_next_frame_on(shown):
    tv = revealing()
    tv.frame()
    assert tv.room.operate("strike", card=tv.room.picture.spotlight) is None
    seen = {words for _ in tv.frames(18, rate=2) for words in shown}
    assert PRAWNS in seen
    assert not any("PIGEON" in words for words in seen)


def test_after_a_restart_the_reveal_goes_on_from_its_card(shown):
    tv = revealing()
    tv.room.advance(1)
    tv.room.restart()
    for client in tv.clients:
        tv.room.connection(client, True)
    tv.room.operate("resume")
    tv.director = Director()
    seen = [words for _ in tv.frames(12, rate=2) for words in shown]
    assert seen.index(PIGEON) < seen.index(PIE) < seen.index("1 got it: +1,000")


@pytest.mark.parametrize("name", ["bluff-lie", "bluff-truth", "about-author", "stake-opened"])
def test_with_reduced_motion_a_reveal_is_a_few_still_frames(name):
    picture, director = shots()[name].picture, Director(reduced_motion=True)
    now, count = picture.cards_since, 0
    while now < picture.cards_since + picture.cards_seconds:
        director.compose(SIZE, picture, SIGNAGE, now)
        now, count = max(director.next_change, now + 1 / 60), count + 1
    assert count < 25


def test_the_twists_show_whom_they_favour(shown):
    shots()["lone-wolf-votes"].compose(SIZE)
    alone = [vote for vote in shots()["lone-wolf-votes"].picture.votes if vote.count == 1]
    assert shown.count("×3") == len(alone) > 0
    shots()["underdogs"].compose(SIZE)
    points = [rank.points for rank in shots()["underdogs"].picture.ranking]
    assert shown.count("×2") == sum(each < points[len(points) // 2 - 1] for each in points) > 0
