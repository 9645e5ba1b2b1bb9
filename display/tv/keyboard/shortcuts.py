"""The host's keys that work without the menu."""

from functools import partial

from display.tv.backend import TvBackend
from display.tv.keyboard import players
from display.tv.keyboard.keys import Effect, Key, Press
from display.tv.keyboard.menu.browser import Browser
from display.tv.keyboard.menu.items import menu_of
from display.tv.keyboard.overlay import Legend, Query
from engine.protocol.offer import Offer, Place
from engine.protocol.picture import Picture

OWNER_KEY = "o"


class Shortcuts:
    def __init__(self, backend: TvBackend, menu: Browser) -> None:
        self._backend = backend
        self._menu = menu

    def effect(self, press: Press, picture: Picture) -> Effect | None:
        press = press.lower() if isinstance(press, str) else press
        if offer := (_offers(picture) | _answers(picture)).get(press):
            return partial(self._menu.choose, offer, picture)
        view = picture.view
        if press is Key.ENTER and view.phase != "playing" and _has_players(picture):
            # Starting is not on offer, and the refusal says why.
            return partial(self._backend.operate, {"type": "start", "game": view.game})
        if press in (" ", Key.ENTER) and _is_gathering(picture):
            return self._menu.add_players
        return self._backend.open_owner_page if press == OWNER_KEY else None

    def legend(self, picture: Picture) -> Legend:
        view, say, offers = picture.view, picture.words.say, _offers(picture)
        keys = [(say("keyboard.key.tab"), say("keyboard.do.menu"))]
        if _is_gathering(picture):
            return tuple(keys)
        if main := offers.get(Key.ENTER):
            keys.insert(0, (say("keyboard.key.enter"), main.label))
        if view.paused or not players.present(picture):
            keys.append(("Q", say("keyboard.do.code")))
        if view.phase == "over":
            keys.append((OWNER_KEY.upper(), say("keyboard.do.owner_page")))
        return tuple(keys)

    def question(self, picture: Picture) -> Query | None:
        if not (answers := _asked(picture)):
            return None
        say = picture.words.say
        keys = tuple((str(key).upper(), offer.label) for key, offer in _answers(picture).items())
        in_the_menu = ((say("keyboard.key.tab"), say("keyboard.do.answer")),)
        return Query(answers[0].note, keys or in_the_menu)


def _is_gathering(picture: Picture) -> bool:
    return picture.view.phase == "lobby" or picture.view.demo


def _has_players(picture: Picture) -> bool:
    view = picture.view
    return bool(view.players or view.audience.count) and not view.demo


def _offers(picture: Picture) -> dict[Press, Offer]:
    menu = menu_of(picture)
    if picture.view.demo:
        return {}
    keys: dict[Press, Offer | None] = {
        Key.ENTER: menu.of_type("resume") or next(iter(menu.placed(Place.MAIN)), None),
        " ": menu.of_type("resume"),
        "p": menu.of_type("resume") or menu.of_type("pause"),
    }
    return {key: offer for key, offer in keys.items() if offer}


def _asked(picture: Picture) -> list[Offer]:
    """The answers to the first question that leaves a choice."""
    return next((each for each in menu_of(picture).questions().values() if len(each) > 1), [])


def _answers(picture: Picture) -> dict[Press, Offer]:
    """Yes and no are letters too, and a player's move must never answer for the host."""
    answers = _asked(picture)
    if len(answers) != 2 or (players.present(picture) and not picture.view.paused):
        return {}
    keys = (picture.words.say(key).lower() for key in ("keyboard.key.yes", "keyboard.key.no"))
    return dict(zip(keys, answers, strict=True))
