"""Which saved event is open, and what it remembers.

An event is open only while the chosen puzzles are its own. That keeps its title and picture from
showing at any other party, however the puzzles come to be changed.
"""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from engine.room.parts.state import RoomState
from engine.room.saved_event import EventSetup, SavedEvent


def follow_packs(room: RoomState, keeps_title: bool = False) -> None:
    """Choosing an event's pack brings its title and picture. A game keeps those it began with."""
    if room.event and _is_chosen(room, room.event):
        return
    was_open, events = room.options.event is not None, room.library.events.values()
    event = next((each for each in events if each.pack in room.settings.packs), None)
    # A list from before there were events takes the set-up that it was being played with.
    is_old_list = bool(event and event.setup == EventSetup() and not was_open)
    if room.table.game and not is_old_list:
        return
    room.options.note_event(event.id if event else None)
    title = event.title if event else ""
    if (title or was_open) and not keeps_title:
        room.options.change(title=title)
    if is_old_list:
        remember(room, room.options.chosen, team_names=True)


def _is_chosen(room: RoomState, event: SavedEvent) -> bool:
    packs = set(room.settings.packs)
    if event.pack in packs or room.options.excerpt in packs:
        return True
    return event.pack is None and packs <= set(room.setup.bundled)


def remember(room: RoomState, names: Collection[str] = (), team_names: bool = False) -> None:
    """The open event takes these settings as they now are."""
    event, options = room.event, room.options
    if event is None or not _is_chosen(room, event):
        return
    settings: dict[str, Any] = {**event.setup.settings}
    settings |= {name: getattr(room.settings, name) for name in names if name != "locked"}
    if "packs" in names:
        others = (name for name in room.settings.packs if name not in (event.pack, options.excerpt))
        settings["packs"] = tuple(others)
    if "rounds" in names and "rounds" not in options.chosen:
        settings.pop("rounds", None)  # The length follows the puzzles again.
    setup = replace(event.setup, settings=settings)
    if "rules" in names:
        setup = replace(setup, house_rules=options.house_rules.get(room.settings.rules))
    if team_names and any(room.roster.team_names):
        setup = replace(setup, team_names=room.roster.team_names)
    room.library.shelve(replace(event, setup=setup))
