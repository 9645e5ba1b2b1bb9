"""The room that was saved, or a new one."""

import secrets
from dataclasses import replace

from display.server.saving.storage import Storage
from engine.room.room import Room
from engine.room.save import DamagedError
from engine.room.setup import Setup


def open_room(setup: Setup, storage: Storage, now: float) -> Room:
    """Any other exception is a fault in the board, and leaves the save as it is."""
    setup = replace(setup, boot=secrets.token_hex(4))
    try:
        return Room(setup, now, storage.parts)
    except DamagedError as error:
        storage.reject(f"is damaged ({error})")
        return Room(setup, now, storage.parts)
