"""Decides when the show is published: at once for a new beat, and otherwise at the crowd's pace."""

import math

from engine.protocol.show import Show
from engine.room.publisher import CROWD_INTERVAL, PUBLIC_CROWD_INTERVAL
from engine.room.room import Room
from engine.room.views.show import show_of


class ShowFeed:
    def __init__(self) -> None:
        self.due = -math.inf
        """When `take` next has work to do."""
        self._looked_at = -math.inf
        self._moment: object = None
        self._published: Show | None = None

    def note_change(self, room: Room) -> None:
        """Cheap, since it follows every command. The room's picture is not."""
        view = room.view
        moment = view.phase, view.puzzle, view.event, view.line
        interval = PUBLIC_CROWD_INTERVAL if view.public else CROWD_INTERVAL
        wait = interval if moment == self._moment else 0
        self.due = min(self.due, self._looked_at + wait)
        self._moment = moment

    def take(self, room: Room, now: float) -> Show | None:
        """The show, if it is due and differs from the last."""
        if now < self.due:
            return None
        self.due, self._looked_at = math.inf, now
        last, self._published = self._published, show_of(room.picture())
        return None if self._published == last else self._published
