"""What passes across the TV and is not saved: announcements and reactions."""

from collections.abc import Mapping

from msgspec import Struct

from engine.language.text import Text
from engine.protocol.picture import Reaction

REACTION_INTERVAL = 1.0
_REACTIONS_KEPT = 24


class Bulletin(Struct):
    notice: Text | str | None = None
    notice_number: int = 0
    reactions: tuple[Reaction, ...] = ()
    reacted_at: Mapping[str, float] = {}

    def announce(self, notice: Text | str) -> None:
        self.notice, self.notice_number = notice, self.notice_number + 1

    def may_react(self, guest: str, now: float) -> bool:
        return guest not in self.reacted_at or now - self.reacted_at[guest] >= REACTION_INTERVAL

    def react(self, guest: str, kind: str, now: float) -> None:
        number = self.reactions[-1].number + 1 if self.reactions else 1
        self.reactions = (*self.reactions, Reaction(number, kind, now))[-_REACTIONS_KEPT:]
        recent = {g: at for g, at in self.reacted_at.items() if now - at < REACTION_INTERVAL}
        self.reacted_at = {**recent, guest: now}
