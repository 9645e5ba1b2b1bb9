from dataclasses import replace
from itertools import combinations

import pygame
import pytest
import zxingcpp
from PIL import Image

from display.tv.widgets import photo
from engine.protocol.picture import Named
from scripts.scenes import NAMES, WIDEST_NAMES, shots
from tests.display.tv.viewing import Viewing, pixels

SIZE = (960, 540)


def lobby_of(count, base="lobby-eight", names=NAMES):
    """Seats go round, for a lobby that has teams."""
    start, picture = shots()[base].reel[-1]
    guests = tuple(
        Named(str(n), f"{names[n % len(names)][:13]}{n}", n, n % 3) for n in range(count)
    )
    return replace(shots()[base], reel=[(start, replace(picture, guests=guests))])


def codes(surface):
    image = Image.frombytes("RGB", surface.size, pixels(surface))
    return [code.text for code in zxingcpp.read_barcodes(image)]


def test_the_lobby_says_only_its_name_how_to_join_who_has_and_the_game(written):
    shot = shots()["lobby"]
    shot.compose(SIZE)
    view = shot.picture.view
    assert [line.words for line in written if line.box.x < 1200 or line.box.y > 880] == [
        *("T H E   F O R T U I T O U S", "Ann", "Bo", "Chidi", view.summary, view.line)
    ]


@pytest.mark.parametrize("names", [NAMES, WIDEST_NAMES], ids=["short", "wide"])
@pytest.mark.parametrize("base", ["lobby-eight", "event-lobby", "lobby-teams"])
@pytest.mark.parametrize("count", [1, 8, 30, 300])
def test_every_guest_has_a_face_and_the_latest_is_named(count, base, names, faces, written):
    shot = lobby_of(count, base, names)
    shot.compose(SIZE)
    assert set(faces) == set(range(count))
    assert min(faces.values()) >= 12
    named = {line.words for line in written}
    everyone = [guest.name for guest in shot.picture.guests]
    assert named >= set(everyone if count <= 30 and names is NAMES else everyone[-1:])
    inks = [line.ink for line in written]
    assert not any(one.colliderect(other) for one, other in combinations(inks, 2))


def test_a_guest_arrives_with_a_flourish_that_ends_and_comes_again_with_a_new_face():
    tv = Viewing("Ann")
    tv.watch(2)
    bo = tv.room.join("Bo")
    assert tv.watch(0.8) >= 7
    tv.watch(2)
    assert tv.watch(1) == 0
    assert tv.room.send(bo, "face")["ok"]
    assert tv.watch(0.8) >= 7


def test_the_host_s_picture_takes_an_eighth_of_the_screen(monkeypatch):
    taken, draw = [], photo.draw
    monkeypatch.setattr(photo, "draw", lambda *args: taken.append(draw(*args)) or taken[-1])
    lobby_of(300, "event-lobby").compose(SIZE)
    assert taken[-1].w * taken[-1].h > 1920 * 1080 / 8


@pytest.mark.parametrize("name", ["lobby-offline", "lobby-connecting"])
def test_nobody_is_asked_to_scan_a_code_that_would_not_work(name, shown):
    assert codes(shots()[name].render(SIZE)) == []
    assert not any("scan" in words.lower() for words in shown)


def test_an_offline_lobby_of_bots_does_not_say_to_scan_either(shown):
    tv = Viewing(bots=2)
    tv.signage = replace(tv.signage, has_network=False)
    tv.watch(1)
    assert len(tv.room.picture.guests) == 2
    assert not any("scan" in words.lower() for words in shown)


def test_a_public_link_scans_from_across_a_room_and_can_be_typed_whole(shown):
    shot = shots()["lobby-public"]
    far = pygame.transform.smoothscale(shot.render((1280, 720)), (640, 360))
    assert codes(far) == [shot.signage.join_url]
    assert "oklahoma-wondering-younger-commonwealth.trycloudflare.comKey: k7m2pq9xab" in "".join(
        shown
    )
    assert not any("Wi-Fi" in words for words in shown)


@pytest.mark.parametrize(("name", "helps"), [("lobby-help", True), ("lobby-empty", False)])
def test_when_nobody_has_come_the_lobby_suggests_the_internet(name, helps, shown):
    shots()[name].compose(SIZE)
    for advice in ("Let guests join over the internet", "port 8484"):
        assert any(advice in words for words in shown) == helps


def test_a_missing_tunnel_program_is_explained(shown):
    shot, lines = shots()["lobby"], ("Install cloudflared", "brew install cloudflared")
    replace(shot, signage=replace(shot.signage, tunnel_help=lines)).compose(SIZE)
    assert {*lines, "Ann"} <= set(shown)


def test_a_phone_that_asks_to_manage_the_game_finds_no_code_in_the_scene(shown):
    tv = Viewing("Ann")
    tv.room.operate("invite_owner")
    assert tv.room.send(tv.clients[0], "own")["ok"]
    tv.watch(1)
    assert "RUN THE SHOW" in shown
    assert not any(words.isdigit() for words in shown)
