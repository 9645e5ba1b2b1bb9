"""A public room's key, and its limits by address."""

from contextlib import ExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection
from unittest.mock import AsyncMock
from urllib.parse import urljoin

import pytest

from display.server.network.gateway import connection_limits, doorkeeper, relay
from display.server.network.gateway.admission import Admission
from engine.protocol.topics import Topics
from tests.support import wire
from tests.support.brokers import eventually
from tests.support.wire import RawGuest, connect, dial, read_to_end

KEY, NEW_KEY = "k7m2pq9xab", "zz34hjkmnp"
ANN, STRANGER = "a" * 32, "b" * 32
OPEN = Admission(KEY, clients=frozenset([ANN]), url="https://games.example/hall")
RENEWED = replace(OPEN, key=NEW_KEY, former_keys=(KEY,))
REFUSED = b"\x20\x02\x00\x05"


@pytest.fixture
def fetch(gateway, monkeypatch):
    """All on one connection, as a proxy would."""
    monkeypatch.setattr(doorkeeper, "slow_down", AsyncMock())
    gateway.admit(OPEN)
    with closing(HTTPConnection("127.0.0.1", gateway.port, timeout=30)) as connection:

        def request(path, method="GET", body=None, **headers):
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request(method, path, body, named)
            response = connection.getresponse()
            response.body = response.read()
            return response

        yield request


@pytest.mark.parametrize("query", ["", "?key=", "?key=k7m2pq9xac", "?key=%ff%00", "?key=<b>"])
def test_without_the_key_nothing_of_the_room_is_given_even_on_loopback(gateway, fetch, query):
    for method, path in [
        *(("GET", path) for path in ("/", "/ABCD", "/abcd", "/WXYZ", "/mqtt", "/other")),
        *(("POST", path) for path in ("/mqtt", "/mqtt/1234", "/owner")),
    ]:
        body = connect(ANN) if method == "POST" else None
        response = fetch(path + query, method, body, Authorization=f"Bearer {STRANGER}")
        assert response.status == 403
        assert b"ABCD" not in response.body + bytes(response.headers)
        assert b"<b>" not in response.body
    with RawGuest(gateway.port, key=query[5:]) as guest:
        assert guest.status == 403
    assert [word for word, _ in gateway.reports] == ["ready"]


def test_a_typed_key_leads_to_the_room_under_any_path(fetch):
    form = fetch("/", Accept_Language="de-AT,de;q=0.9").body.decode()
    assert 'name="key"' in form
    assert "Schlüssel" in form
    for typed in ["/?key=K7M2P+Q9XAB", f"/abcd/?key={KEY}"]:
        arrived = urljoin(OPEN.url + typed, fetch(typed).headers["Location"])
        assert arrived == f"{OPEN.url}/ABCD?key={KEY}"


def test_the_page_keeps_the_key_from_referrers_caches_and_scripts(fetch):
    headers = fetch(f"/ABCD?key={KEY}", X_Forwarded_Proto="https").headers
    assert headers["Referrer-Policy"] == "no-referrer"
    assert "private" in headers["Cache-Control"]
    assert headers["Set-Cookie"] == f"key-ABCD={KEY}; HttpOnly; SameSite=Lax; Secure"


def test_strangers_share_a_few_of_the_pages_files_and_guests_have_all(gateway, fetch):
    statuses = [fetch("/static/page.css").status for _ in range(doorkeeper.SPARE_FILES + 1)]
    assert statuses == [200] * doorkeeper.SPARE_FILES + [403]
    assert {fetch("/static/page.css", Cookie=f"key-ABCD={KEY}").status for _ in range(300)} == {200}


