"""An open page of the menu: its cursor, and what has been typed into it."""

from dataclasses import dataclass, field, replace

from display.tv.keyboard.keys import Key, Press
from display.tv.keyboard.line import TypedLine
from display.tv.keyboard.menu.items import Action, Ask, Item, MenuPage, Source
from display.tv.keyboard.overlay import MenuSheet, Overlay, TextBox
from engine.language.catalogue import Catalogue
from engine.protocol.picture import Picture

_MOVES: dict[Press, int] = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -8, Key.PAGE_DOWN: 8}
_LONGEST_SEARCH = 16
_UNPLACED = object()


@dataclass
class Visit:
    """The cursor is on an item, not a position. When its item goes it is on nothing, because
    Enter must not land on whatever moved into that place."""

    source: Source
    in_form: bool = False
    page: MenuPage | Ask | None = None
    line: TypedLine = field(default_factory=TypedLine)
    """The answer, or what a list is being searched for."""
    _key: object = _UNPLACED
    _at: int = 0

    def follow(self, picture: Picture) -> bool:
        """Returns whether there is still a page."""
        is_new, page = self.page is None, self.source(picture)
        if isinstance(page, Ask) and is_new:
            self.line = TypedLine(page.start, selected=bool(page.start))
        elif isinstance(page, MenuPage):
            wanted = self.line.text.casefold()
            items = [item for item in page.items if wanted in item.row.label.casefold()]
            page, keys = replace(page, items=items), [item.key for item in items]
            if self._key is _UNPLACED and items:
                self._key = next((item for item in items if item.row.ticked), items[0]).key
            if self._key in keys:
                self._at = keys.index(self._key)
        self.page = page
        return page is not None

    def press(self, press: Press, words: Catalogue) -> Action | str:
        """Gives what to do, or a refusal, or "" if that is all."""
        page = self.page
        if isinstance(page, Ask):
            return self._answer(page, press, words)
        assert page
        if page.searchable and (
            press is Key.BACKSPACE or (isinstance(press, str) and press != " ")
        ):
            self.line, self._key = self.line.edited(press, _LONGEST_SEARCH), _UNPLACED
        elif press == " " and self.line.text:
            self.line = self.line.edited(press, _LONGEST_SEARCH)
        elif page.items and press in _MOVES:
            self._move(press, page.items)
        elif item := self._item(page):
            if press is Key.ENTER or (press == " " and item.row.switch is not None):
                return item.action
            right = item.action if item.row.opens else item.right
            return (item.left if press is Key.LEFT else right if press is Key.RIGHT else "") or ""
        return ""

    def overlay(self, words: Catalogue, *, is_first: bool) -> Overlay:
        page, say = self.page, words.say
        enter, escape = say("keyboard.key.enter"), say("keyboard.key.escape")
        if isinstance(page, Ask):
            keys = [(enter, say("keyboard.do.ok")), (escape, say("keyboard.do.cancel"))]
            if not (self.line.text or page.start):
                keys = [(enter, say("keyboard.do.done"))]
            line = self.line if page.answer else None
            return Overlay(entry=TextBox(page.title, line, page.note, tuple(keys), page.seat))
        assert page
        item, search = self._item(page), self.line.text
        use = enter, say("keyboard.do.choose")
        if item and item.row.stepped:
            use = "← →", say("keyboard.do.change")
        leave = escape, say("keyboard.do.close" if is_first else "keyboard.do.back")
        note = item.note if item else ""
        if page.searchable:
            note = note or say("keyboard.menu.search" if page.items else "keyboard.menu.not_found")
        sheet = MenuSheet(
            f"{page.title} › {search}" if search else page.title,
            page.text,
            tuple(item.row for item in page.items),
            self._at if item else None,
            note,
            (("↑ ↓", say("keyboard.do.move")), use, leave),
        )
        return Overlay(sheet=sheet)

    def _item(self, page: MenuPage) -> Item | None:
        return next((item for item in page.items if item.key == self._key), None)

    def _move(self, press: Press, items: list[Item]) -> None:
        at = self._at + _MOVES[press] * any(item.key == self._key for item in items)
        wraps = press in (Key.UP, Key.DOWN)
        self._at = at % len(items) if wraps else min(max(at, 0), len(items) - 1)
        self._key = items[self._at].key

    def _answer(self, ask: Ask, press: Press, words: Catalogue) -> Action | str:
        if press is Key.ENTER:
            return ask.answer(self.line.text.strip()) if ask.answer else None
        if ask.answer is None:
            return ask.title
        before, self.line = self.line, self.line.edited(press, ask.longest)
        is_full = isinstance(press, str) and self.line is before
        return words.say("keyboard.menu.too_long", count=ask.longest) if is_full else ""
