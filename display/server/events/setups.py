"""Writes what the owner chooses in the room to the event that is open."""

from collections.abc import Iterable, Mapping

from display.server.events.shelf import EventShelf
from display.server.saving.files import cause_of
from engine.language.text import t
from engine.room.room import Room
from engine.room.saved_event import SavedEvent
from engine.words.problem import ProblemError


class SetupKeeper:
    def __init__(self, shelf: EventShelf, as_stored: Iterable[SavedEvent] = ()) -> None:
        self._shelf = shelf
        self._kept: Mapping[str, SavedEvent] = {event.id: event for event in as_stored}

    def follow(self, room: Room) -> None:
        """Comes before a change is acknowledged. Only such a change waits for the disk."""
        before, self._kept = self._kept, room.events
        for event in room.events.values() if room.events is not before else ():
            folder = self._shelf.folder(event.id)
            try:
                if event.setup != (before.get(event.id) or folder.details()).setup:
                    folder.change(setup=event.setup)
            except (OSError, ProblemError) as error:
                room.announce(t("owner.disk_trouble", cause=cause_of(error)))
