"""A real room, with a network and a tunnel that the test works by hand."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from display.server import entrance as module
from display.server.entrance import Entrance
from display.server.network.internet_options import InternetOptions
from display.tv.backend import Reach
from engine.room.flow.returning import return_code
from engine.room.room import Room
from engine.words.puzzle import Puzzle
from tests.support.rehearsal import Rehearsal

LOCAL, FIRST, SECOND = "http://10.0.0.2:8484", "https://first.example", "https://second.example"


class Evening:
    def __init__(self, monkeypatch):
        self.rehearsal = Rehearsal([Puzzle("Word", "TEA")], rounds=1, pace=0)
        self.now, self.cloudflared, self.said = 0.0, "/bin/cloudflared", []
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(module.cloudflared, "find", lambda: self.cloudflared)
        monkeypatch.setattr(module, "Tunnel", self._open_tunnel)
        self.start()

    def start(self, **options):
        self.network = SimpleNamespace(
            room="ABCD", port=8484, local_url=LOCAL, own_url="http://127.0.0.1:8484", visited=False
        )
        self.network.admit = lambda admission: setattr(self, "admission", admission)
        self.entrance = Entrance(
            InternetOptions(**options), self.network, lambda: None, self.said.append
        )
        self.admission = self.entrance.first_admission(self.rehearsal.room)
        self.follow()

    def restart(self, **options):
        rehearsal = self.rehearsal
        rehearsal.room = Room(replace(rehearsal.setup), rehearsal.now, rehearsal.saved)
        self.start(**options)

    def follow(self):
        self.entrance.follow(self.rehearsal.room)
        self.rehearsal.drain()
        return self.entrance.link

    def tap(self, type):
        assert self.rehearsal.room.operate({"type": type}, self.rehearsal.now) is None
        return self.follow()

    def tunnel_says(self, **fields):
        vars(self.entrance.tunnel).update(fields)
        return self.follow()

    def go_online(self):
        self.tap("go_online")
        return self.tunnel_says(address=FIRST)

    def takes_the_place_of(self, name, client):
        self.rehearsal.room.connection(client, False, self.rehearsal.now)
        new, code = self.rehearsal.new_client(), return_code(client)
        return self.rehearsal.send(new, "join", name=name, code=code)["ok"]

    def _open_tunnel(self, command, *_):
        assert self.admission, "a tunnel was opened to a room that asks for no key"
        tunnel = SimpleNamespace(command=command, address=None, is_quick=True, has_failed=False)
        tunnel.is_closing = tunnel.is_closed = False
        tunnel.close = lambda: setattr(tunnel, "is_closing", True)
        return tunnel


@pytest.fixture
def evening(monkeypatch):
    return Evening(monkeypatch)


def test_a_local_room_opens_nothing_and_says_when_nobody_has_come(evening):
    assert (evening.follow().url, evening.admission) == (f"{LOCAL}/ABCD", None)
    assert not evening.entrance.tunnel
    assert not evening.follow().nobody_came
    evening.now = 61
    assert evening.follow().nobody_came
    evening.network.visited = True
    assert not evening.follow().nobody_came


def test_the_key_is_asked_for_from_before_the_tunnel_opens_until_it_has_closed(evening):
    ann = evening.rehearsal.join("Ann")
    assert evening.tap("go_online").reach is Reach.CONNECTING
    assert evening.admission.lets_in(ann, "")
    link = evening.tunnel_says(address=FIRST).url
    assert link == f"{FIRST}/ABCD?key={evening.admission.key}"
    assert (evening.rehearsal.you(ann).menu.link, evening.admission.url) == (link, FIRST)
    assert evening.entrance.link_for_this_machine().startswith("http://127.0.0.1:8484/ABCD?key=")
    evening.tap("go_local")
    assert evening.admission
    assert evening.tunnel_says(is_closed=True).url == f"{LOCAL}/ABCD"
    assert (evening.admission, evening.rehearsal.view.public) == (None, False)


def test_play_waits_while_the_tunnel_is_down_and_a_new_address_gives_places_back(evening):
    _, bo = map(evening.rehearsal.join, ["Ann", "Bo"])
    evening.tap("start")
    evening.go_online()
    assert not evening.rehearsal.view.paused
    assert not evening.takes_the_place_of("Bo", bo)
    dropped = evening.tunnel_says(address=None, has_failed=True)
    assert (dropped.reach, dropped.url) == (
        Reach.DROPPED,
        f"{LOCAL}/ABCD?key={evening.admission.key}",
    )
    assert evening.rehearsal.view.paused
    evening.tunnel_says(address=SECOND)
    assert not evening.rehearsal.view.paused
    assert evening.takes_the_place_of("Bo", bo)


def test_a_tunnel_that_never_worked_does_not_stop_a_local_game(evening):
    evening.rehearsal.join("Ann")
    evening.tap("start")
    evening.tap("go_online")
    assert evening.tunnel_says(has_failed=True).reach is Reach.DROPPED
    assert not evening.rehearsal.view.paused


def test_after_a_restart_the_gateway_starts_shut_and_keeps_those_who_were_in(evening):
    _, bo = map(evening.rehearsal.join, ["Ann", "Bo"])
    evening.go_online()
    evening.tap("start")
    old_key = evening.admission.key
    evening.tap("new_link")
    evening.restart()
    assert old_key in evening.admission.former_keys
    assert evening.admission.lets_in(bo, old_key)
    assert not evening.admission.lets_in("f" * 32, old_key)
    assert evening.rehearsal.view.paused
    evening.tunnel_says(address=SECOND)
    assert not evening.rehearsal.view.paused
    assert evening.takes_the_place_of("Bo", bo)


def test_without_cloudflared_the_room_stays_local_until_it_is_installed(evening):
    evening.cloudflared = None
    assert evening.tap("go_online").needs_cloudflared
    assert (evening.follow().url, evening.admission) == (f"{LOCAL}/ABCD", None)
    assert ["needs cloudflared" in line for line in evening.said] == [True]
    evening.cloudflared, evening.now = "/bin/cloudflared", 3
    assert evening.follow().reach is Reach.CONNECTING
    assert evening.entrance.tunnel.command[-2:] == ["--url", "http://127.0.0.1:8484"]


def test_the_host_is_told_well_before_guest_200(evening):
    for number in range(169):
        evening.rehearsal.join(f"Guest {number}")
    assert not evening.go_online().is_nearly_full
    evening.rehearsal.join("One more")
    assert evening.follow().is_nearly_full
    evening.rehearsal.advance(1)
    assert "about 200 phones" in evening.rehearsal.view.notice.text


@pytest.mark.parametrize(("address", "has_moved"), [(FIRST, False), (SECOND, True)])
def test_a_restart_behind_another_proxy_gives_places_back(evening, address, has_moved):
    evening.rehearsal.join("Ann")
    bo = evening.rehearsal.join("Bo")
    evening.restart(public_url=FIRST)
    evening.restart(public_url=address)
    assert evening.takes_the_place_of("Bo", bo) == has_moved
