"""An event that the owner has prepared, as far as the room knows it."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from engine.rules.rules import Rules


class EventSetup(Struct, frozen=True, omit_defaults=True):
    """What the owner has chosen while the event was open. The rest is as usual."""

    settings: Mapping[str, Any] = {}
    """Fields of `Settings`. Its `packs` are those that are played beside the event's own."""
    team_names: tuple[str, ...] = ()
    house_rules: Rules | None = None


class SavedEvent(Struct, frozen=True):
    id: str
    """The same after a rename, and on another laptop."""
    name: str
    pack: str | None = None
    """The pack that holds its puzzles, while it has any."""
    picture: str | None = None
    """The name of the photo for the lobby and the finale."""
    setup: EventSetup = EventSetup()

    @property
    def title(self) -> str:
        return str(self.setup.settings.get("title", ""))
