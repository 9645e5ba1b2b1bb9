"""The `menu` command: the room's offers as numbered lists, and a question for each input."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from controller.menu.form import Form
from controller.menu.offers import chosen, labels, setting, split_more, subject
from controller.session import Json
from controller.terminal.grammar import read_index, read_number
from controller.terminal.snapshot import Snapshot
from engine.errors import SetupError
from engine.protocol.offer import Choice, Input, InputKind, Offer, Place, Section, Value

_BACK = "0"
_TYPED = (InputKind.TEXT, InputKind.NUMBER)
_HOW_TO_CHOOSE = {
    InputKind.CHOICES: "terminal.menu.choose_several",
    InputKind.GUEST: "terminal.menu.choose_guest",
}


@dataclass(frozen=True)
class _Submenu:
    section: Section
    more: bool = False


@dataclass(frozen=True)
class _Page:
    """Its numbers stay as they were shown, whatever comes on offer or goes."""

    title: str
    entries: tuple[Offer | _Submenu, ...]
    at: _Submenu | None = None


@dataclass(frozen=True)
class _Question:
    form: Form
    choices: tuple[Choice, ...]


class NumberedMenu:
    def __init__(self) -> None:
        self._page: _Page | None = None
        self._question: _Question | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._page or self._question)

    def open(self, now: Snapshot, at: _Submenu | None = None) -> None:
        menu, say = now.menu, now.words.say
        self._question = None
        if at is None:
            first = (*menu.placed(Place.QUESTION), *menu.first_page())
            self._page = _Page(say("terminal.menu"), (*first, *map(_Submenu, menu.sections())))
            return
        usual, rest = split_more(menu.sections().get(at.section, []))
        entries = rest if at.more else [*usual, *[_Submenu(at.section, more=True)] * bool(rest)]
        self._page = _Page(say(f"section.{at.section}"), (*entries,), at)

    def close(self) -> None:
        self._page = self._question = None

    def choose(self, offer: Offer, seen: Snapshot) -> Json | None:
        """Gives the offer's command, unless there is something to ask first."""
        return self._go_on(Form.begin(offer, seen.menu), seen)

    def takes(self, line: str, now: Snapshot) -> bool:
        """Whether a line answers the menu. Any other is a command."""
        if question := self._question:
            if question.form.asking:
                return True
            yes, no = _agreement(now)
            return _plain(line) in (*yes, *no, _BACK, "")
        return self._page is not None and line.isdecimal()

    def answer(self, line: str, seen: Snapshot) -> Json | None:
        """Gives the command once it is complete. Raises `SetupError` for a bad answer."""
        if question := self._question:
            return self._fill(question, line, seen)
        assert self._page
        entries = self._page.entries
        if line == _BACK and (at := self._page.at):
            self.open(seen, _Submenu(at.section) if at.more else None)
        elif line == _BACK:
            self.close()
        elif isinstance(entry := entries[read_index(line, len(entries), seen)], _Submenu):
            self.open(seen, entry)
        elif offer := _still_offered(entry, seen):
            return self.choose(offer, seen)
        else:
            raise SetupError(seen.words.say("terminal.menu.lapsed"))
        return None

    def lines(self, now: Snapshot) -> list[str]:
        """A title, the entries, and what to type. Empty while the menu is closed."""
        page, question, say = self._page, self._question, now.words.say
        if question:
            form = question.form.renewed(now.menu)
            return list(_asking(form, question, now)) if form else [say("terminal.menu.lapsed")]
        if page is None:
            return []
        entries = (f"{n}. {_entry(entry, now)}" for n, entry in enumerate(page.entries, 1))
        return [page.title, *entries, say("terminal.menu.choose")]

    def _fill(self, question: _Question, line: str, seen: Snapshot) -> Json | None:
        form = question.form.renewed(seen.menu)
        if form is None:
            self._question = None
            raise SetupError(seen.words.say("terminal.menu.lapsed"))
        field = form.asking
        if field is None and _plain(line) in _agreement(seen)[0]:
            return self._go_on(form.confirm(), seen)
        if field is None or not line or (line == _BACK and field.kind not in _TYPED):
            self._question = None
            return None
        return self._go_on(form.answered(_value(field, question.choices, line, seen)), seen)

    def _go_on(self, form: Form, seen: Snapshot) -> Json | None:
        if (field := form.asking) and field.kind is InputKind.SWITCH and setting(form.offer):
            return self._go_on(form.answered(not field.value), seen)
        if not form.ready:
            self._question = _Question(form, _choices(field, seen) if field else ())
            return None
        self._question = None
        if not setting(form.offer):
            self.close()
        return form.command()


