"""Opening a saved event, and taking in the owner's changes to one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine.room.flow import deck, settings
from engine.room.flow.event_in_use import remember
from engine.room.flow.lobby import back_to_lobby
from engine.room.parts.state import RoomState
from engine.room.saved_event import EventSetup, SavedEvent
from engine.rules.rules import MOST_SEATS
from engine.rules.sets import EVERYONE
from engine.rules.traits import ROUNDS
from engine.words.puzzle import Puzzle

MOST_PLAYED_IN_ORDER = 20
"""Unless the owner says otherwise, a longer list is shuffled, for a game of the usual length."""

_AN_EVENTS_OWN = frozenset({"title", "packs", "categories", "in_order"})
"""What the command line gave for these was meant for other puzzles."""


def open_event(room: RoomState, event: SavedEvent | None) -> None:
    """Nothing of the last set-up stays but the lock. None opens no event."""
    back_to_lobby(room)
    options, launch = room.options, room.setup
    setup = event.setup if event else EventSetup()
    usual = {**vars(launch.settings), "title": "", "categories": (), "in_order": False}
    usual |= {"locked": room.settings.locked, "language": room.settings.language}
    if rules := setup.house_rules:
        options.add_house_rules(rules)
    asked = _still_possible(room, setup)
    if (language := options.keep_plain_language()) != room.settings.language:
        asked.setdefault("language", language)
    usual["packs"] = settings.usual_packs(room, asked.get("language", usual["language"]))
    if event and event.pack:
        is_short = len(room.library.packs[event.pack].puzzles) <= MOST_PLAYED_IN_ORDER
        asked.setdefault("in_order", is_short and "packs" not in asked)
        asked["packs"] = (event.pack, *asked.get("packs", ()))
    chosen = (launch.given - _AN_EVENTS_OWN) | (options.chosen & {"language"})
    if asked.get("in_order"):
        chosen -= {"rounds"}
    options.start_over(usual, chosen)
    options.note_event(event.id if event else None)
    for seat, name in enumerate((*setup.team_names, *[""] * MOST_SEATS)[:MOST_SEATS]):
        room.roster.name_team(seat, name)
    settings.choose(room, asked)
    settings.shorten_to_fit(room)


def _still_possible(room: RoomState, setup: EventSetup) -> dict[str, Any]:
    """This laptop may lack the rules, the language or the packs of the one that it came from."""
    asked = dict(setup.settings)
    if asked.get("rules") not in room.rule_sets:
        asked.pop("rules", None)
    if asked.get("language") not in room.setup.languages:
        asked.pop("language", None)
    if packs := tuple(name for name in asked.pop("packs", ()) if name in room.library.packs):
        asked["packs"] = packs
    return asked


def play_some(
    room: RoomState, event: SavedEvent | None, pack: str, puzzles: Sequence[Puzzle]
) -> None:
    """The next game has a round on each of these puzzles, as part of the event."""
    open_event(room, event) if event else back_to_lobby(room)
    room.library.add_pack(pack, puzzles, kept=True)
    room.options.note_event(event.id if event else room.options.event, pack if event else None)
    settings.choose(room, {"packs": (pack,), "categories": (), "in_order": True})
    order = room.next_rules.order
    if len(order) != len(puzzles) or any(ROUNDS[kind].is_written for kind in order):
        settings.choose(room, {"rules": EVERYONE.name})


def shelve(room: RoomState, event: SavedEvent, puzzles: Sequence[Puzzle]) -> None:
    """A new event, or a new name, picture or list for one. The room has its latest set-up."""
    old = room.library.events.get(event.id)
    room.library.shelve(replace(event, setup=old.setup) if old else event)
    if old and old.pack and event.pack:
        settings.rename_pack(room, old.pack, event.pack)
    if event.pack:
        _restock(room, event.pack, puzzles)
    elif old and old.pack:
        room.library.remove_pack(old.pack)
    is_open = room.options.event == event.id
    if old and old.title == old.name != event.name:
        _retitle(room, room.library.events[event.id], is_open)
    if old and is_open and bool(old.pack) != bool(event.pack) and not room.table.running:
        open_event(room, room.event)
    elif old and old.pack and not event.pack:
        settings.drop_what_has_gone(room)


def _restock(room: RoomState, pack: str, puzzles: Sequence[Puzzle]) -> None:
    is_chosen = pack in room.settings.packs
    if is_chosen and (old := room.library.packs.get(pack)):
        deck.correct(room, old.puzzles, puzzles)
    room.library.add_pack(pack, puzzles, kept=False)
    if is_chosen:
        chosen = room.options.chosen
        settings.refit(room)
        remember(room, chosen - room.options.chosen)


def _retitle(room: RoomState, event: SavedEvent, is_open: bool) -> None:
    """A title that was the event's name follows the name."""
    if is_open:
        settings.choose(room, {"title": event.name})
        remember(room, ["title"])
    else:
        setup = replace(event.setup, settings={**event.setup.settings, "title": event.name})
        room.library.shelve(replace(event, setup=setup))


def unshelve(room: RoomState, event: SavedEvent) -> None:
    """The owner has deleted it."""
    if room.event == event and not room.table.running:
        open_event(room, None)
    room.library.unshelve(event)
    if event.pack:
        room.library.remove_pack(event.pack)
    settings.drop_what_has_gone(room)
