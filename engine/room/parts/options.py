"""The settings: those that the board was started with, and those in force."""

from dataclasses import replace
from typing import Any

from msgspec import Struct

from engine.protocol.view import Settings


class Options(Struct):
    launched_with: Settings
    settings: Settings
    demo: bool = False
    """Whether bots are playing to an empty room."""
    chose_language: bool = False
    changed_by: str | None = None
    """The guest who last changed a setting, unless that was done at the TV or by an owner."""

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def relaunch(self, launch: Settings) -> None:
        """Keeps what the host chose in the menu, unless the command line now says otherwise."""
        before = vars(self.launched_with)
        self.change(**{name: new for name, new in vars(launch).items() if new != before[name]})
        self.launched_with = launch

    def reset(self) -> None:
        self.settings, self.changed_by = self.launched_with, None

    def note_changed_by(self, guest: str | None) -> None:
        self.changed_by = guest

    def note_language_chosen(self) -> None:
        self.chose_language = True

    def set_demo(self, on: bool) -> None:
        self.demo = on
