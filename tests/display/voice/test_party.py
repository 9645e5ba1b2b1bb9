"""The voice in the rounds where guests write."""

import pytest
from msgspec.structs import replace

from display.tv.staging import staging
from display.voice.cards import about_the_spotlight
from display.voice.wording import Wording
from engine import make_puzzle
from engine.game.cards import CardKind
from engine.protocol.picture import Picture, ShownCard
from engine.protocol.view import View
from engine.rules.sets import PARTY
from tests.display.voice.listening import PUZZLES, Listening
from tests.engine.room.examples import do
from tests.engine.room.party.playing import NAMES, TRUTH, choose, write

LIES = ["SOME COLD PORRIDGE", "SIX CHICKEN PASTIES"]


def at_the_write(guests):
    rules = replace(PARTY, order=("bluff", "race"), varied=())
    puzzles = [make_puzzle(TRUTH, "Food"), *PUZZLES]
    show = Listening(*NAMES[:guests], rules=rules, puzzles=puzzles, in_order=True)
    assert "S, C and P" in show.do("start")
    return show


def at_the_reveal():
    show = at_the_write(3)
    room, (ann, bo, chidi) = show.room, show.clients
    write(room, {ann: LIES[0], bo: LIES[1], chidi: "SMALL CRISPY PRAWNS"})
    show.listen(2)
    assert not any("herry" in text or "orridge" in text for text, _ in show.said)
    show.said.clear()
    choose(room, {ann: LIES[1], bo: LIES[0], chidi: LIES[0]})
    return show


def test_each_bluff_is_read_while_it_is_up_and_its_author_once_the_tv_has_turned_it():
    show = at_the_reveal()
    show.listen(24)
    told = []
    for text, picture in show.said:
        for card in (card for card in picture.cards if card.id == picture.spotlight):
            assert text == card.text.capitalize() or card.kind != CardKind.PLAIN
            told.append(text)
    assert told == [
        "Small crispy prawns",
        "Thank you, Chidi.",
        "Six chicken pasties",
        "A bluff, by Bo!",
        "Some cold porridge",
        "A bluff, by Ann!",
        "Sweet cherry pie",
        "It's the truth!",
    ]


def test_the_longest_bluffs_are_all_read():
    show = at_the_write(6)
    lies = [f"S{c * 14} C{c * 14} P{c * 14}" for c in "BDFGHJ"]
    write(show.room, dict(zip(show.clients, lies, strict=True)))
    choose(show.room, dict.fromkeys(show.clients, TRUTH))
    assert {lie.capitalize() for lie in lies} | {"It's the truth!"} <= set(show.listen(36))


def test_a_struck_bluff_is_cut_off_and_its_author_is_not_named():
    show = at_the_reveal()
    while not show.said or show.said[-1][0] != "Six chicken pasties":
        show.step()
    do(show.room, show.clients[0], "strike", card=show.room.picture.spotlight)
    show.step()
    assert show.host._schedule.current is None
    later = " ".join(show.listen(24))
    assert "Sweet cherry pie" in later
    assert "pasties" not in later
    assert "by Bo" not in later


@pytest.mark.parametrize("votes", [0, 2])
@pytest.mark.parametrize("kind", sorted(set(CardKind) - {CardKind.PLAIN, CardKind.UNPLAYED}))
def test_a_card_s_news_is_told_just_after_the_tv_gives_it(kind, votes):
    def showing(kind):
        card = ShownCard("0", "A CARD", kind, votes=votes)
        return Picture(View(line="The news"), cards=(card,), spotlight="0", cards_seconds=5)

    was_up = kind == CardKind.TRUTH or (kind == CardKind.LIE and votes)
    before, after = showing(CardKind.PLAIN) if was_up else Picture(), showing(kind)
    *_, (wait, _) = about_the_spotlight(before, after, Wording(after.words))
    assert 0 <= after.cards_since + wait - staging(after).told <= 0.5
