"""The pages for the TV's own matters, of which the room knows nothing."""

from collections.abc import Callable
from functools import partial

import pygame

from display.tv.backend import TvBackend
from display.tv.keyboard.menu.items import Do, Item, MenuPage, Open
from display.tv.keyboard.overlay import MenuRow
from display.tv.sound import Soundtrack
from display.tv.switches import Switches
from engine.protocol.picture import Picture

_VOLUMES = {
    "music_volume": "keyboard.sound.music",
    "effects_volume": "keyboard.sound.effects",
    "voice_volume": "keyboard.sound.speech",
}
_VOLUME_STEP = 0.1


def own_items(backend: TvBackend, switches: Switches, picture: Picture) -> list[Item]:
    say = picture.words.say
    pages = {"keyboard.screen": partial(_screen, backend, switches)}
    if switches.sound:
        pages["keyboard.sound"] = partial(_sound, switches, switches.sound)
    items = [Item(key, MenuRow(say(key), opens=True), Open(page)) for key, page in pages.items()]
    owner = _command(picture, "keyboard.owner_page", "O", backend.open_owner_page)
    return [*items, owner]


def copy_link(backend: TvBackend, picture: Picture) -> Item:
    say, link = picture.words.say, backend.signage().join_url
    copy = Do(partial(pygame.scrap.put_text, link), True, say("keyboard.link.copied"))
    return Item("link", MenuRow(say("keyboard.link")), copy, link)


def _screen(backend: TvBackend, switches: Switches, picture: Picture) -> MenuPage:
    say = picture.words.say
    large = say("keyboard.screen.large_print"), say("keyboard.screen.large_print.note")
    items = [
        _switch(switches, "large_print", *large),
        _command(picture, "keyboard.screen.code", "Q", switches.toggle_code),
        _command(picture, "keyboard.screen.address", "A", backend.next_address, closes=False),
        _command(picture, "keyboard.screen.full", "F", switches.toggle_full, closes=False),
    ]
    if switches.screens() > 1:
        items.insert(1, _command(picture, "keyboard.screen.next", "", switches.next_screen, False))
    return MenuPage(say("keyboard.screen"), items)


def _sound(switches: Switches, sound: Soundtrack, picture: Picture) -> MenuPage:
    words = picture.words
    say, status = words.say, words.render(sound.voice.status)
    items = [_switch(switches, "voice", say("keyboard.sound.voice"), status)]
    if sound.voice.can_fetch:
        items.append(
            Item("fetch", MenuRow(say("keyboard.sound.fetch")), Do(sound.voice.fetch), status)
        )
    items += [_volume(switches, name, say(key), picture) for name, key in _VOLUMES.items()]
    mute = MenuRow(say("keyboard.sound.mute"), shortcut="M", switch=sound.muted)
    items.append(Item("mute", mute, Do(sound.toggle_mute), say("keyboard.sound.mute.note")))
    items.append(_command(picture, "keyboard.sound.read", "↑", sound.read_board))
    return MenuPage(say("keyboard.sound"), items)


def _command(
    picture: Picture, key: str, shortcut: str, act: Callable[[], None], closes: bool = True
) -> Item:
    say = picture.words.say
    return Item(key, MenuRow(say(key), shortcut=shortcut), Do(act, closes), say(f"{key}.note"))


def _switch(switches: Switches, name: str, label: str, note: str) -> Item:
    on: bool = getattr(switches.preferences.current, name)
    flip = Do(partial(switches.preferences.change, **{name: not on}))
    return Item(
        name, MenuRow(label, switch=on), flip, note, flip if on else None, None if on else flip
    )


def _volume(switches: Switches, name: str, label: str, picture: Picture) -> Item:
    level: float = getattr(switches.preferences.current, name)
    down, up = (
        Do(partial(switches.preferences.change, **{name: min(max(round(level + by, 1), 0), 1)}))
        for by in (-_VOLUME_STEP, _VOLUME_STEP)
    )
    value = picture.words.say("keyboard.sound.percent", percent=round(level * 100))
    return Item(name, MenuRow(label, value, stepped=True), up, "", down, up)
