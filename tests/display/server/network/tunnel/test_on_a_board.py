"""A real board with a tunnel as its child. No test here reaches a tunnel service."""

import os
import shlex
import sys
from urllib.parse import urlsplit

import psutil
import pytest

from controller.discovery import find_boards
from controller.session import Session
from display.server.network.broker.choice import free_port
from engine.errors import SetupError
from engine.room.flow.returning import return_code
from tests.display.server.network.test_services import is_gone
from tests.display.server.network.tunnel import stand_in
from tests.support.boards import RunningBoard, wait_for
from tests.support.wire import RawGuest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


def child_of(board, mark):
    return board.running(mark)[0]


def test_a_quick_tunnel_outlives_the_gateway_is_restarted_and_goes_with_the_board(tmp_path):
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, stand_in.__file__])} "$@"\n')
    program.chmod(0o700)
    edge = free_port()
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "STAND_IN_PORT": str(edge)}
    with RunningBoard("--tunnel", "--broker", "embedded", env=env) as board:
        tunnel = child_of(board, "stand_in.py")
        address = f"https://stand-in-{tunnel.pid}.trycloudflare.com"
        assert board.url == f"{address}/{board.room}?key={board.key}"
        assert board.url not in [found.url for found in find_boards(["127.0.0.1"], 0.3)]
        with RawGuest(edge, key=board.key, origin=address, host=urlsplit(address).netloc) as page:
            assert page.join().is_served()

        through = f"http://127.0.0.1:{edge}/{board.room}"
        with Session.open(f"{through}?key={board.key}") as ann:
            player = ann.ask("join", name="Ann")["player"]
            ann.wait_until(lambda: ann.state.get("public"))
            assert ann.state["host"] is None
            child_of(board, "network.gateway").kill()
            ann.wait_until(lambda: not ann.online)
            assert ann.ask("join", timeout=30)["player"] == player
            assert tunnel.is_running()
            with pytest.raises(SetupError, match="needs the whole of its latest link"):
                Session.open(through)

        tunnel.kill()
        assert board.next_link().startswith(f"http://127.0.0.1:{board.port}/")
        assert board.next_link().startswith("https://stand-in-")
        assert not board.url.startswith(address)
        with Session.open(f"{through}?key={board.key}") as again:
            code = return_code(ann.client_id)
            assert again.ask("join", name="Ann", code=code)["player"] == player
        assert board.key not in board.stderr

        children = board.children()
        board.kill()
        wait_for(lambda: all(map(is_gone, children)))


def test_another_tunnel_is_tapped_off_and_on_and_a_new_link_outlasts_a_restart():
    command = "sh -c 'echo see http://localhost; echo https://t.example/{port} >&2; sleep 600; :'"
    port = free_port()
    with RunningBoard("--tunnel-command", command, "--broker", "embedded", port=port) as board:
        assert board.url == f"https://t.example/{port}/{board.room}?key={board.key}"
        old_link = board.direct_url
        with Session.open(old_link) as owner, Session.open(old_link) as bo:
            assert owner.ask("own", code=board.owner_code, name="Ann")["ok"]
            player = bo.ask("join", name="Bo")["player"]

            sleeper = wait_for(
                lambda: [each for each in board.children() if each.name() == "sleep"]
            )
            assert owner.ask("go_local")["ok"]
            assert board.next_link() == f"http://127.0.0.1:{port}/{board.room}"
            wait_for(lambda: is_gone(sleeper[0]))
            assert owner.ask("go_online")["ok"]
            assert board.next_link().startswith("https://t.example/")

            assert owner.ask("new_link")["ok"]
            new_link = board.next_link()
            assert board.direct_url != old_link
        board.kill()
        assert board.start().url == new_link
        with Session.open(old_link, bo.client_id) as bo, Session.open(old_link) as newcomer:
            assert bo.ask("join")["player"] == player
            with pytest.raises(SetupError, match="Ask the host for the new one"):
                newcomer.ask("join", name="Cy", timeout=1)

        program = child_of(board, "sleep 600")
        psutil.Process(program.ppid()).kill()
        wait_for(lambda: is_gone(program))
