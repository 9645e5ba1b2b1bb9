"""Whole games between bots, in a real room, with the real word lists."""

from itertools import cycle

import pytest

from benchmarks.bots import english_puzzles, play, think, wins
from engine.protocol.private import BOT_LEVELS
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import make_puzzle
from puzzles import bundled_packs
from tests.support.rehearsal import Rehearsal


def numbered(*phrases, language="en"):
    return [make_puzzle(f"{phrase} {n}", None, language) for phrase in phrases for n in range(5)]


PACKS = {
    **{name: bundled_packs()[name] for name in ("general", "spanish", "french", "german")},
    "no words": numbered("XQZ'JV KKWY-PF", "AEIOU OUIA", "R2-D2 & C-3PO", "ZSÓFIA ØSTERGÅRD 李"),
    "russian": numbered("ТИШЕ ЕДЕШЬ, ДАЛЬШЕ БУДЕШЬ", "ПЁТР ЧАЙКОВСКИЙ"),
    "greek": numbered("ΚΑΛΗΜΕΡΑ ΚΟΣΜΕ", "ΕΝ ΟΙΔΑ"),
    "polish": numbered("ZAŻÓŁĆ GĘŚLĄ JAŹŃ", "ŁÓDŹ", language="pl"),
}


def checked(question):
    view, answer = question.view, think(question)
    assert answer == think(question)
    if answer is None:
        assert view.step in ("buzz", "race") or (view.step == "vote" and not question.choices)
        return None
    assert answer["type"] in (*view.actions, question.may_guess and "guess")
    assert answer.get("text") not in question.tried
    if letter := answer.get("letter"):
        assert letter in set(view.alphabet) - {*view.called, *view.picks}
        if view.round_kind not in ("speed", "all_play", "about_us"):
            assert (letter in view.vowels) == (answer["type"] == "buy")
    return answer


# `knockout` has the most kinds of round, so it meets every pack. About Us needs people.
CASES = [
    *zip(PACKS, cycle(["knockout"])),
    *zip(PACKS, cycle(sorted(RULE_SETS.keys() - {"knockout", "about_us"}))),
]


@pytest.mark.parametrize(("pack", "rules"), CASES)
def test_bots_finish_any_game_with_legal_moves_and_no_repeats(pack, rules):
    levels = BOT_LEVELS if rules == "knockout" else ["easy"]
    view = play(PACKS[pack], rules, levels, 0, checked).view
    assert view.phase == "over"
    assert bool(view.winners) == any(player.total for player in view.players)


def test_a_bot_makes_only_legal_moves_among_people_in_about_us():
    asked = []
    room = Rehearsal(PACKS["general"], "about_us", think=lambda q: asked.append(q) or checked(q))
    writers = {room.join("Ann"): "COLD PIZZA", room.join("Bo"): "BAGPIPES", room.join("Cy"): "NAPS"}
    room.operate("add_bot", level="easy")
    room.operate("start")
    room.settle()
    for client, text in writers.items():
        assert room.send(client, "write", text=text)["ok"]
    while room.view.phase == "playing" and room.now < 3600:
        room.operate("resume")
        room.advance(10)
    assert room.view.phase == "over"
    assert asked


def test_hard_beats_easy_four_times_in_five():
    results = wins(english_puzzles(held_out=True), ("hard", "easy"), 18)
    assert sum(map(sum, results.values())) >= 15
