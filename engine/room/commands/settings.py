"""The host's `settings` command. Each setting is an offer of its own."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from engine.errors import RefusedError
from engine.game.round_type import current_step
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.view import Phase
from engine.room.command_table import Request, Who, command
from engine.room.flow.settings import apply_settings
from engine.room.inputs import asking, fixed
from engine.room.parts.decision import Stopwatch
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.room.setting_table import SETTINGS
from engine.rules.rules import MOST_SEATS


def _each_setting(room: RoomState, _: Sender, offer: Offer) -> Iterator[Offer]:
    phase, words = room.table.phase, room.words
    is_crowded = phase is Phase.LOBBY and len(room.guests.players) > MOST_SEATS
    yield from _laptop_language(room, offer)
    for name, setting in SETTINGS.items():
        if (setting.any_time or phase is not Phase.PLAYING) and (
            asked := setting.input(room, name)
        ):
            yield Offer(
                offer.type,
                asked.label,
                (asked,),
                f"settings.{name}",
                offer.section,
                Place.SIDE if name == "teams" and is_crowded else Place.MENU,
                words.say(f"setting.{name}.note"),
                aim=offer.aim,
            )


def _laptop_language(room: RoomState, offer: Offer) -> Iterator[Offer]:
    """A question the first time ever, and after that a button. It brings that language's pack."""
    code, now = room.setup.laptop_language, room.settings
    if not code or code == now.language or room.options.chose_language or room.table.games:
        return
    theirs, is_first = room.setup.catalogue(code), not room.library.played
    switch = [fixed("language", code)]
    if room.setup.laptop_packs and now.packs == room.setup.settings.packs:
        switch.append(fixed("packs", room.setup.laptop_packs))
    shared = {
        "note": theirs.say("setting.language.question"),
        "place": Place.QUESTION if is_first else Place.SIDE,
    }
    yield from asking(
        offer, *switch, key="language.laptop", label=theirs.say("setting.language.choose"), **shared
    )
    if is_first:
        keep = fixed("language", now.language)
        yield from asking(
            offer, keep, key="language.keep", label=room.say("setting.language.choose"), **shared
        )


@command("settings", Who.HOST, Section.SETTINGS, forms=_each_setting)
def change_settings(room: RoomState, request: Request) -> None:
    fields, old = request.fields, room.settings
    asked: dict[str, Any] = {}
    for name, setting in SETTINGS.items():
        if fields.has(name):
            asked[name] = setting.read(room, fields, name)
    changed = [name for name, value in asked.items() if value != getattr(old, name)]
    if room.table.phase is Phase.PLAYING and not all(SETTINGS[name].any_time for name in changed):
        raise RefusedError("not_now", t("refusal.between_games"))
    apply_settings(room, **asked)
    room.options.note_changed_by(None if request.sender.owns else request.sender.id)
    if "language" in asked:
        room.options.note_language_chosen()
    game = room.table.in_play
    if "turn_seconds" in changed and game and not current_step(game.round).countdown:
        room.table.change_decision(clock=Stopwatch())
    if news := [said for name in changed if (said := SETTINGS[name].news(room.settings))]:
        room.bulletin.announce(reduce(lambda a, b: t("notice.settings", first=a, second=b), news))
