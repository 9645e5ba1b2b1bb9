"""Remembers replies, so that a command that is sent again has no second effect."""

import hashlib
from collections.abc import Callable

from msgspec import Struct

from engine.language.catalogue import Catalogue
from engine.language.text import Text

REPLIES_PER_CLIENT = 256
MOST_CLIENTS = 400


class Reply(Struct, frozen=True, omit_defaults=True):
    number: int
    """Rises with each reply, so that their order survives a restart."""
    rev: int = 0
    player: str | None = None
    error: str | None = None
    message: Text | str = ""

    def to(self, command_id: str | int | None, words: Catalogue) -> dict[str, object]:
        if self.error:
            message = words.render(self.message)
            return {"id": command_id, "ok": False, "error": self.error, "message": message}
        return {"id": command_id, "ok": True, "rev": self.rev, "player": self.player}


def fingerprint(command_id: str) -> str:
    """An id may be kilobytes long; what is kept of it is not."""
    return hashlib.blake2b(command_id.encode("utf-8", "surrogatepass"), digest_size=8).hexdigest()


class Replies:
    def __init__(self, is_guest: Callable[[str], object]) -> None:
        self.count = 0
        self._unsaved: dict[tuple[str, str], Reply | None] = {}
        self._is_guest = is_guest
        self._by_client: dict[str, dict[str, Reply]] = {}

    def recall(self, client: str, key: str) -> Reply | None:
        return self._by_client.get(client, {}).get(key)

    def remember(self, client: str, key: str, reply: Reply) -> None:
        if client not in self._by_client and len(self._by_client) >= MOST_CLIENTS:
            self._forget(next(old for old in self._by_client if not self._is_guest(old)))
        replies = self._by_client.setdefault(client, {})
        if key in replies:
            return
        replies[key] = self._unsaved[client, key] = reply
        self.count = reply.number + 1
        if len(replies) > REPLIES_PER_CLIENT:
            oldest = next(iter(replies))
            del replies[oldest]
            self._unsaved[client, oldest] = None

    def restore(self, client: str, key: str, reply: Reply) -> None:
        self._by_client.setdefault(client, {})[key] = reply
        self.count = reply.number + 1

    def take_unsaved(self) -> dict[tuple[str, str], Reply | None]:
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved

    def forget_all(self) -> None:
        for client in list(self._by_client):
            self._forget(client)

    def _forget(self, client: str) -> None:
        for key in self._by_client.pop(client):
            self._unsaved[client, key] = None
