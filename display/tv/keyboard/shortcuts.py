"""The host's keys that work without the menu."""

import math
from functools import partial

from display.tv.backend import TvBackend
from display.tv.keyboard import players
from display.tv.keyboard.keys import Effect, Key, Press
from display.tv.keyboard.menu.browser import Browser
from display.tv.keyboard.menu.items import menu_of
from display.tv.keyboard.overlay import Legend, Query
from engine.protocol.offer import Offer, Place
from engine.protocol.picture import Picture
from engine.protocol.view import Phase

OWNER_KEY = "o"
READING_SECONDS = 1.0
"""A doubled Y must not also answer the next question, which nobody has read."""


class Shortcuts:
    def __init__(self, backend: TvBackend, menu: Browser) -> None:
        self._backend = backend
        self._menu = menu
        self._answered_at = -math.inf

    def effect(self, press: Press, picture: Picture) -> Effect | None:
        press = press.lower() if isinstance(press, str) else press
        if offer := _answers(picture).get(press):
            return partial(self._answer, offer, picture)
        if offer := _offers(picture).get(press):
            return partial(self._menu.choose, offer, picture)
        view = picture.view
        if press is Key.ENTER and view.phase is not Phase.PLAYING and _has_players(picture):
            # Starting is not on offer, and the refusal says why.
            return partial(self._backend.operate, {"type": "start", "game": view.game})
        if press in (" ", Key.ENTER) and players.are_gathering(picture):
            return self._menu.add_players
        return self._backend.open_owner_page if press == OWNER_KEY else None

    def legend(self, picture: Picture) -> Legend:
        view, say, offers = picture.view, picture.words.say, _offers(picture)
        keys = [(say("keyboard.key.tab"), say("keyboard.do.menu"))]
        if view.phase is Phase.LOBBY and not picture.guests and not view.kiosk:
            keys.append((OWNER_KEY.upper(), say("keyboard.do.own_puzzles")))
        if players.are_gathering(picture):
            return tuple(keys)
        if main := offers.get(Key.ENTER):
            keys.insert(0, (say("keyboard.key.enter"), main.label))
        if view.paused or not players.present(picture):
            keys.append(("Q", say("keyboard.do.code")))
        if view.phase is Phase.OVER and not menu_of(picture).of_type("end_rehearsal"):
            keys.append((OWNER_KEY.upper(), say("keyboard.do.owner_page")))
        return tuple(keys)

    def question(self, picture: Picture) -> Query | None:
        if not (questions := _questions(picture)):
            return None
        say = picture.words.say
        keys = tuple((str(key).upper(), offer.label) for key, offer in _answers(picture).items())
        in_the_menu = ((say("keyboard.key.tab"), say("keyboard.do.answer")),)
        waiting = len(questions) - 1
        more = say("keyboard.more_questions", count=waiting) if waiting else ""
        return Query(questions[0][0].note, keys or in_the_menu, more)

    def _answer(self, offer: Offer, picture: Picture) -> str | None:
        before, self._answered_at = self._answered_at, self._backend.now()
        is_doubled = self._answered_at - before < READING_SECONDS
        return None if is_doubled else self._menu.choose(offer, picture)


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


def _questions(picture: Picture) -> list[list[Offer]]:
    """The answers to each question that leaves a choice."""
    return [answers for answers in menu_of(picture).questions().values() if len(answers) > 1]


def _answers(picture: Picture) -> dict[Press, Offer]:
    """Yes and no are letters too, and a player's move must never answer for the host.

    Letting a phone in as the owner's gives it everything, so that is answered only in the menu.
    """
    answers = next(iter(_questions(picture)), [])
    is_playing = players.present(picture) and not picture.view.paused
    if len(answers) != 2 or is_playing or answers[0].type == "approve_owner":
        return {}
    keys = (picture.words.say(key).lower() for key in ("keyboard.key.yes", "keyboard.key.no"))
    return dict(zip(keys, answers, strict=True))
