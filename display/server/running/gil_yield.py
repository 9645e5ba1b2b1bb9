"""Lets a command through ahead of a frame.

The room and the TV share the interpreter's lock. The room lets go of it at each system call, a
dozen times a command, and would wait for a piece of the frame each time to get it back.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_WAIT = 0.004
"""A quarter of a frame, and only once each time that the room wakes."""


class GilYield:
    def __init__(self) -> None:
        self._room_is_idle = threading.Event()
        self._wanted = False

    @contextmanager
    def idle(self) -> Iterator[None]:
        """The room's thread sleeps inside this."""
        self._wanted = False
        self._room_is_idle.set()
        try:
            yield
        finally:
            self._room_is_idle.clear()
            self._wanted = True

    def give_way(self) -> None:
        """The TV's thread calls this between the pieces of a frame."""
        if self._wanted:
            self._wanted = False
            self._room_is_idle.wait(LONGEST_WAIT)
