"""What the menu gains in a kiosk."""

from collections.abc import Callable
from functools import partial

from display.tv.backend import TvBackend
from display.tv.keyboard.menu.items import Do, Item, MenuPage, Open
from display.tv.keyboard.overlay import MenuRow
from engine.protocol.picture import Picture


def kiosk_items(backend: TvBackend, lock: Callable[[], None], picture: Picture) -> list[Item]:
    if not picture.view.kiosk:
        return []
    say = picture.words.say
    scores = MenuRow(say("kiosk.menu.scores"), opens=True)
    return [
        Item("scores", scores, Open(partial(_scores, backend))),
        Item("lock", MenuRow(say("kiosk.menu.lock")), Do(lock, True), say("kiosk.menu.lock.note")),
    ]


def _scores(backend: TvBackend, picture: Picture) -> MenuPage:
    words, best = picture.words, _best(backend)
    title = words.say("kiosk.menu.scores")
    if not best:
        return MenuPage(title, [], words.say("kiosk.no_scores"))
    rows = {name: MenuRow(name, words.number(points), opens=True) for name, points in best.items()}
    clear = MenuRow(words.say("kiosk.menu.clear"), opens=True, grave=True)
    items = [
        Item(name, row, Open(partial(_sure, backend, name)))
        for name, row in (*rows.items(), (None, clear))
    ]
    return MenuPage(title, items, words.say("kiosk.menu.scores.note"), searchable=True)


def _best(backend: TvBackend) -> dict[str, int]:
    """Today's names first, since a name to strike is most likely new."""
    tables = backend.signage().high_scores.values()
    return {score.name: score.points for table in tables for score in table}


def _sure(backend: TvBackend, name: str | None, picture: Picture) -> MenuPage | None:
    say, best = picture.words.say, _best(backend)
    if not (name in best if name else best):
        return None
    question = say("kiosk.menu.strike_sure", name=name) if name else say("kiosk.menu.clear_sure")
    agree = MenuRow(say("kiosk.menu.strike" if name else "kiosk.menu.clear"), grave=True)
    items = [
        Item("keep", MenuRow(say("kiosk.menu.keep")), None),
        Item("agree", agree, Do(partial(backend.strike, name))),
    ]
    return MenuPage(say("kiosk.menu.scores"), items, question)
