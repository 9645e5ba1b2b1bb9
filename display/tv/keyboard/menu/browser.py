"""Moves through the menu's pages, and carries out their items."""

from collections.abc import Callable
from functools import partial

from controller.menu.form import Form
from controller.menu.offers import asked, setting
from display.tv.backend import TvBackend
from display.tv.keyboard.keys import Key, Press, Receipt
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.menu import forms
from display.tv.keyboard.menu.home import home
from display.tv.keyboard.menu.items import Action, Ask, Do, Fill, MenuPage, Open, menu_of
from display.tv.keyboard.menu.kiosk import kiosk_items
from display.tv.keyboard.menu.own import copy_link, own_items
from display.tv.keyboard.menu.visit import Visit
from display.tv.keyboard.overlay import Overlay
from display.tv.switches import Switches
from engine.protocol.offer import Offer, Section
from engine.protocol.picture import Picture


class Browser:
    def __init__(self, backend: TvBackend, switches: Switches, lock: Callable[[], None]) -> None:
        self._lock = lock
        self._backend = backend
        self._switches = switches
        self._trail: list[Visit] = []

    @property
    def is_open(self) -> bool:
        return bool(self._trail)

    @property
    def takes_numbers(self) -> bool:
        page = self._trail[-1].page
        return isinstance(page, Ask) and page.numeric

    def open(self) -> None:
        self._trail = [Visit(self._home)]

    def close(self) -> None:
        self._trail.clear()

    def add_players(self) -> None:
        self._trail = [Visit(forms.adding_players)]

    def ask_to_give_up(self) -> None:
        picture = self._backend.picture()
        if offer := menu_of(picture).of_type("pass"):
            self.choose(offer, picture)

    def choose(self, offer: Offer, picture: Picture) -> str | None:
        return self._act(Fill(Form.begin(offer, menu_of(picture))))

    def follow(self, picture: Picture) -> bool:
        """Brings the page on top up to date. Returns whether a form has lapsed."""
        lapsed = False
        while self._trail and not self._trail[-1].follow(picture):
            lapsed |= self._trail.pop().in_form
        return lapsed

    def press(self, press: Press, picture: Picture) -> str | None:
        """Returns a refusal, if there was one."""
        if press is Key.ESCAPE:
            return self._act(None)
        outcome = self._trail[-1].press(press, picture.words)
        return (outcome or None) if isinstance(outcome, str) else self._act(outcome)

    def overlay(self, picture: Picture) -> Overlay:
        return self._trail[-1].overlay(picture.words, is_first=len(self._trail) == 1)

    def _home(self, picture: Picture) -> MenuPage:
        own = own_items(self._backend, self._switches, picture)
        own += kiosk_items(self._backend, self._lock, picture)
        return home(own, partial(copy_link, self._backend), picture)

    def _act(self, action: Action) -> str | None:
        match action:
            case Open(source, replaces=True):
                self._trail[-1].source = source
            case Open(source):
                self._trail.append(Visit(source, in_form=self._trail[-1].in_form))
            case Fill(form) if not form.ready:
                self._trail.append(Visit(partial(forms.step, form), in_form=True))
            case Fill(form, stays):
                return self._send(form, stays)
            case Do(act, closes, receipt):
                if closes:
                    self._trail.clear()
                act()
                return Receipt(receipt) or None
            case None:
                self._trail.pop()
        return None

    def _send(self, form: Form, stays: bool) -> str | None:
        offer = form.offer
        if refusal := self._backend.operate(form.command()):
            return refusal
        if stays:
            self._trail[-1].line = TypedLine()
        elif not asked(offer) or (offer.section is Section.GAME and not setting(offer)):
            self._trail.clear()
        else:
            self._trail = [visit for visit in self._trail if not visit.in_form]
        return None
