"""All of the owner's events. Boards can share them, so nothing is remembered between calls."""

import secrets
import shutil
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from display.server.events.details import EVENT_ID, LONGEST_NAME, EventDetails
from display.server.events.folder import DETAILS, EventFolder, list_text
from display.server.saving.files import sync_folder
from engine.errors import RefusedError
from engine.language.text import t
from engine.room.saved_event import EventSetup, SavedEvent
from engine.words.problem import ProblemError
from engine.words.puzzle import Puzzle, tidy
from puzzles.rows import ListRow

_ABANDONED_AFTER = 3600
"""Seconds. Until then, another board may still be filling a folder that has no details."""


class EventShelf:
    def __init__(self, data_dir: Path, other_packs: Collection[str] = ()) -> None:
        self._folder = data_dir / "events"
        self._other_packs = {name.casefold() for name in other_packs}

    def folder(self, event_id: str) -> EventFolder:
        """Where the event is, or would be. Only an id leads anywhere."""
        if not EVENT_ID.fullmatch(event_id):
            raise RefusedError("gone", t("owner.event_gone"))
        return EventFolder(self._folder / event_id)

    def get(self, event_id: str, deleted: bool = False) -> EventFolder:
        event = self.folder(event_id)
        if event.exists and event.is_deleted == deleted:
            return event
        raise RefusedError("gone", t("owner.event_gone"))

    def all(self, deleted: bool = False) -> list[EventFolder]:
        """The one that was changed last comes first."""
        found = (each for each in self._folders() if each.exists and each.is_deleted == deleted)
        return sorted(found, key=lambda event: -event.changed_at)

    def names(self) -> dict[str, str]:
        """By id, of those that can be read."""
        names = {}
        for event in self.all():
            with suppress(ProblemError, OSError):
                names[event.id] = event.details().name
        return names

    def named(self, name: str) -> EventFolder | None:
        wanted = tidy(name).casefold()
        ids = (each for each, its_name in self.names().items() if its_name.casefold() == wanted)
        return next(map(self.folder, ids), None)

    def for_the_room(self, event: EventFolder) -> tuple[SavedEvent, tuple[Puzzle, ...]]:
        details, puzzles = event.details(), event.read().puzzles
        pack = self.pack_name(details.name) if puzzles else None
        return SavedEvent(event.id, details.name, pack, details.picture, details.setup), puzzles

    def pack_name(self, name: str) -> str:
        """A bundled pack keeps the name that it shares."""
        return f"{name} *" if name.casefold() in self._other_packs else name

    def photo_path(self, name: str) -> Path | None:
        """A photo is named by its content, so any event's copy will do."""
        return next(filter(None, (event.photo_path(name) for event in self._folders())), None)

    def create(
        self, name: str, language: str, rows: Sequence[ListRow] = (), closing: Sequence[str] = ()
    ) -> EventFolder:
        """Its name is its title, and `language` is the room's."""
        name, event = self._checked(name), self.folder(secrets.token_hex(8))
        setup = EventSetup({"title": name, "language": language})
        event.begin(EventDetails(event.id, name, None, setup), list_text(rows, closing))
        return event

    def rename(self, event: EventFolder, name: str) -> None:
        event.change(name=self._checked(name, event.id))

    def bring_back(self, event: EventFolder) -> None:
        event.change(name=self.free_name(event.details().name))
        event.set_deleted(False)

    def forget(self, event: EventFolder) -> None:
        (event.path / DETAILS).unlink(missing_ok=True)  # First, so that no part of it is an event.
        shutil.rmtree(event.path)
        sync_folder(self._folder)

    def free_name(self, wanted: str) -> str:
        """The wanted name, cut to length, and numbered if an event has it."""
        wanted, number = tidy(wanted), 1
        name, taken = wanted[:LONGEST_NAME].strip(), set(map(str.casefold, self.names().values()))
        while name.casefold() in taken:
            number += 1
            name = f"{wanted[: LONGEST_NAME - len(str(number)) - 1].strip()} {number}"
        return name

    def tidy_up(self) -> None:
        """After a kill, or after folders from two laptops have been put together."""
        for event in self._folders():
            event.remove_drafts()
            with suppress(OSError):
                if not event.exists and time.time() - event.changed_at > _ABANDONED_AFTER:
                    self.forget(event)
        seen = set()
        for event_id, name in reversed(self.names().items()):
            with suppress(OSError):
                if name.casefold() in seen:
                    self.folder(event_id).change(name=self.free_name(name))
            seen.add(name.casefold())

    def _checked(self, name: str, event_id: str | None = None) -> str:
        name = tidy(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise RefusedError("bad_name", t("owner.bad_name", most=LONGEST_NAME))
        if (holder := self.named(name)) and holder.id != event_id:
            raise RefusedError("name_taken", t("owner.name_taken", name=name))
        return name

    def _folders(self) -> list[EventFolder]:
        return [EventFolder(p) for p in self._folder.glob("*") if EVENT_ID.fullmatch(p.name)]
