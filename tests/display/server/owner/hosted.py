"""A real board in this process, with the test where the TV's window would be."""

import queue
import threading
from contextlib import ExitStack
from unittest.mock import patch

from display.cli.main import app
from display.server.game_server import GameServer
from display.server.live_backend import LiveBackend


class Hosted(ExitStack):
    def __init__(self, folder, *arguments):
        super().__init__()
        line = ["--bind", "127.0.0.1", "--port", "0", "--data-dir", str(folder), *arguments]
        with patch("display.cli.play.run_board") as run_board:
            app(line, standalone_mode=False)
        self.said = []
        self.server = self.enter_context(GameServer(run_board.call_args.args[0], self.said.append))
        self.server.open()
        self.tv = LiveBackend(self.server, threading.Event())
        self.url = self.server.network.join_url

    def owners_link(self):
        """What the key on the laptop opens in its browser."""
        opened = queue.SimpleQueue()
        with patch("webbrowser.open", lambda link: opened.put(link) or True):
            self.tv.open_owner_page()
            return opened.get(timeout=20)
