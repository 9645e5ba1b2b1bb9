"""Moves through the menu's pages, and carries out their items."""

from collections.abc import Callable
from dataclasses import dataclass

from display.tv.keyboard.keys import Key, Operate, Press, edited
from display.tv.keyboard.menu.home import home
from display.tv.keyboard.menu.items import Action, Ask, Item, Open, Page, Refuse, Send
from display.tv.keyboard.overlay import Entry, Legend, Overlay, Sheet
from engine.protocol.picture import Picture

_MOVES: dict[Press, int] = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -8, Key.PAGE_DOWN: 8}
_LONGEST_ANSWER = 32
"""More than the room accepts, so that it can say what the limit is."""


@dataclass
class _Visit:
    """An open page. The cursor is on a label, not a position: when the page changes under the
    host's finger, Enter must not land on whatever moved into its place."""

    page: Callable[[Picture], Page | None]
    label: str | None = None
    at: int = 0
    search: str = ""


class Browser:
    def __init__(self, operate: Operate) -> None:
        self._operate = operate
        self._trail: list[_Visit] = []
        self._ask: Ask | None = None
        self._typed = ""

    @property
    def is_open(self) -> bool:
        return bool(self._trail or self._ask)

    def open(self) -> None:
        self._trail = [_Visit(home)]

    def ask(self, ask: Ask | None) -> None:
        self._ask, self._typed = ask, ""

    def close(self) -> None:
        self._trail.clear()
        self.ask(None)

    def press(self, press: Press, picture: Callable[[], Picture]) -> str | None:
        """Returns a refusal, if there was one."""
        if self._ask:
            return self._answer(self._ask, press, picture)
        page, visit = self._current(picture())
        if page.searchable and (search := edited(visit.search, press, 16)) != visit.search:
            visit.search, visit.label, visit.at = search, None, 0
        elif press is Key.ESCAPE:
            self._trail.pop()
        elif page.items and press in _MOVES:
            at, last = visit.at + _MOVES[press], len(page.items) - 1
            at = at % len(page.items) if press in (Key.UP, Key.DOWN) else min(max(at, 0), last)
            visit.label, visit.at = page.items[at].row.label, at
        elif page.items:
            return self._choose(page.items[visit.at], press)
        return None

    def overlay(self, picture: Picture) -> Overlay:
        if ask := self._ask:
            legend = (("Enter", "OK"), ("Esc", "cancel")) if self._typed else (("Enter", "done"),)
            return Overlay(entry=Entry(ask.title, self._typed, ask.note, legend, ask.seat))
        page, visit = self._current(picture)
        item = page.items[visit.at] if page.items else None
        sheet = Sheet(
            f"{page.title}: {visit.search}" if visit.search else page.title,
            tuple(item.row for item in page.items),
            visit.at,
            item.note if item else "Nobody has that name.",
            self._legend(item),
        )
        return Overlay(sheet=sheet)

    def _legend(self, item: Item | None) -> Legend:
        use = ("← →", "change") if item and item.row.stepped else ("Enter", "choose")
        return ("↑ ↓", "move"), use, ("Esc", "back" if len(self._trail) > 1 else "close")

    def _current(self, picture: Picture) -> tuple[Page, _Visit]:
        """The page on top, with its cursor brought up to date."""
        while (page := self._trail[-1].page(picture)) is None:
            self._trail.pop()
        visit = self._trail[-1]
        wanted = visit.search.casefold()
        items = [item for item in page.items if wanted in item.row.label.casefold()]
        labels = [item.row.label for item in items]
        if visit.label in labels:
            visit.at = labels.index(visit.label)
        elif labels:
            # A list keeps its place. Elsewhere the top item is the one that does least harm.
            visit.at = min(visit.at, len(labels) - 1) if page.searchable else 0
            visit.label = labels[visit.at]
        return Page(page.title, items, page.searchable), visit

    def _choose(self, item: Item, press: Press) -> str | None:
        if press in (Key.ENTER, " ") or (press is Key.RIGHT and item.row.opens):
            return self._act(item.action)
        if press is Key.RIGHT and item.right:
            return self._act(item.right)
        if press is Key.LEFT and item.left:
            return self._act(item.left)
        return None

    def _act(self, action: Action) -> str | None:
        match action:
            case Open(page):
                self._trail.append(_Visit(page))
            case Ask():
                self.ask(action)
            case Send(command, then):
                if refusal := self._operate(command):
                    return refusal
                if then == "close":
                    self.close()
                elif then == "back":
                    self._trail.pop()
            case Refuse(reason):
                return reason
            case None:
                self._trail.pop()
        return None

    def _answer(self, ask: Ask, press: Press, picture: Callable[[], Picture]) -> str | None:
        if press is Key.ESCAPE or (press is Key.ENTER and not self._typed):
            self.ask(None)
        elif press is Key.ENTER:
            command = ask.command(self._typed.strip())
            if refusal := command if isinstance(command, str) else self._operate(command):
                return refusal
            self.ask(ask.again(picture()))
        else:
            self._typed = edited(self._typed, press, _LONGEST_ANSWER)
        return None
