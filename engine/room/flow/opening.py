"""A new room, what the command line changes in a saved one, and what outlasts a party."""

from collections.abc import Mapping
from dataclasses import replace as changed

from msgspec.structs import replace

from engine.room.flow import settings
from engine.room.flow.lobby import back_to_lobby, end_demo, seat_asked_bots
from engine.room.flow.saved_events import open_event
from engine.room.parts.access import Access
from engine.room.parts.door import Door
from engine.room.parts.library import Library, Person
from engine.room.parts.options import Launch, Options
from engine.room.parts.results import Results
from engine.room.parts.roster import Roster
from engine.room.parts.state import RoomState
from engine.room.parts.table import Table
from engine.room.saved_event import SavedEvent
from engine.room.setup import Setup
from engine.rules.sets import RULE_SETS

_DIFFERENT_IN_A_KIOSK = frozenset({"rules", "rounds", "hold", "teams"})


def new_room(setup: Setup, now: float, played: Mapping[str, int]) -> RoomState:
    options = Options(setup.settings, setup.settings, kiosk=setup.kiosk)
    library = Library(played=played, played_before=max(played.values(), default=0))
    return RoomState(setup, now, options, library, Table(phase_since=now))


def open_up(room: RoomState) -> None:
    """Brings a room, new or saved, into line with how the board has been started."""
    setup = room.setup
    room.library.stock({**setup.lists, **setup.packs}, setup.own_packs)
    room.library.shelve(*(each for each in setup.events if each.id not in room.library.events))
    if not room.door.key:
        room.door.change_key(setup.secret_below)
    room.door.note_launch(setup.public, setup.tunnel)
    if room.options.rehearsal:
        back_to_lobby(room)  # Guests who come later must not find it giving the answers away.
    _obey_command_line(room)
    if not setup.demo:
        end_demo(room)
    if room.table.game is None and not room.options.demo:
        seat_asked_bots(room)


def is_for_another_event(room: RoomState) -> bool:
    """Whether the command line asks for an event that the unfinished game is no part of."""
    asked_for = _event_asked_for(room)
    return bool(room.table.running and asked_for and asked_for.id != room.options.event)


def _event_asked_for(room: RoomState) -> SavedEvent | None:
    setup, last = room.setup, room.options.launch
    is_repeated = last is not None and last.event == setup.event
    return next((each for each in setup.events if each.id == setup.event and not is_repeated), None)


def _obey_command_line(room: RoomState) -> None:
    """Repeating the same command after a crash does not undo what the host has chosen since."""
    setup, options, last = room.setup, room.options, room.options.launch
    values = vars(setup.settings)
    repeated = {n for n in last.given if getattr(last.settings, n) == values[n]} if last else set()
    names, asked_for = setup.given - repeated, _event_asked_for(room)
    if options.kiosk != setup.kiosk:
        options.note_chosen(_DIFFERENT_IN_A_KIOSK, False)
        options.change(**{name: values[name] for name in _DIFFERENT_IN_A_KIOSK})
    house = {key: each for key, each in setup.rule_sets.items() if each != RULE_SETS.get(key)}
    launch = Launch(setup.settings, setup.given, setup.event)
    options.note_launch(launch, house or options.house_rules, setup.kiosk)
    settings.drop_what_has_gone(room)
    differing = {name for name in names if values[name] != getattr(room.settings, name)}
    if asked_for and not room.table.running:
        open_event(room, asked_for)
        names = setup.given
    elif room.event and room.is_free and _is_another_party(room.event, differing):
        open_event(room, None)
        names = setup.given
    settings.choose(
        room, {name: values[name] for name in names}, packs_in_language=setup.settings.packs
    )


def _is_another_party(event: SavedEvent, differing: set[str]) -> bool:
    """An event with no puzzles of its own is known by its title."""
    return "packs" in differing or ("title" in differing and not event.pack)


def next_party(room: RoomState) -> RoomState:
    """A room with this one's set-up, and none of its guests."""
    options, library = room.options, room.library
    in_use = {*options.settings.packs, *options.owners_settings.packs}
    submissions = tuple(
        replace(each, author=_by_name(each.author), readers=tuple(map(_by_name, each.readers)))
        for each in library.submissions
    )
    presenters = tuple(guest.client or "" for guest in room.owners if guest.compere)
    absent = (c for c in room.access.presenters if room.guests.with_client(c) is None)
    return RoomState(
        room.setup,
        room.now,
        replace(
            options,
            settings=changed(options.settings, locked=False),
            owners_settings=changed(options.owners_settings, locked=False),
            launch=None,
            demo=False,
            changed_by=None,
        ),
        replace(
            library,
            kept={name: pack for name, pack in library.kept.items() if name in in_use},
            submissions=submissions,
            played_before=max(library.played.values(), default=0),
        ),
        Table(phase_since=room.now),
        Roster(team_names=room.roster.team_names),
        Access(room.access.owners, (*presenters, *absent)),
        Door(room.door.key, has_agreed=room.door.has_agreed),
        results=Results(recorded=room.results.recorded),
    )


def _by_name(person: Person) -> Person:
    """Ids start again at each party."""
    return Person(None, person.name)
