"""The host's `settings` command. Each setting is an offer of its own."""

from collections.abc import Iterator
from functools import reduce

from engine.errors import RefusedError
from engine.game.round_type import current_step
from engine.language.text import t
from engine.protocol.offer import Offer, Place, Section
from engine.protocol.view import Phase
from engine.room.command_table import From, Request, command
from engine.room.flow.event_in_use import remember
from engine.room.flow.settings import choose
from engine.room.inputs import asking, fixed
from engine.room.parts.decision import Stopwatch
from engine.room.parts.state import RoomState
from engine.room.sender import Sender
from engine.room.setting_table import SETTINGS

_SHOWN_FIRST = 5


def _each_setting(room: RoomState, sender: Sender, offer: Offer) -> Iterator[Offer]:
    phase = room.table.phase
    yield from _laptop_language(room, offer)
    is_between_games = phase is not Phase.PLAYING
    open_now = (each for each in SETTINGS.values() if each.any_time or is_between_games)
    inputs = (setting.input(room, sender) for setting in open_now)
    for at, asked in enumerate(filter(None, inputs)):
        yield Offer(
            offer.type,
            asked.label,
            (asked,),
            f"settings.{asked.name}",
            offer.section,
            Place.SIDE if asked.name == "rules" and phase is Phase.LOBBY else Place.MENU,
            room.say(f"setting.{asked.name}.note"),
            aim=offer.aim,
            more=at >= _SHOWN_FIRST,
        )


def _laptop_language(room: RoomState, offer: Offer) -> Iterator[Offer]:
    """A question the first time ever, and after that a button."""
    code, now = room.setup.laptop_language, room.settings.language
    if not code or code == now or "language" in room.options.chosen or room.table.games:
        return
    theirs, is_first = room.setup.catalogue(code), not room.library.played
    answers = {"language.laptop": theirs} | ({"language.keep": room.words} if is_first else {})
    for key, words in answers.items():
        yield from asking(
            offer,
            fixed("language", words.code),
            key=key,
            label=words.say("setting.language.choose"),
            note=theirs.say("setting.language.question"),
            place=Place.QUESTION if is_first else Place.SIDE,
        )


@command("settings", From.HOST, Section.SETTINGS, forms=_each_setting)
def change_settings(room: RoomState, request: Request) -> None:
    old, sender = room.settings, request.sender
    asked = {
        name: s.read(room, request) for name, s in SETTINGS.items() if request.fields.has(name)
    }
    changed = [name for name, value in asked.items() if value != getattr(old, name)]
    if room.table.phase is Phase.PLAYING and not all(SETTINGS[name].any_time for name in changed):
        raise RefusedError("not_now", t("refusal.between_games"))
    chosen = room.options.chosen
    choose(room, asked, by_guest=None if sender.owns else sender.id)
    if sender.owns:
        followed = {"in_order"} if old.in_order != room.settings.in_order else set()
        remember(room, asked.keys() | followed | (chosen - room.options.chosen))
    game = room.table.in_play
    if "turn_seconds" in changed and game and not current_step(game.round).countdown:
        room.table.change_decision(clock=Stopwatch())
    if news := [said for name in changed if (said := SETTINGS[name].news(room.settings))]:
        room.bulletin.announce(reduce(lambda a, b: t("notice.settings", first=a, second=b), news))
