"""The board as the TV's `TvBackend`: the bridge between the main thread and the room's."""

import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from display.server.entrance import JoinLink
from display.server.file_drops import FileDrops
from display.server.game_server import GameServer
from display.server.network.tunnel import cloudflared
from display.server.photos.photo import checked
from display.server.saving.files import cause_of
from display.tv.backend import Reach, Signage
from engine.language.text import Text, t
from engine.protocol.picture import Picture
from engine.protocol.view import Phase
from engine.room.room import Room
from engine.words.problem import ProblemError

PATIENCE_SECONDS = 2.0


class LiveBackend:
    def __init__(self, server: GameServer, stop: threading.Event) -> None:
        self.now = server.clock
        self.stopping = stop.is_set
        self.give_way = server.gil_yield.give_way
        self._server, self._runner = server, server.runner
        self._changed: Callable[[], None] = lambda: None
        self._drops = FileDrops(server, self.open_owner_page)
        self._picture = Picture()
        self._event_picture: str | None = None
        self._photo_data = lru_cache(maxsize=1)(self._read_photo)
        server.on_change = self._take_picture
        self._runner.post(lambda room, now: None).result()

    def picture(self) -> Picture:
        return self._picture

    def signage(self) -> Signage:
        network, words = self._server.network, self._picture.words
        warning = self._server.storage.warning
        if trouble := self._runner.trouble:
            warning = warning or t("owner.phones_cut_off", cause=trouble)
        link = self._server.entrance.link
        if link.reach is Reach.DROPPED:
            warning = warning or t("internet.dropped")
        elif link.is_nearly_full and self._picture.view.phase is Phase.LOBBY:
            warning = warning or t("internet.nearly_full", most=cloudflared.MOST_REQUESTS)
        scores, is_kiosk = self._server.belongings.high_scores, self._picture.view.kiosk
        return Signage(
            link.url,
            network.room,
            network.has_network,
            warning=words.render(warning) if warning else None,
            picture=self._photo_data(self._event_picture) if self._event_picture else None,
            photo=self._server.photos.for_tv,
            high_scores=scores.tables(self._picture.terms) if is_kiosk else {},
            record=scores.record,
            reach=link.reach,
            nobody_came=link.nobody_came,
            tunnel_help=tuple(map(words.render, _tunnel_help(link))),
        )

    def watch(self, changed: Callable[[], None]) -> None:
        self._changed = self._server.network.on_new_address = changed
        self._server.photos.on_loaded = changed
        self._server.watch_link(lambda link: changed())

    def operate(self, command: dict[str, object]) -> str | None:
        done = self._runner.post(lambda room, now: room.operate(command, now))
        try:
            refusal: str | None = done.result(PATIENCE_SECONDS)
        except TimeoutError:
            return self._picture.words.say("owner.not_answering")
        return refusal

    def next_address(self) -> None:
        self._server.network.next_address()
        self._runner.wake()
        self._changed()

    def load_puzzles(self, path: Path) -> None:
        self._drops.drop(path)

    def open_owner_page(self) -> None:
        threading.Thread(target=self._open_owner_page, daemon=True).start()

    def pin(self) -> str | None:
        return self._server.options.pin

    def strike(self, name: str | None) -> None:
        try:
            self._server.belongings.high_scores.strike(name)
        except OSError as error:
            notice = t("owner.disk_trouble", cause=cause_of(error))
            self._runner.post(lambda room, now: room.announce(notice))

    def _open_owner_page(self) -> None:
        link = self._server.keeping.owner_link(self._server.entrance.link_for_this_machine())
        if not webbrowser.open(link):
            self._runner.post(lambda room, now: room.announce(t("owner.no_browser")))

    def _read_photo(self, name: str) -> bytes | None:
        with suppress(OSError, ProblemError):
            if path := self._server.belongings.photo_path(name):
                return checked(path.read_bytes()).data
        return None

    def _take_picture(self, room: Room) -> None:
        self._event_picture = room.event.picture if room.event else None
        self._picture = room.picture()
        self._changed()


def _tunnel_help(link: JoinLink) -> list[Text]:
    if not link.needs_cloudflared:
        return []
    steps = cloudflared.how_to_get()
    return [t("internet.needs_cloudflared"), *steps, t("internet.opens_by_itself")]
