"""A running board: the saved game, the network, the owner's service and the room's thread."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Self

from controller.link import MqttLink, Will
from controller.session import new_client_id
from display.server.entrance import Entrance, JoinLink
from display.server.keeping import Keeping
from display.server.network.services import Network
from display.server.options import BoardOptions
from display.server.owner.service import OwnerService
from display.server.photos.feed import PhotoFeed
from display.server.running.clock import WakingClock
from display.server.running.gil_yield import GilYield
from display.server.running.room_runner import RoomRunner
from engine.errors import SetupError
from engine.protocol.topics import Topics
from engine.room.room import Room

CONNECT_SECONDS = 10.0


class GameServer:
    """Entering starts the children and returns at once; `open` waits until phones can join."""

    def __init__(self, options: BoardOptions, tell: Callable[[str], None]) -> None:
        """`tell` takes a line for the host's terminal."""
        self.options, self.tell = options, tell
        self.keeping = Keeping(options, tell)
        self.setup, self.belongings = self.keeping.setup, self.keeping.belongings
        self.clock = WakingClock()
        self.gil_yield = GilYield()
        self.on_change: Callable[[Room], None] = lambda room: None

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            self.storage = cleanup.enter_context(self.keeping).storage
            thinker = ThreadPoolExecutor(1, "bots")
            cleanup.callback(thinker.shutdown, cancel_futures=True)
            # The children start first, so that opening the room overlaps their start.
            self.network = cleanup.enter_context(self._network())
            self.runner = RoomRunner(self._open_room, self.storage, self.clock, thinker)
            self.photos = PhotoFeed(self.belongings.photo_path, self.network.gateway.show_photo)
            cleanup.callback(self.photos.close)
            self.runner.on_change = self._follow
            internet = self.options.internet
            self.entrance = Entrance(internet, self.network, self.runner.wake, self.tell)
            cleanup.callback(self.entrance.close)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def open(self) -> None:
        self.network.wait_ready(self.entrance.first_admission(self.runner.room))
        self.tell(f"Using {self.network.broker_name}.")
        self.keeping.begin(self.runner, self.network.room, self.network.port)
        self.entrance.watchers.append(lambda link: self.keeping.note_link(link.url))
        self.runner.follow = self._before_saving
        self._connect()
        thread = threading.Thread(target=self.runner.run, name="room", daemon=True)
        thread.start()
        self._cleanup.callback(thread.join)
        self._cleanup.callback(self.runner.stop)
        self._serve_owner()

    def watch_link(self, watcher: Callable[[JoinLink], None]) -> None:
        """Calls `watcher` with the present link and each new one, on the room's thread."""

        def begin(room: Room, now: float) -> None:
            self.entrance.watchers.append(watcher)
            watcher(self.entrance.link)

        self.runner.post(begin)

    def close_party(self) -> None:
        self.keeping.note_quit()

    def _follow(self, room: Room) -> None:
        self.photos.follow(room)
        self.on_change(room)

    def _before_saving(self, room: Room) -> None:
        self.entrance.follow(room)
        self.keeping.follow(room)

    def _open_room(self) -> Room:
        internet = self.options.internet
        public = bool(internet.public_url or internet.tunnel)
        setup = replace(self.setup, public=public, tunnel=internet.tunnel)
        return self.keeping.open_room(setup, self.clock())

    def _serve_owner(self) -> None:
        service, gateway = OwnerService(self.belongings, self.runner.post), self.network.gateway
        worker = ThreadPoolExecutor(1, "owner")

        def answer(line: str) -> None:
            gateway.child.send_once(service.answer_line(line))

        def take(line: str) -> None:
            with suppress(RuntimeError):  # The board is closing.
                worker.submit(answer, line)

        gateway.on_owner_request = take
        self._cleanup.callback(self.belongings.downloads.close)
        self._cleanup.callback(worker.shutdown, cancel_futures=True)
        self._cleanup.callback(self.belongings.uploads.close)

    def _network(self) -> Network:
        options = self.options
        return Network(
            options.broker,
            options.bind,
            options.port,
            options.address,
            room=options.room,
            preferred_room=self.storage.label.room,
            # A proxy forwards to a port that was agreed on, and not to last time's.
            preferred_port=None if options.internet.public_url else self.storage.label.port,
            on_presence=lambda client, connected: self.runner.connection(client, connected),
            on_warning=self.tell,
            describe=self._describe,
        )

    def _connect(self) -> None:
        topics = Topics(self.network.room)
        will = Will(topics.online, b"false", retain=True)
        link = MqttLink(self.network.endpoint, new_client_id(), will, self.gil_yield.idle)
        self.runner.attach(link, topics)
        deadline = time.monotonic() + CONNECT_SECONDS
        while self.runner.trouble:
            if time.monotonic() > deadline:
                link.close()
                raise SetupError(self.runner.trouble)
            self.runner.step(0.1)

    def _describe(self) -> dict[str, object]:
        view = self.runner.room.view
        names = [player.name for player in view.players]
        return {"rules": view.settings.rules, "phase": view.phase, "players": names}