def test_a_new_link_keeps_those_who_are_in_and_nobody_else(gateway, fetch):
    with RawGuest(gateway.port, key=KEY) as ann, RawGuest(gateway.port, key=KEY) as onlooker:
        ann.join(client=ANN)
        onlooker.join()
        gateway.admit(RENEWED)
        assert onlooker.until_closed() == []
        assert ann.is_served()
    with RawGuest(gateway.port, key=KEY) as ann, RawGuest(gateway.port, key=KEY) as newcomer:
        assert ann.join(client=ANN).is_served()
        newcomer.send(connect(STRANGER) + wire.subscribe(Topics("ABCD").state))
        assert newcomer.until_closed() == [REFUSED]
    assert fetch(f"/mqtt?key={KEY}", "POST", connect(STRANGER)).status == 410
    assert b"replaced" in fetch(f"/ABCD?key={KEY}", Cookie=f"in-ABCD={STRANGER[:16]}").body
    page = fetch(f"/ABCD?key={KEY}", Cookie=f"in-ABCD={ANN[:16]}")
    assert page.status == 200
    assert NEW_KEY not in str(page.headers) + str(fetch("/", Cookie=f"in-ABCD={ANN[:16]}").headers)


def test_a_guest_who_was_removed_cannot_stay_on_by_the_old_link(gateway):
    gateway.admit(RENEWED)
    with RawGuest(gateway.port, key=KEY) as ann:
        ann.join(client=ANN)
        gateway.admit(replace(RENEWED, clients=frozenset()))
        assert ann.is_served()  # It has yet to hear why.
        gateway.pass_seconds(1)
        assert ann.until_closed() == []


def test_guessing_is_slowed_and_costs_nobody_with_the_key_their_way_in(gateway, fetch):
    school, home = "203.0.113.7", "203.0.113.8"
    statuses = [
        fetch(f"/?key={n}", X_Forwarded_For=f"10.0.0.{n}, {school}").status for n in range(30)
    ]
    assert (statuses, doorkeeper.slow_down.call_count) == ([403] * 20 + [429] * 10, 10)
    assert fetch(f"/ABCD?key={KEY}", X_Forwarded_For=school).status == 200
    assert fetch("/?key=wrong", X_Forwarded_For=home).status == 403
    assert doorkeeper.slow_down.call_count == 11
    gateway.pass_seconds(2)
    assert fetch("/?key=wrong", X_Forwarded_For=school).status == 403


def test_a_forwarded_address_counts_only_from_this_machine(gateway, fetch, monkeypatch):
    monkeypatch.setattr("display.server.network.gateway.server.is_from_this_machine", lambda _: 0)
    statuses = [fetch("/", X_Forwarded_For=f"10.0.0.{n}").status for n in range(21)]
    assert statuses[-1] == 429


def test_120_guests_behind_one_address_all_load_the_page_and_play(gateway, fetch, board):
    school = "203.0.113.7"
    with ExitStack() as stack:
        for _ in range(120):
            assert fetch(f"/ABCD?key={KEY}", X_Forwarded_For=school).status == 200
            guest = RawGuest(gateway.port, key=KEY, headers=[f"X-Forwarded-For: {school}"])
            stack.enter_context(guest).join()
            guest.send(wire.publish(Topics("ABCD").commands(guest.client)))
        assert len({board.next().topic for _ in range(120)}) == 120


def test_strangers_idle_connections_give_way_before_a_guests(gateway, fetch, monkeypatch):
    monkeypatch.setattr(connection_limits, "MOST_VISITORS", 5)
    with ExitStack() as stack:
        arriving = stack.enter_context(RawGuest(gateway.port, key=KEY))
        silent = [stack.enter_context(dial(gateway.port)) for _ in range(20)]
        read_to_end(silent[10])
        assert arriving.join().is_served()


def test_onlookers_give_way_to_a_guest_who_is_in(gateway, fetch, monkeypatch):
    monkeypatch.setattr(relay, "MOST_CLIENTS", 3)
    with ExitStack() as stack:
        *onlookers, ann = [stack.enter_context(RawGuest(gateway.port, key=KEY)) for _ in range(4)]
        for each in onlookers:
            each.join()
        assert ann.join(client=ANN).is_served()
        eventually(lambda: ("went", onlookers[-1].client) in gateway.reports)


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("https://games.example", 101),
        ("https://games.example:443", 101),
        ("https://games.example:8443", 403),
        ("http://games.example", 403),
        ("https://other.example", 403),
        ("null", 403),
    ],
)
def test_only_the_public_page_may_connect_whatever_host_the_proxy_sends(gateway, origin, status):
    gateway.admit(OPEN)
    with RawGuest(gateway.port, key=KEY, origin=origin) as guest:
        assert guest.status == status
