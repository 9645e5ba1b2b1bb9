"""Decides when the public state is published, by what has changed in it."""

import math

from msgspec import Struct
from msgspec.structs import replace

from engine.protocol.view import View
from engine.room.parts.state import RoomState
from engine.room.views import public
from engine.room.views.crowd import CrowdView, crowd_view

CROWD_INTERVAL = 0.27
"""Changes that concern only the crowd share one state this often: no second then holds five."""
PUBLIC_CROWD_INTERVAL = 0.55
"""In a public room each state goes up the laptop's own line once for each guest."""


class Publisher(Struct):
    """Its fields are only ever replaced, so a shallow copy is a checkpoint."""

    view: View
    """The latest state."""
    unsent: tuple[View, ...] = ()
    passes: int = 0
    """Rises each time that the crowd is looked at, whether or not a state comes of it."""
    _urgent: View = View()
    """The fields that are published as soon as they change, as they are now."""
    _published: View | None = None
    _crowd: CrowdView | None = None
    _crowd_may_differ: bool = False
    _is_promised: bool = False
    _published_at: float = -math.inf

    @property
    def is_urgent(self) -> bool:
        return self._urgent is not self._published and self._urgent != self._published

    @property
    def due(self) -> float:
        if self.is_urgent:
            return -math.inf
        interval = PUBLIC_CROWD_INTERVAL if self.view.public else CROWD_INTERVAL
        return self._published_at + interval if self._crowd_may_differ else math.inf

    def promise_rev(self) -> int:
        """The first state that will reflect the room as it was last looked at."""
        self._is_promised = self.due < math.inf
        return self.view.rev + self._is_promised

    def look_at(self, room: RoomState, before: RoomState | None = None) -> None:
        """`before` is the room as it was last looked at."""
        if before is None or not room.differs_only_in_sheets(before):
            self._urgent = public.view(room)
        if before is None or not replace(room, bulletin=before.bulletin).is_same_as(before):
            self._crowd_may_differ = True

    def note_crowd_changed(self) -> None:
        self._crowd_may_differ = True

    def publish(self, room: RoomState) -> None:
        """The room as it was last looked at, unless nothing that guests see has changed."""
        crowd = crowd_view(room, self._urgent.players)
        if self.is_urgent or self._is_promised or crowd != self._crowd:
            timer = public.timer(room, room.now)
            self.view = replace(self._urgent, rev=self.view.rev + 1, timer=timer, **crowd._asdict())
            self.unsent += (self.view,)
        self._published_at, self.passes = room.now, self.passes + 1
        self._published, self._crowd = self._urgent, crowd
        self._crowd_may_differ = self._is_promised = False

    def take(self) -> tuple[View, ...]:
        states, self.unsent = self.unsent, ()
        return states

    def refresh(self) -> None:
        self._published = None

    def renew_timer(self) -> None:
        """Has a state published at the crowd's pace, since the retained one's timer has aged."""
        if self.view.timer:
            self._crowd_may_differ = self._is_promised = True
