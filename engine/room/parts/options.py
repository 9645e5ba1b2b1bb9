"""The settings in force, and who chose them."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from msgspec import Struct

from engine.protocol.view import Settings
from engine.rules.rules import Rules


class Launch(Struct, frozen=True):
    """The command line that the board was last started with."""

    settings: Settings
    given: frozenset[str]
    event: str | None = None


class TrialGame(Struct, frozen=True):
    """What a rehearsal has changed, to be put back when it ends."""

    bots: tuple[str, ...]
    teams: int


class Options(Struct):
    settings: Settings
    owners_settings: Settings
    """The settings without what guests have changed."""
    chosen: frozenset[str] = frozenset()
    """The settings that someone has set. The game, its length and its packs follow the others."""
    launch: Launch | None = None
    """None once the party is over, so that the next command line counts in full."""
    house_rules: Mapping[str, Rules] = {}
    kiosk: bool = False
    demo: bool = False
    """Whether bots are playing to an empty room."""
    changed_by: str | None = None
    """The guest who last changed a setting, unless that was done at the TV or by an owner."""
    event: str | None = None
    """The id of the saved event that is open."""
    excerpt: str | None = None
    """The name of a pack that holds only some of that event's puzzles."""
    event_played: bool = False
    """Whether a real game has begun since that event was opened. A kiosk is never done with one."""
    plain_language: str | None = None
    """The room's language before any event was opened."""
    rehearsal: TrialGame | None = None

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def note_chosen(self, names: Collection[str], chosen: bool = True) -> None:
        self.chosen = self.chosen.union(names) if chosen else self.chosen.difference(names)

    def note_changed(self, old: Settings, by_guest: str | None) -> None:
        """After a change from `old`."""
        self.changed_by = by_guest
        if by_guest is None:
            changes = {
                name: v for name, v in vars(self.settings).items() if v != getattr(old, name)
            }
            self.owners_settings = replace(self.owners_settings, **changes)

    def start_over(self, settings: Mapping[str, Any], chosen: frozenset[str]) -> None:
        self.settings = self.owners_settings = Settings(**settings)
        self.chosen, self.changed_by = chosen, None

    def note_event(self, event: str | None, excerpt: str | None = None) -> None:
        if event is None:
            self.plain_language = None
        self.event, self.excerpt, self.event_played = event, excerpt, False

    def keep_plain_language(self) -> str:
        self.plain_language = self.plain_language or self.settings.language
        return self.plain_language

    def note_game_begun(self) -> None:
        self.event_played = self.event is not None and not self.kiosk

    def set_rehearsal(self, rehearsal: TrialGame | None) -> None:
        self.rehearsal = rehearsal

    def add_house_rules(self, rules: Rules) -> None:
        self.house_rules = {**self.house_rules, rules.name: rules}

    def drop_guests_changes(self) -> None:
        self.settings, self.changed_by = self.owners_settings, None

    def note_launch(self, launch: Launch, house_rules: Mapping[str, Rules], kiosk: bool) -> None:
        self.launch, self.house_rules, self.kiosk = launch, house_rules, kiosk

    def set_demo(self, on: bool) -> None:
        self.demo = on
