from dataclasses import replace

import pytest

from scripts.scenes import shots
from tests.display.tv.viewing import Viewing, pixels


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lobby", ["192.168.1.20:8484", "Ann", "Host", "Free seat"]),
        ("lobby-teams", ["Red Circles"]),
        ("lobby-offline", ["This computer is not on a network"]),
        ("teams", ["Red Circles", "Ann", "Round 1 of 5", "KWRT"]),
        ("reactions", ["The game cannot be saved: the disk is full"]),
        ("standings", ["STANDINGS"]),
        ("finale", ["BIGGEST SPIN", "BOLDEST SOLVE"]),
        ("finale", ["Play again? Ann can start a rematch"]),
    ],
)
def test_a_scene_says_what_the_room_needs_to_know(name, expected, shown):
    shots()[name].render((640, 360))
    assert set(expected) <= set(shown)


@pytest.mark.parametrize("name", ["board", "spin", "missed", "toss-up", "speed", "bonus"])
def test_play_always_shows_the_round_the_line_and_everyone_s_total(name, shown):
    shot = replace(shots()[name], seconds=1.3)
    shot.render((640, 360))
    view = shot.reel[-1][1].view
    assert {view.title, view.line, *(player.name for player in view.players)} <= set(shown)
    assert {f"{p.total:,}" for p in view.players} <= {w.lstrip("$") for w in shown}


@pytest.mark.parametrize(("visited", "helps"), [(False, True), (True, False)])
def test_the_lobby_offers_help_after_a_minute_with_no_visitor(visited, helps, shown):
    tv = Viewing()
    tv.signage = replace(tv.signage, visited=visited)
    tv.watch(59, rate=1)
    assert "Phones not getting through?" not in shown
    tv.watch(3, rate=1)
    assert ("Let port 8484 through this computer's firewall." in shown) == helps


def test_an_announcement_shows_for_a_while_and_goes(shown):
    tv = Viewing("Ann", "Bo").start()
    tv.room.operate("skip_turn")
    tv.watch(2)
    assert tv.room.view.notice.text in shown
    tv.watch(6)
    assert tv.room.view.notice.text not in shown


def test_the_timer_counts_down_with_no_new_picture(shown):
    tv = Viewing("Ann", turn_seconds=30).start()
    for left in (25, 24, 23):
        tv.frame()
        assert str(left) in shown
        tv.room.advance(1)


def test_a_reaction_floats_by_and_leaves_no_trace():
    tv = Viewing("Ann", turn_seconds=0).start()
    before = pixels(tv.surface)
    tv.room.send(tv.clients[0], "react", reaction="heart")
    tv.watch(1)
    assert pixels(tv.surface) != before
    tv.watch(3)
    assert pixels(tv.surface) == before