def _still_offered(listed: Offer, now: Snapshot) -> Offer | None:
    offer = now.menu.find(listed.key)
    is_same = offer and (offer.label, subject(offer)) == (listed.label, subject(listed))
    return offer if is_same else None


def _choices(field: Input, now: Snapshot) -> tuple[Choice, ...]:
    if field.kind is InputKind.SWITCH:
        say = now.words.say
        return Choice(True, say("terminal.on")), Choice(False, say("terminal.off"))
    return now.menu.choices(field)


def _agreement(now: Snapshot) -> list[tuple[str, ...]]:
    """The ways of typing yes, then those of typing no."""
    said = {"yes": now.words.say("terminal.yes"), "no": now.words.say("terminal.no")}
    return [(en, en[0], _plain(word), _plain(word)[0]) for en, word in said.items()]


def _plain(word: str) -> str:
    """In lower case and without accents, since few type the one in "sí"."""
    letters = unicodedata.normalize("NFD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _value(field: Input, choices: tuple[Choice, ...], line: str, now: Snapshot) -> Value:
    if field.kind is InputKind.TEXT:
        return "" if line == "-" and not field.least else line
    if field.kind is InputKind.NUMBER:
        return read_number(line, now)
    if field.kind is InputKind.CHOICES:
        numbers = [] if line == "-" else line.replace(",", " ").split()
        return tuple(
            str(choices[read_index(number, len(choices), now)].value) for number in numbers
        )
    named = [c for c in choices if c.label.casefold() == line.casefold() and not line.isdecimal()]
    return (named[0] if named else choices[read_index(line, len(choices), now)]).value


def _entry(entry: Offer | _Submenu, now: Snapshot) -> str:
    say = now.words.say
    if isinstance(entry, _Submenu):
        return say("terminal.menu.more" if entry.more else f"section.{entry.section}") + " >"
    if (offer := _still_offered(entry, now)) is None:
        return "-"
    if about := subject(offer):
        return f"{offer.label} ({about})"
    if field := setting(offer):
        value = ", ".join(labels(_choices(field, now), chosen(field)))
        return f"{offer.label}: {value}" if value else offer.label
    return offer.label


def _asking(form: Form, question: _Question, now: Snapshot) -> Iterator[str]:
    say, field = now.words.say, form.asking
    yield " > ".join(form.trail(now.menu))
    if field is None:
        yield form.offer.confirm or ""
        yield say("terminal.menu.confirm", yes=say("terminal.yes"), no=say("terminal.no"))
        return
    yield from filter(None, (form.offer.note, field.label != form.offer.label and field.label))
    if field.kind is InputKind.TEXT:
        yield say("terminal.menu.text" if field.least else "terminal.menu.optional_text")
    elif field.kind is InputKind.NUMBER:
        yield say("terminal.menu.number", least=field.least or 0, most=field.most or 0)
    else:
        for number, choice in enumerate(question.choices, 1):
            marks = (choice.detail, choice.suggested and say("terminal.suggested"))
            aside = "".join(f" ({mark})" for mark in marks if mark)
            note = f": {choice.note}" if choice.note else ""
            yield f"{number}. {'* ' * (choice.value in chosen(field))}{choice.label}{aside}{note}"
        yield say(_HOW_TO_CHOOSE.get(field.kind, "terminal.menu.choose"))
