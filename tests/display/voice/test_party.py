"""The voice in the rounds where guests write."""

from dataclasses import replace

from engine import make_puzzle
from engine.rules.sets import PARTY
from tests.display.voice.listening import PUZZLES, Listening
from tests.engine.room.examples import do
from tests.engine.room.party.playing import TRUTH, choose, write

LIES = ["SOME COLD PORRIDGE", "SIX CHICKEN PASTIES"]


def at_the_reveal():
    rules = replace(PARTY, order=("bluff", "race"), varied=())
    puzzles = [make_puzzle(TRUTH, "Food"), *PUZZLES]
    show = Listening("Ann", "Bo", "Chidi", rules=rules, puzzles=puzzles, in_order=True)
    room, (ann, bo, chidi) = show.room, show.clients
    assert "S, C and P" in show.do("start")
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
            assert text in (card.text.capitalize(), picture.view.line)
            told.append(text)
    assert told == [
        "Small crispy prawns",
        "Nobody fell for this bluff by Chidi",
        "Six chicken pasties",
        "A bluff, by Bo!",
        "Some cold porridge",
        "A bluff, by Ann!",
        "Sweet cherry pie",
        "It's the truth!",
    ]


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
