import asyncio
import socket
import threading
from contextlib import suppress

import pytest

from display.server.network.broker.choice import Broker
from display.server.network.gateway import server as server_module
from display.server.network.gateway.page import Page
from display.server.network.gateway.server import Server
from engine.protocol.topics import Topics
from tests.support.brokers import Peer

FILES = {
    "index.html": "<!doctype html>" + "<p>Spin</p>" * 100,
    "screens/lobby.js": "export {}",
    "screens/noted.js": '/** One.\n * Two. */\n  go("ws://a/*");\n  // Three.\n'
    "  stop(/** @type {X} */ (x));\n",
    "page.css": "p {}",
    "notes.txt": "private",
}


class ThreadedGateway:
    """The gateway's server in this process, where a test moves its clock."""

    def __init__(self, broker):
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.reports = []
        self._server = Server("ABCD", broker, None, lambda *report: self.reports.append(report))
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._server.run(listener))
        self._thread = threading.Thread(target=self._run)
        self._thread.start()

    def admit(self, admission):
        async def change():
            self._server.admit(admission)

        asyncio.run_coroutine_threadsafe(change(), self._loop).result()

    def pass_seconds(self, seconds):
        async def tick():
            await asyncio.sleep(0.02)  # Lets it read what has been sent.
            self._server.tick()

        for _ in range(seconds):
            asyncio.run_coroutine_threadsafe(tick(), self._loop).result()

    def stop(self):
        self.pass_seconds(12)
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join()

    def _run(self):
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._finish())

    async def _finish(self):
        with suppress(asyncio.CancelledError):
            await self._task


@pytest.fixture(scope="module")
def upstream():
    broker = Broker("auto", print)
    broker.wait_ready()
    yield broker.endpoint
    broker.stop()


@pytest.fixture
def gateway(upstream, tmp_path, monkeypatch, caplog):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(server_module, "Page", lambda room: Page(room, tmp_path))
    monkeypatch.setattr(server_module, "TICK_SECONDS", 3600)
    gateway = ThreadedGateway(upstream)
    yield gateway
    gateway.stop()
    assert caplog.get_records("call") == [], "a guest wrote on the host's terminal"


@pytest.fixture
def board(upstream):
    """Hears the commands that reach the broker."""
    with Peer.at(upstream, Topics("ABCD").commands("+")) as board:
        yield board
