"""The host's `settings` command."""

from collections.abc import Callable
from dataclasses import replace

from engine.errors import RefusedError
from engine.protocol.command import Command
from engine.protocol.view import Settings
from engine.room.pacing.floor import new_decision
from engine.room.party import Party
from engine.room.seating.arranging import arrange
from engine.room.seating.lobby import back_to_lobby
from engine.rules.rules import MOST_ROUNDS, MOST_SEATS

LONGEST_TURN = 3600

_ANNOUNCEMENTS: dict[str, Callable[[Settings], str]] = {
    "locked": lambda s: "The room is locked" if s.locked else "The room is open",
    "filter": lambda s: f"The word filter is {'on' if s.filter else 'off'}",
    "turn_seconds": lambda s: (
        f"Each decision now has {s.turn_seconds} seconds" if s.turn_seconds else "The timer is off"
    ),
}
"""The settings that may change in the middle of a game."""


def change_settings(party: Party, command: Command) -> None:
    old, new = party.settings, _read(party, command)
    changed = {name for name, value in vars(new).items() if value != getattr(old, name)}
    if changed - _ANNOUNCEMENTS.keys():
        if party.phase == "playing":
            raise RefusedError("not_now", "That can be changed between games.")
        back_to_lobby(party)
    party.core.settings = new
    party.changed()
    if "teams" in changed:
        arrange(party, rebalance=True)
    if "turn_seconds" in changed and party.game and party.decision and not party.decision.countdown:
        party.decision.limit = new_decision(party, party.game).limit
        party.decision.elapsed = 0.0
    if news := [say(new) for name, say in _ANNOUNCEMENTS.items() if name in changed]:
        party.announce(". ".join(news))


def _read(party: Party, command: Command) -> Settings:
    readers: dict[str, Callable[[str], object]] = {
        "rules": lambda name: command.choice(name, party.setup.rule_sets),
        "rounds": lambda name: command.number(name, 1, MOST_ROUNDS),
        "turn_seconds": lambda name: command.number(name, 0, LONGEST_TURN),
        "packs": lambda name: command.choices(name, party.packs),
        "teams": lambda name: command.number(name, 0, MOST_SEATS),
        "speed": command.flag,
        "filter": command.flag,
        "locked": command.flag,
    }
    asked = {name: read(name) for name, read in readers.items() if command.has(name)}
    settings: Settings = replace(party.settings, **asked)  # type: ignore[arg-type]
    if settings.teams == 1:
        raise RefusedError("bad_command", "Choose 2 to 4 teams, or 0 for none.")
    return settings
