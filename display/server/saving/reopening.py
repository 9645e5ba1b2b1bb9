"""The room that was saved, or a new one. No game is discarded before it is recorded."""

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from display.server.saving.archive import Archive, DatedPart
from display.server.saving.label import copies_of_saves
from display.server.saving.storage import Storage
from engine.protocol.result import RESULTS
from engine.room.room import Room
from engine.room.save import DamagedError
from engine.room.setup import Setup


def open_room(setup: Setup, storage: Storage, now: float, *, fresh: bool = False) -> Room:
    """Nothing is written until the room is drained, so a start that fails changes nothing."""
    setup = replace(setup, boot=secrets.token_hex(4))
    try:
        room = Room(setup, now, storage.parts)
        if fresh or storage.is_over:
            storage.backdate_results()
            if fresh:
                room.start_afresh()
            else:
                room.start_new_party(storage.is_from_another_day)
        room.picture()  # Some damage shows only here.
    except Exception as error:
        # With a sound save, this is a fault in the board, and the save stays as it is.
        if not isinstance(error, DamagedError) and not fresh:
            if storage.is_verified:
                raise
            Room(setup, now)  # If no room can be opened, the save is not to blame.
        storage.reject(f"is damaged ({error})")
        room = Room(setup, now, storage.parts)
    return room


def record_abandoned_games(setup: Setup, storage: Storage, today: float) -> None:
    """Files the unfinished games of the folder's other rooms, which may never be opened again.

    Their saves stay untouched. A mark beside each stops a deleted result from coming back.
    """
    folder = storage.path.parent
    for path, label, parts in copies_of_saves(folder, but=storage.path):
        mark, stamp = Path(f"{path}-recorded"), str(label.saved_at)
        with suppress(Exception):  # Its own board will say what is wrong with it.
            if not label.is_over(today) or (mark.exists() and mark.read_text() == stamp):
                continue
            room = Room(setup, 0, parts)
            room.close_party()
            changes = (parts | room.drain().changes).items()
            Archive(folder).file(
                {n: DatedPart(p, label.saved_at) for n, p in changes if p and n.startswith(RESULTS)}
            )
            mark.write_text(stamp)
