"""The ways in which a real connection fails, and what the link says of each."""

import socket

import pytest

from controller import link as link_module
from controller.link import Connected, Disconnected, Endpoint, MqttLink
from display.server.network.broker.choice import free_port
from tests.support.brokers import Peer, login_settings, mosquitto_by_hand, tls_settings


def outcome(url):
    with Peer(MqttLink(Endpoint.parse(url), "someone")) as peer:
        return peer.next(Connected | Disconnected)


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venue")
    settings = tls_settings(folder) + login_settings(folder, "tv", "hunter2")
    with mosquitto_by_hand(folder, settings) as port:
        yield port, str(folder / "certificate.pem")


@pytest.fixture
def trusted_port(venue, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", venue[1])
    return venue[0]


def test_a_link_reports_an_absent_broker_once_and_connects_when_it_comes(tmp_path):
    port = free_port()
    with Peer(MqttLink(Endpoint("mqtt", "127.0.0.1", port), "early")) as peer:
        assert f"cannot reach mqtt://127.0.0.1:{port}" in peer.next(Disconnected).reason
        assert peer.link.poll(0.3) == []
        with mosquitto_by_hand(tmp_path, "allow_anonymous true", port):
            peer.next(Connected)


def test_a_server_that_says_nothing_is_given_up_on(monkeypatch):
    monkeypatch.setattr(link_module, "DIAL_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert "does not answer" in outcome(f"mqtt://127.0.0.1:{mute.getsockname()[1]}").reason


def test_a_stalled_handshake_does_not_hold_up_a_poll():
    with socket.create_server(("127.0.0.1", 0)) as mute:
        link = MqttLink(Endpoint("ws", *mute.getsockname()), "someone")
        assert link.poll(0.05) == []
        link.close()


def test_messages_flow_over_verified_tls_with_a_login(trusted_port):
    with Peer.at(Endpoint.parse(f"mqtts://tv:hunter2@127.0.0.1:{trusted_port}"), "t") as peer:
        payloads = [b"x" * size for size in (1, 40_000, 2, 3)]
        for payload in payloads:
            peer.publish("t", payload)
        assert [peer.next().payload for _ in payloads] == payloads


def test_a_wrong_password_is_named_as_the_cause(trusted_port):
    reason = outcome(f"mqtts://tv:swordfish@127.0.0.1:{trusted_port}").reason
    assert "refused the login" in reason
    assert "swordfish" not in reason


def test_an_unknown_certificate_is_not_trusted(venue):
    assert "is not trusted" in outcome(f"mqtts://tv:hunter2@127.0.0.1:{venue[0]}").reason


def test_a_certificate_for_another_name_is_not_trusted(trusted_port):
    assert "mismatch" in outcome(f"mqtts://tv:hunter2@localhost:{trusted_port}").reason
