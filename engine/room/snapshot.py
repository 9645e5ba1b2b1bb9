"""A room as named parts of JSON, so that a move rewrites only the parts that it changed.

The parts are `core`; `game`, with its `rules` and `deck` apart; `guest/ID`; `reply/KEY/CLIENT`;
`pack/NAME` for a list dropped on the TV; and `played/PHRASE`, which outlives the room. The moments
still to be shown are not kept: a restart goes straight to where they lead.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from engine.game.state import Game
from engine.protocol.codec import decode, encode
from engine.room.guests import Guest
from engine.room.party import Core, Party
from engine.room.replies import Replies, Reply
from engine.words.puzzle import Puzzle

HISTORY = "played/"
_APART = ("rules", "deck")
"""Most of a game's bytes, and seldom changed."""

Changes = dict[str, bytes | None]
"""Parts to write, or with None to delete."""

T = TypeVar("T")


class Snapshot:
    def __init__(self, party: Party, replies: Replies) -> None:
        self._party, self._replies = party, replies
        self._game: Game | None = None
        self._core = b""

    def changes(self) -> Changes:
        """What has changed since the last call."""
        party, changes = self._party, Changes()
        if (core := encode(party.core)) != self._core:
            changes["core"] = self._core = core
        if party.game is not self._game:
            changes |= _game_changes(self._game, party.game)
            self._game = party.game
        for guest_id in party.guests.unsaved:
            changes[f"guest/{guest_id}"] = _encoded(party.guests.get(guest_id))
        for (client, key), reply in self._replies.unsaved.items():
            changes[f"reply/{key}/{client}"] = _encoded(reply)
        for phrase in party.newly_played:
            changes[HISTORY + phrase] = encode(party.played[phrase])
        for name in party.new_packs:
            changes[f"pack/{name}"] = encode(party.packs[name])
        party.new_packs.clear()
        party.guests.unsaved.clear()
        self._replies.unsaved.clear()
        party.newly_played.clear()
        return changes

    def restore(self, parts: Mapping[str, bytes]) -> None:
        """Raises `ValueError` or `LookupError` if the parts do not make a room."""
        party = self._party
        party.played = _section(parts, HISTORY, int)
        if "core" not in parts:
            return
        party.packs = {**_section(parts, "pack/", tuple[Puzzle, ...]), **party.packs}
        party.core = decode(Core, parts["core"])
        party.game = self._game = saved_game(parts) if "game" in parts else None
        for guest in sorted(_section(parts, "guest/", Guest).values(), key=lambda g: g.number):
            party.guests.put(guest)
            party.guests.mark(guest, guest.direct, party.now)
        replies = _section(parts, "reply/", Reply)
        for name in sorted(replies, key=lambda name: replies[name].number):
            key, client = name.split("/", 1)
            self._replies.remember(client, key, replies[name])
        self._replies.unsaved.clear()
        party.guests.unsaved.clear()
        _check(party)
        _apply_launch_settings(party)


def _game_changes(old: Game | None, new: Game | None) -> Changes:
    if new is None:
        return dict.fromkeys(("game", *_APART))
    fields = dict(vars(new))
    apart = {name: fields.pop(name) for name in _APART}
    changed = {name: value for name, value in apart.items() if value is not getattr(old, name, 0)}
    return {name: encode(value) for name, value in {"game": fields, **changed}.items()}


def saved_game(parts: Mapping[str, bytes]) -> Game:
    apart = {name: json.loads(parts[name]) for name in _APART}
    return decode(Game, encode({**json.loads(parts["game"]), **apart}))


def _encoded(value: object) -> bytes | None:
    return None if value is None else encode(value)


def _section(parts: Mapping[str, bytes], prefix: str, kind: type[T]) -> dict[str, T]:
    return {
        name.removeprefix(prefix): decode(kind, part)
        for name, part in parts.items()
        if name.startswith(prefix)
    }


def _check(party: Party) -> None:
    if party.game and len(party.game.contestants) != len(party.seats):
        raise ValueError("the seats do not match the game")
    if any(guest.seat not in (None, *party.seats) for guest in party.guests):
        raise ValueError("a guest has no seat")
    if any(up and not party.guests.get(up) for up in party.core.up):
        raise ValueError("a seat has no guest")


def _apply_launch_settings(party: Party) -> None:
    """Keeps what the host chose in the menu, unless the command line now says something else."""
    core, launch = party.core, party.setup.settings
    asked = {k: v for k, v in vars(launch).items() if v != getattr(core.launched_with, k)}
    settings = replace(core.settings, **asked)
    core.launched_with = launch
    core.settings = replace(
        settings,
        rules=settings.rules if settings.rules in party.setup.rule_sets else launch.rules,
        packs=tuple(pack for pack in settings.packs if pack in party.packs) or launch.packs,
    )
