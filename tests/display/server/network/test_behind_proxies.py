"""Whole games in real browsers, through the recipes in docs/internet.md."""

import os
import shlex
import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from controller.session import Session
from display.server.network.broker.choice import free_port
from engine.errors import SetupError
from tests.support import needs, phones
from tests.support.boards import RunningBoard
from tests.support.brokers import eventually, is_listening
from tests.support.proxies import Proxy, recipe

NO_SOCKETS = "window.WebSocket = function () { throw new DOMException('', 'SecurityError') }"


@pytest.fixture(scope="module")
def chromium():
    with phones.browser() as running:
        yield running


class Party(ExitStack):
    def __init__(self, chromium, folder, monkeypatch):
        super().__init__()
        self._chromium, self._folder, self._monkeypatch = chromium, folder, monkeypatch
        self.referrers, self.phones = set(), []

    def proxy(self, program):
        proxy = self.enter_context(Proxy(program, self._folder))
        self._monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        return proxy

    def board(self, *arguments, **options):
        rules = self._folder / "house.toml"
        rules.write_text("wedges = [500, 500, 500, 500]\nrounds = 1")
        arguments += "--rules", rules, "--broker", "embedded"
        board = RunningBoard(*arguments, puzzles=[("Phrase", "GO ON")], **options)
        return self.enter_context(board)

    def phone(self, url, script=""):
        def prepare(context):
            context.add_init_script(script)
            context.on("request", lambda asked: self.referrers.add(asked.headers.get("referer")))

        options = {"ignore_https_errors": True, "reduced_motion": "reduce"}
        self.phones.append(phone := phones.Phone(self._chromium, url, prepare, **options))
        self.callback(phone.close)
        return phone

    def play(self, board, interrupt):
        """Ann has a WebSocket and Bo has none. The owner is on a terminal's link."""
        key = board.key
        ann, bo = self.phone(board.url), self.phone(board.url, NO_SOCKETS)
        ann.join("Ann")
        bo.join("Bo")
        assert [any("/http.js" in url for url in it.loaded()) for it in (ann, bo)] == [False, True]
        with Session.open(board.url) as owner:
            assert owner.ask("own", code=board.owner_code, prompt=None)["ok"]
            assert owner.ask("start", prompt=None)["ok"]
            owner.wait_until(lambda: owner.state["turn"])
            is_anns_turn = owner.state["turn"] == owner.state["players"][0]["id"]
            first, second = (ann, bo) if is_anns_turn else (bo, ann)
            first.spin()
            first.call("G")
            assert owner.ask("new_link", prompt=None)["ok"]
            interrupt(lambda: expect(ann.page.get_by_role("alert")).not_to_be_empty())
            first.spin()
            first.call("Z")
            second.page.reload()  # By the link that was replaced.
            second.solve("GO ON")
            second.sees("won")
            owner.wait_until(lambda: owner.state["phase"] == "over", 30)
            assert owner.state["called"] == ["G", "Z"]
        assert not [error for phone in self.phones for error in phone.errors]
        assert not [each for each in self.referrers if each and key in each]


@pytest.fixture
def party(chromium, tmp_path, monkeypatch):
    with Party(chromium, tmp_path, monkeypatch) as gathered:
        yield gathered


@pytest.mark.parametrize(("program", "path"), [("caddy", "/hall"), ("nginx", "")])
def test_a_game_outlasts_a_restart_of_a_proxy_that_serves_two_boards(party, program, path):
    proxy = party.proxy(program)
    ports = {"": proxy.board_port, "/hall": proxy.hall_port}
    board = party.board("--public-url", proxy.url + path, port=ports.pop(path))
    [(other_path, other_port)] = ports.items()
    with pytest.raises(SetupError, match="the board behind it does not"):  # Worth a line of log.
        Session.open(f"{proxy.url}{other_path}/ABCD?key={board.key}")
    other = party.board("--public-url", proxy.url + other_path, port=other_port)

    def restart(until_noticed):
        proxy.kill()
        until_noticed()
        proxy.start()

    party.play(board, restart)

    next_door = party.phone(proxy.url + other_path)
    next_door.page.get_by_label("Key").fill(board.key)
    next_door.page.get_by_role("button").tap()
    expect(next_door.page.get_by_text("That is not this game’s key")).to_be_visible()
    next_door.page.get_by_label("Key").fill(other.key.upper())
    next_door.page.get_by_role("button").tap()
    next_door.join("Ann")
    assert next_door.page.url == other.url
    assert board.key not in proxy.logs + board.stderr


def test_a_game_outlasts_a_drop_of_ssh_from_a_laptop_that_no_phone_can_reach(party, tmp_path):
    proxy, port = party.proxy("caddy"), free_port()
    steps = recipe("internet", "sh").replace("\\\n", "").replace("8484", str(proxy.board_port))
    steps = steps.replace("https://games.example.org", proxy.url)
    _, *arguments = shlex.split(steps.replace("ssh ", f"ssh -F {ssh_settings(tmp_path)} "))
    board = party.board(*arguments, port=port, inside=own_network())
    assert not is_listening(port)
    eventually(lambda: is_listening(proxy.board_port))

    def drop(until_noticed):
        next(each for each in board.children() if each.name() == "ssh").kill()
        proxy.kill()
        until_noticed()
        schemes = [board.next_link().partition(":")[0] for _ in range(3)]
        assert schemes == ["https", "http", "https"]  # The new link, the local one, and back.
        proxy.start()

    party.play(board, drop)
    assert "The tunnel is down" in board.stderr


def own_network():
    """Runs a command in a network with only its own loopback, and with a folder that sshd wants."""
    if sys.platform != "linux":
        pytest.skip("network namespaces are Linux's")
    unshare = [needs.program("unshare"), "--net", "--mount"]
    if subprocess.run([*unshare, "true"], capture_output=True).returncode:
        needs.missing("the right to make network namespaces")
    steps = f"{needs.program('ip')} link set lo up; mount -t tmpfs none /run; mkdir /run/sshd"
    return [*unshare, "sh", "-ec", f'{steps}; exec "$@"', "sh"]


def ssh_settings(folder):
    """The server is an sshd on the test's own network, joined to ssh by a pipe."""
    key = folder / "id"
    keygen = [needs.program("ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-f", key]
    subprocess.run(keygen, check=True)
    server, client, known = folder / "sshd_config", folder / "ssh_config", folder / "known_hosts"
    server.write_text(
        f"HostKey {key}\nAuthorizedKeysFile {key}.pub\nStrictModes no\nClientAliveInterval 3\n"
    )
    known.write_text(f"games.example.org {(folder / 'id.pub').read_text()}")
    sshd = f"nsenter --net=/proc/{os.getpid()}/ns/net {needs.program('sshd')} -i -f {server}"
    client.write_text(f"IdentityFile {key}\nUserKnownHostsFile {known}\nProxyCommand {sshd}\n")
    return client
