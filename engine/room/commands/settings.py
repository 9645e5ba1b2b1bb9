"""The host's `settings` command. Each setting is an offer of its own."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from engine.errors import RefusedError
from engine.game.round_type import current_step
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.room.command_table import Request, Who, command
from engine.room.flow.settings import apply_settings
from engine.room.parts.decision import Stopwatch
from engine.room.parts.state import RoomState
from engine.room.parts.table import Phase
from engine.room.sender import Sender
from engine.room.setting_table import SETTINGS
from engine.rules.rules import MOST_SEATS


def _each_setting(room: RoomState, _: Sender, offer: Offer) -> Iterator[Offer]:
    phase, words = room.table.phase, room.words
    is_crowded = phase is Phase.LOBBY and len(room.guests.players) > MOST_SEATS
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
    game = room.table.in_play
    if "turn_seconds" in changed and game and not current_step(game.round).countdown:
        room.table.change_decision(clock=Stopwatch())
    if news := [said for name in changed if (said := SETTINGS[name].news(room.settings))]:
        room.bulletin.announce(reduce(lambda a, b: t("notice.settings", first=a, second=b), news))
