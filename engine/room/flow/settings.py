"""Changing settings, and the others that a host would expect to follow."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from engine.protocol.view import Settings
from engine.room.flow.event_in_use import follow_packs
from engine.room.parts.state import RoomState
from engine.rules.rules import MOST_ROUNDS, Rules
from engine.rules.sets import EVERYONE, suggested_for

_SHAPE_A_LIST = {"in_order", "packs", "categories", "rules"}


def choose(
    room: RoomState,
    asked: Mapping[str, Any],
    by_guest: str | None = None,
    packs_in_language: tuple[str, ...] = (),
) -> None:
    """`by_guest` is the id of a host who is not an owner."""
    old, options = room.settings, room.options
    options.change(**asked)
    options.note_chosen(asked)
    if "language" in asked:
        _follow_language(room, old, packs_in_language)
    is_bundled = not set(room.settings.packs).isdisjoint(room.setup.bundled)
    if room.settings.packs != old.packs and is_bundled and "in_order" not in asked:
        options.change(in_order=False)  # A bundled pack is far too long to play through.
    reshaped = (old.in_order or room.settings.in_order) and asked.keys() & _SHAPE_A_LIST
    if reshaped and "rounds" not in asked:
        options.note_chosen(["rounds"], False)
    _fit(room)
    follow_packs(room, keeps_title="title" in asked)
    if asked:
        options.note_changed(old, by_guest)


def _follow_language(room: RoomState, old: Settings, packs: tuple[str, ...]) -> None:
    if "packs" not in room.options.chosen:
        room.options.change(packs=packs or _in_language(room, room.settings.language) or old.packs)
    nameless = room.setup.catalogue(old.language).say("name.compere")
    for guest in room.guests:
        if guest.compere and guest.name == nameless:
            room.roster.change(guest, name=room.say("name.compere"))


def _in_language(room: RoomState, language: str) -> tuple[str, ...]:
    packs = room.setup.packs
    return tuple(name for name in room.setup.bundled if packs[name][0].language == language)[:1]


def usual_packs(room: RoomState, language: str) -> tuple[str, ...]:
    return _in_language(room, language) or tuple(room.setup.bundled[:1])


def dealing(room: RoomState, rules: Rules, is_demo: bool = False) -> Settings:
    """The settings that a game's puzzles are dealt by.

    Guests who write their own need only stand-ins, and a kiosk's bots must not spoil an owner's.
    """
    settings, usual = room.settings, usual_packs(room, room.settings.language)
    is_owners = not set(settings.packs) <= set(room.setup.bundled)
    if usual and (rules.is_written or (is_owners and is_demo and room.setup.kiosk)):
        return replace(settings, packs=usual, categories=(), in_order=False)
    return settings


def suit_the_room(room: RoomState) -> None:
    """Until someone chooses a game, it follows the number of people."""
    if "rules" not in room.options.chosen and not room.setup.kiosk:
        name = suggested(room).name
        if name != room.settings.rules:
            room.options.change(rules=name)
            _fit(room)


def suggested(room: RoomState) -> Rules:
    rules = suggested_for(sum(guest.expected for guest in room.guests.players))
    has_enough = len(room.library.chosen(room.settings)) >= len(rules.with_rounds(1).order)
    return rules if has_enough else EVERYONE


def _fit(room: RoomState) -> None:
    """Drops categories that the packs lack. Unless a length was chosen, the puzzles decide it."""
    settings, options = room.settings, room.options
    known = room.library.categories(settings.packs)
    options.change(categories=tuple(name for name in settings.categories if name in known))
    if "rounds" not in options.chosen:
        options.change(rounds=_usual_rounds(room, settings.rules))


def _usual_rounds(room: RoomState, name: str) -> int:
    launch, most = room.setup.settings, _most_rounds(room, name)
    is_kiosks_own = room.setup.kiosk and name == launch.rules
    usual = launch.rounds if is_kiosks_own else room.rule_sets[name].rounds
    return most if dealing(room, room.rule_sets[name]).in_order else min(usual, most)


def as_it_would_be_played(room: RoomState, name: str) -> Rules:
    """A rule set, if it were chosen now."""
    if name == room.settings.rules:
        return room.next_rules
    keeps_length = "rounds" in room.options.chosen and not room.settings.in_order
    rounds = room.settings.rounds if keeps_length else _usual_rounds(room, name)
    return room.rule_sets[name].with_rounds(rounds)


def play_only(room: RoomState, pack: str) -> None:
    choose(room, {"packs": (pack,)})
    shorten_to_fit(room)


def shorten_to_fit(room: RoomState) -> None:
    """A short list makes a shorter game."""
    room.options.change(rounds=min(room.settings.rounds, _most_rounds(room, room.settings.rules)))


def refit(room: RoomState) -> None:
    """After a chosen pack has changed."""
    choose(room, {"packs": room.settings.packs})


def rename_pack(room: RoomState, name: str, new_name: str) -> None:
    """It stays among the chosen, if it was."""
    if name != new_name and (pack := room.library.packs.get(name)):
        room.library.remove_pack(name)
        room.library.add_pack(new_name, pack.puzzles, kept=False)
        old = room.settings
        chosen = (new_name if each == name else each for each in old.packs)
        room.options.change(packs=tuple(dict.fromkeys(chosen)))
        room.options.note_changed(old, None)


def drop_what_has_gone(room: RoomState) -> None:
    """Rules, packs and languages can go between one start of the board and the next."""
    settings, setup, packs = room.settings, room.setup, room.library.packs
    launch = setup.settings
    chosen = [name for name in settings.packs if name in packs]
    if not chosen:
        room.options.note_chosen(["packs"], False)
        room.options.change(in_order=launch.in_order)
    chosen = chosen or [name for name in launch.packs if name in packs] or setup.bundled[:1]
    room.options.change(
        rules=settings.rules if settings.rules in room.rule_sets else launch.rules,
        language=settings.language if settings.language in setup.languages else launch.language,
        packs=tuple(chosen),
    )
    _fit(room)
    follow_packs(room)


def drop_guests_changes(room: RoomState) -> None:
    room.options.drop_guests_changes()
    drop_what_has_gone(room)


def packs_for_guests(room: RoomState) -> list[str]:
    """What a host who is no owner may see: the bundled packs, and what the owner has chosen."""
    allowed = {*room.setup.bundled, *room.options.owners_settings.packs, *room.settings.packs}
    return [name for name in room.library.packs if name in allowed]


def _most_rounds(room: RoomState, name: str) -> int:
    rules = room.rule_sets[name]
    return rounds_for_each_puzzle(rules, len(room.library.chosen(dealing(room, rules))))


def rounds_for_each_puzzle(rules: Rules, puzzles: int) -> int:
    """Toss-ups and the bonus round take puzzles too."""
    return max(1, min(puzzles - (len(rules.order) - rules.rounds), MOST_ROUNDS))
