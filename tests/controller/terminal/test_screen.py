import io
import json
import re
from dataclasses import replace

import pytest
from rich.text import Text

from controller.terminal.piped import PlainLines
from controller.terminal.screen.layout import Contents, draw
from controller.terminal.snapshot import Snapshot
from controller.terminal.wording import help_lines
from engine.protocol.codec import encode

LONGEST = " ".join(["ABCDEFGHIJ"] * 11)
HOSTILE = "\x1b]0;x\x07\x9b2J[red]\r\n"


def seen(contents, width=80, height=23):
    return Text.from_ansi(draw(contents, width, height)).split(allow_blank=True)


def words(contents, *size):
    return " ".join(" ".join(line.plain for line in seen(contents, *size)).split())


def contents_of(session, **more):
    return Contents("ROOM", Snapshot.of(session.state, session.you), **more)


def playing(room):
    ann, *_ = [room.guest(name) for name in ("Ann", "W" * 16, "李明", "Dee", "Eve")]
    ann.ask("start")
    ann.wait_until(lambda: ann.state["actions"])
    return ann, contents_of(ann, seconds_left=31)


@pytest.mark.parametrize("size", [(80, 23), (120, 40), (50, 20)])
@pytest.mark.parametrize("phrase", ["GOOD MORNING", LONGEST])
def test_the_whole_board_and_every_seat_are_on_screen(party, phrase, size):
    ann, contents = playing(party(phrases=[phrase]))
    text = words(contents, *size)
    assert text.count("_") == ann.state["board"].count("_")
    for part in ("Round 1 of 1", "PHRASE", "ROOM", "Ann", "WWW", "李明", "Dee", "31 s", "spin"):
        assert part in text


@pytest.mark.parametrize("size", [(80, 23), (200, 60), (30, 8), (1, 1)])
def test_every_kind_of_state_fills_the_terminal_exactly(party, size):
    room = party("show", [f"PUZZLE {letter}" for letter in "ABCDEFGHIJ"])
    ann, _ = playing(room)
    room.rehearsal.advance(300)
    ann.ask("end")
    room.rehearsal.settle()
    kinds = {(view.phase, view.round_kind, view.step): view for view in room.rehearsal.states}
    assert {"lobby", "playing", "over"} == {phase for phase, _, _ in kinds}
    for view in kinds.values():
        lines = seen(Contents("ROOM", Snapshot.of(json.loads(encode(view)), ann.you)), *size)
        assert [line.cell_len for line in lines] == [size[0]] * size[1]


def test_help_fits_an_ordinary_terminal(party):
    _, contents = playing(party())
    assert "quit (keeps your seat)" in words(replace(contents, answer=help_lines(contents.now)))


def test_losing_the_board_is_said(party):
    _, contents = playing(party())
    assert "Lost the board" in words(replace(contents, online=False))


def test_text_from_the_board_is_never_obeyed(party):
    ann, _ = playing(party())
    ann.state.update(line=HOSTILE, category=HOSTILE, board=HOSTILE, tiles=[HOSTILE])
    ann.state["players"][0].update(name=HOSTILE, prizes=[HOSTILE])
    out = io.StringIO()
    PlainLines(ann, out).show([ann.state, {"ok": False, "message": HOSTILE}])
    for printed in (out.getvalue(), draw(contents_of(ann, refusal=HOSTILE), 80, 23)):
        assert "]0;x2J[red]" in printed
        assert not any(code in printed for code in ("\x1b]", "\x07", "\x9b", "\r"))


def test_spaces_that_do_not_break_are_kept(party):
    ann, _ = playing(party())
    ann.state["line"] = french = "Ann gagne 1\u202f500\u00a0points\u00a0!"
    out = io.StringIO()
    PlainLines(ann, out).show([ann.state])
    assert french in out.getvalue()


def test_a_lobby_of_teams_cuts_nothing_off_and_says_how_to_swap(party):
    room = party()
    ann, bo, _ = (room.guest(name) for name in ("Ann", "Bo", "Cy"))
    ann.ask("settings", teams=3)
    bo.wait_until(lambda: bo.state["settings"]["teams"])
    text = words(contents_of(bo))
    for part in (bo.state["summary"], *bo.you["help"], "Blue Triangles (you)", "sit [SEAT]"):
        assert part in text
    assert not re.search("(Ann|Bo|Cy) is up", text)


def test_a_pause_in_the_middle_of_a_spin_is_said(party):
    room = party()
    ann, bo = room.guest("Ann"), room.guest("Bo")
    ann.ask("start")
    ann.wait_until(lambda: ann.state["actions"])
    ann.ask("spin")
    ann.ask("pause")
    bo.wait_until(lambda: bo.state["paused"])
    assert bo.state["event"]["kind"] == "spun"
    assert "paused" in words(contents_of(bo))


@pytest.mark.parametrize("rules", ["classic", "everyone"])
def test_a_finale_shows_only_the_score_that_decided_it(party, rules):
    room = party(rules)
    ann, _ = playing(room)
    assert ann.ask("solve" if rules == "classic" else "guess", text="good morning")["ok"]
    room.rehearsal.settle()
    room.rehearsal.operate("end")
    room.rehearsal.settle()
    ann.poll(0)
    text = words(contents_of(ann), 120, 40).casefold()
    assert "ann wins" in text
    assert ("● ann" in text, "leaderboard" in text) == (rules == "classic", rules == "everyone")
    assert ("you lead" in text, "you have" in text) == (rules == "everyone", False)
    assert "good morning" in text


def test_the_longest_story_is_told_whole_and_as_text(party):
    ann, _ = playing(party())
    ann.state.update(held=True, story=f"{HOSTILE} {'once more ' * 96}THE END")
    out = io.StringIO()
    PlainLines(ann, out).show([ann.state])
    for printed in (out.getvalue(), words(contents_of(ann))):
        assert "]0;x2J[red]" in printed and "END" in printed and "\x07" not in printed
