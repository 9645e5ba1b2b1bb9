"""The page for each step of a form: a list of choices, a line to type, or a confirmation."""

from dataclasses import replace
from functools import partial

from controller.menu.form import Form
from controller.menu.offers import chosen, is_grave, setting, split_more, whole_number
from display.tv.keyboard.menu.items import (
    Action,
    Ask,
    Fill,
    Item,
    MenuPage,
    Open,
    menu_of,
    more_item,
)
from display.tv.keyboard.overlay import MenuRow
from engine.protocol.offer import Choice, Input, InputKind
from engine.protocol.picture import Picture
from engine.protocol.view import Phase

_LONGEST_NUMBER = 14
_LONGEST_TEXT = 120
_SEARCHED_FROM = 8


def step(begun: Form, picture: Picture, *, more: bool = False) -> MenuPage | Ask | None:
    """`more` is the page behind the last row: further choices, or a number to type."""
    menu, say = menu_of(picture), picture.words.say
    if (form := begun.renewed(menu)) is None:
        return None
    title, field = " › ".join(form.trail(menu)), form.asking
    if field is None:
        # The cursor starts on No, so a doubled Enter does no harm.
        no = Item(False, MenuRow(say("keyboard.menu.no")), None)
        yes = Item(
            True, MenuRow(form.offer.label, grave=is_grave(form.offer)), Fill(form.confirm())
        )
        return MenuPage(title, [no, yes], form.offer.confirm or "")
    if field.kind is InputKind.CHOICES:
        return _several(form, tuple(map(str, chosen(field))), picture)
    choices = menu.choices(field)
    if field.kind is InputKind.SWITCH:
        choices = Choice(True, say("keyboard.menu.on")), Choice(False, say("keyboard.menu.off"))
    is_number = field.kind is InputKind.NUMBER
    if field.kind is InputKind.TEXT or (is_number and (more or not choices)):
        return _ask(form, field, title, picture)
    usual, rest = split_more(choices)
    shown = rest if more else [c for c in choices if c in usual or c.value == field.value]
    items = [_choice(form, field, choice, picture) for choice in shown]
    if rest and not more:
        items.append(more_item(Open(partial(step, form, more=True)), picture))
    if is_number:
        row = MenuRow(say("keyboard.menu.other_number"), opens=True)
        items.append(Item(None, row, Open(partial(step, form, more=True))))
    text = field.label if field.label != form.offer.label else ""
    return MenuPage(title, items, text, searchable=not is_number and len(items) >= _SEARCHED_FROM)


def adding_players(picture: Picture) -> Ask | None:
    """Asks for one name after another. It stays open when the seats are full, so that the Enter
    which ends the list never starts the game."""
    menu, say = menu_of(picture), picture.words.say
    if picture.view.phase is Phase.PLAYING and not picture.view.demo:
        return None
    if (offer := menu.of_type("add_seat")) is None:
        return Ask(say("keyboard.add.full"), say("keyboard.add.full.note"), None)
    form = Form.begin(offer, menu)
    assert form.asking
    return Ask(
        say("keyboard.add"),
        say("keyboard.add.note"),
        lambda name: Fill(form.answered(name), stays=True) if name else None,
        form.asking.most or _LONGEST_TEXT,
    )


def _choice(form: Form, field: Input, choice: Choice, picture: Picture) -> Item:
    say = picture.words.say
    row = MenuRow(
        choice.label,
        choice.detail,
        choice.note,
        say("keyboard.menu.suggested") if choice.suggested else "",
        seat=choice.seat,
        ticked=None if field.value is None else choice.value == field.value,
    )
    return Item(choice.value, row, Fill(form.answered(choice.value)), form.offer.note)


def _several(begun: Form, ticked: tuple[str, ...], picture: Picture) -> MenuPage | None:
    """A setting changes with each switch. Anything else waits for the last row."""
    menu = menu_of(picture)
    if (form := begun.renewed(menu)) is None or form.asking is None:
        return None
    at_once, items = setting(form.offer) and not form.offer.confirm, []
    for choice in form.asking.choices:
        value = str(choice.value)
        flipped = tuple(v for v in ticked if v != value) if value in ticked else (*ticked, value)
        action: Action = Open(partial(_several, form, flipped), replaces=True)
        if at_once:
            action = Fill(form.answered(flipped), stays=True)
        item = _choice(form, form.asking, choice, picture)
        row = replace(item.row, ticked=None, switch=value in ticked)
        items.append(replace(item, row=row, action=action))
    if not at_once:
        done = MenuRow(picture.words.say("keyboard.menu.done"))
        items.append(Item(None, done, Fill(form.answered(ticked))))
    return MenuPage(" › ".join(form.trail(menu)), items, searchable=len(items) >= _SEARCHED_FROM)


def _ask(form: Form, field: Input, title: str, picture: Picture) -> Ask:
    start, seat = "" if field.value is None else str(field.value), form.offer.seat
    if field.kind is InputKind.TEXT:
        return Ask(
            title,
            form.offer.note or field.label,
            lambda text: Fill(form.answered(text)) if text or not field.least else None,
            field.most or _LONGEST_TEXT,
            start,
            seat=seat,
        )
    note = picture.words.say("keyboard.menu.number", least=field.least or 0, most=field.most or 0)

    def answer(typed: str) -> Action | str:
        if (number := whole_number(typed)) is None:
            return note if typed else None
        return Fill(form.answered(number))

    return Ask(title, note, answer, _LONGEST_NUMBER, start, numeric=True, seat=seat)
