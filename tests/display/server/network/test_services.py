"""Starting, restarting and stopping the real child processes."""

import errno
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from controller.link import Connected, Disconnected, Endpoint
from display.server.network.broker import choice
from display.server.network.gateway.listener import listen, ports_to_try
from engine.errors import SetupError
from engine.protocol.topics import Topics
from tests.support import needs, wire
from tests.support.brokers import BROKERS, Peer, eventually, gateway_of, is_listening, running
from tests.support.wire import RawGuest

CLIENT = "c" * 32
BOARD = """
import sys
from display.server.network.services import Network
try:
    with Network(sys.argv[1], "127.0.0.1", 0, None) as network:
        network.wait_ready()
        print(network.port, *{"aiohttp", "asyncio"} & set(sys.modules), flush=True)
        sys.stdin.read()
except KeyboardInterrupt:
    pass
"""


@contextmanager
def board_process(broker):
    """Yields a board, its port and its descendants."""
    needs.broker(broker)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", BOARD, broker], process_group=0, **pipes) as board:
        port, *heavy_imports = board.stdout.readline().split()
        assert heavy_imports == []
        yield board, int(port), psutil.Process(board.pid).children(recursive=True)


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


@pytest.fixture
def broken_mosquitto(tmp_path, monkeypatch):
    needs.program("mosquitto")
    config = tmp_path / "mosquitto.conf"
    config.write_text("no_such_setting true\n")
    monkeypatch.setattr(choice, "mosquitto_config", lambda: config)


def test_auto_prefers_mosquitto_and_gives_a_join_url():
    needs.program("mosquitto")
    with running("auto", address="tv.local", room="abcd") as network:
        assert network.broker_name == "Mosquitto"
        assert network.join_url == f"http://tv.local:{network.port}/ABCD"
        assert network.has_network
    assert not is_listening(network.port)
    assert not is_listening(network.endpoint.port)
    assert network.warnings == []


def test_auto_without_mosquitto_uses_the_embedded_broker(monkeypatch):
    monkeypatch.setattr(choice, "find_mosquitto", lambda: None)
    with running("auto") as network, RawGuest(network.port) as guest:
        assert re.fullmatch("the embedded broker.*not installed", network.broker_name)
        assert guest.join().is_served()


def test_auto_falls_back_when_mosquitto_fails_and_says_why(broken_mosquitto):
    with running("auto") as network, RawGuest(network.port) as guest:
        assert re.fullmatch("the embedded broker.*failed to start.*Error.*", network.broker_name)
        assert guest.join().is_served()


def test_mosquitto_by_name_does_not_fall_back(broken_mosquitto):
    with pytest.raises(SetupError, match="Mosquitto failed to start"), running("mosquitto"):
        pass


@pytest.mark.parametrize("broker", BROKERS)
def test_the_broker_lets_in_only_the_login_of_this_run_and_keeps_it_from_other_accounts(broker):
    with running(broker) as network:
        own = network.endpoint
        guess = wire.text(own.user) + wire.text("guess")
        will = wire.text("last") + wire.text("words")
        with Peer.at(own, "#") as board:
            for flags, tail in [(0x02, b""), (0xC2, guess), (0x06, will)]:
                with wire.dial(own.port) as other:
                    other.sendall(wire.connect("other", flags, tail=tail))
                    assert wire.read_to_end(other) == b"\x20\x02\x00\x05"
            board.publish("first", b"")
            assert board.next().topic == "first"
        for child in (network.broker.child, network.gateway.child):
            for each in [process := psutil.Process(child.pid), *process.children()]:
                assert own.password not in str([each.cmdline(), each.environ()])


def test_an_unknown_broker_is_refused():
    with pytest.raises(SetupError, match="--broker takes"), running("rabbit"):
        pass


def test_the_config_file_works_by_hand(tmp_path):
    port = choice.free_port()
    config = tmp_path / "mosquitto.conf"
    config.write_text(choice.mosquitto_config().read_text().replace("1883", str(port)))
    with subprocess.Popen([needs.program("mosquitto"), "-c", config]) as mosquitto:
        try:
            Peer.at(Endpoint("mqtt", "127.0.0.1", port)).link.close()
            listeners = psutil.Process(mosquitto.pid).net_connections()
            assert {each.laddr.ip for each in listeners} == {"127.0.0.1"}
        finally:
            mosquitto.kill()


def test_a_busy_port_is_named_and_leaves_no_children(busy_port):
    before = set(psutil.Process().children())
    with pytest.raises(SetupError, match=f"{busy_port} is in use"), running("auto", busy_port):
        pass
    assert set(psutil.Process().children()) <= before


def test_without_a_required_port_the_saved_one_comes_first_then_the_usual_ones():
    assert ports_to_try(None, 9000)[:3] == [9000, 8484, 8485]
    assert ports_to_try(1234, 9000) == [1234]


def test_a_busy_port_that_was_only_preferred_gives_way(busy_port):
    with listen("127.0.0.1", [busy_port, 0]) as listener:
        assert listener.getsockname()[1] != busy_port


def test_an_address_that_the_machine_does_not_have_is_blamed_on_bind(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(SetupError, match=r"'127\.0\.0\.1'.*--bind"):
        listen("127.0.0.1", [0])


@pytest.mark.parametrize(
    ("broker", "victim"),
    [("embedded", "gateway"), ("embedded", "broker"), *(("mosquitto", v) for v in ("broker", ""))],
    ids=["gateway", "embedded", "mosquitto_child", "mosquitto"],
)
def test_a_killed_child_is_restarted_on_its_port(broker, victim):
    with running(broker) as network:
        commands = Topics(network.room).commands(CLIENT)
        with Peer.at(gateway_of(network), client=CLIENT) as guest:
            for _ in range(2):
                child = psutil.Process(getattr(network, victim or "broker").child.pid)
                (child if victim else child.children()[0]).kill()
                guest.next(Disconnected)
                guest.next(Connected)
            with Peer.at(network.endpoint, commands) as room:
                guest.publish(commands, b"still here")
                assert room.next().payload == b"still here"
            eventually(lambda: len(network.presence) >= 5)
            assert network.presence[:2] == [(CLIENT, True), (CLIENT, False)]
            assert network.presence[-1] == (CLIENT, True)
        assert network.warnings.count(f"The {victim or 'broker'} stopped, and was restarted.") == 2


def test_a_gateway_whose_port_was_taken_says_so_and_keeps_trying():
    with running("auto") as network:
        with network.gateway.child._lock:  # Holds back the restart.
            psutil.Process(network.gateway.child.pid).kill()
            eventually(lambda: not is_listening(network.port))
            thief = socket.create_server(("127.0.0.1", network.port))
        with thief:
            eventually(lambda: any("is in use" in warning for warning in network.warnings))
        Peer.at(gateway_of(network)).link.close()


@pytest.mark.skipif(os.name == "nt", reason="process groups are POSIX")
@pytest.mark.parametrize("broker", BROKERS)
class TestEndOfTheBoard:
    def test_no_child_outlives_a_killed_board_and_its_port_is_free_at_once(self, broker):
        with board_process(broker) as (board, port, children), RawGuest(port) as guest:
            guest.join()
            assert len(children) >= 2
            board.kill()
            with running(broker, port) as again:
                assert again.port == port
            eventually(lambda: all(map(is_gone, children)))

    def test_ctrl_c_ends_everything_quietly(self, broker):
        with board_process(broker) as (board, _, children):
            os.killpg(board.pid, signal.SIGINT)
            assert board.communicate() == (b"", b"")
            assert all(map(is_gone, children))
