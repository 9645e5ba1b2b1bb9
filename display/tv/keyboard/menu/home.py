"""The menu's first page, its sections and its questions, all made of the room's offers."""

from collections.abc import Callable
from functools import partial

from controller.menu.form import Form
from controller.menu.offers import asked, chosen, is_grave, labels, setting, split_more, subject
from display.tv.keyboard import players
from display.tv.keyboard.menu import forms
from display.tv.keyboard.menu.items import Fill, Item, MenuPage, Open, menu_of, more_item
from display.tv.keyboard.overlay import MenuRow
from engine.protocol.offer import Input, InputKind, Offer, Place, Section
from engine.protocol.picture import Picture


def home(own: list[Item], link: Callable[[Picture], Item], picture: Picture) -> MenuPage:
    """What matters just now is on this page, to be quick to reach.

    `own` is the TV's items, and `link` makes the one that it adds to the page about guests.
    """
    menu, say = menu_of(picture), picture.words.say
    items = [_question_item(answers, picture) for answers in menu.questions().values()]
    items += [_item(offer, picture) for offer in menu.first_page()]
    if strike := menu.of_type("strike"):
        items.append(Item("strike", MenuRow(strike.label, opens=True), Open(striking)))
    if players.are_gathering(picture) and (add := menu.of_type("add_seat")):
        row = MenuRow(add.label, shortcut=say("keyboard.key.space"))
        items.append(Item(add.key, row, Open(forms.adding_players), add.note))
    for section in menu.sections():
        row = MenuRow(say(f"section.{section}"), opens=True)
        items.append(Item(section, row, Open(partial(_section, section, link))))
    return MenuPage(say("keyboard.menu"), items + own)


def striking(picture: Picture) -> MenuPage | None:
    """What guests have written that is on the TV."""
    menu = menu_of(picture)
    offers = [offer for offer in menu.offers if offer.type == "strike"]
    items = [Item((o.key, o.note), MenuRow(o.note), Fill(Form.begin(o, menu))) for o in offers]
    return MenuPage(offers[0].label, items) if offers else None


def _section(
    section: Section, link: Callable[[Picture], Item], picture: Picture, *, more: bool = False
) -> MenuPage | None:
    usual, rest = split_more(menu_of(picture).sections().get(section, []))
    items = [_item(offer, picture) for offer in (rest if more else usual)]
    title = picture.words.say(f"section.{section}")
    if section is Section.GUESTS and not more:
        items.append(link(picture))
    if more:
        title += f" › {picture.words.say('keyboard.menu.more')}"
    elif rest:
        items.append(more_item(Open(partial(_section, section, link, more=True)), picture))
    return MenuPage(title, items) if items else None


def _question_item(answers: list[Offer], picture: Picture) -> Item:
    if len(answers) == 1:
        return _item(answers[0], picture)
    text = answers[0].note
    row = MenuRow(" / ".join(answer.label for answer in answers), seat=answers[0].seat, opens=True)
    return Item(text, row, Open(partial(_question, text)), text)


def _question(text: str, picture: Picture) -> MenuPage | None:
    answers = [_item(offer, picture) for offer in menu_of(picture).questions().get(text, ())]
    later = Item(None, MenuRow(picture.words.say("keyboard.menu.later")), None)
    return (
        MenuPage(picture.words.say("keyboard.menu"), [later, *answers], text) if answers else None
    )


def _item(offer: Offer, picture: Picture) -> Item:
    form = Form.begin(offer, menu_of(picture))
    if field := setting(offer):
        return _setting(form, field, picture)
    opens = bool(offer.confirm or asked(offer))
    row = MenuRow(offer.label, seat=offer.seat, opens=opens, grave=is_grave(offer))
    key = offer.key, subject(offer), picture.view.turn if offer.aim == "prompt" else None
    return Item(key, row, Fill(form), "" if offer.place is Place.QUESTION else offer.note)


def _setting(form: Form, field: Input, picture: Picture) -> Item:
    offer = form.offer
    if field.kind is InputKind.SWITCH:
        flip, on = Fill(form.answered(not field.value)), bool(field.value)
        row = MenuRow(offer.label, seat=offer.seat, switch=on)
        return Item(offer.key, row, flip, offer.note, flip if on else None, None if on else flip)
    value = ", ".join(labels(field.choices, chosen(field)))
    steps = [] if offer.confirm else [Fill(form.answered(near)) for near in _neighbours(field)]
    row = MenuRow(offer.label, value, seat=offer.seat, stepped=bool(steps), opens=not steps)
    note = next((choice.note for choice in field.choices if choice.value == field.value), "")
    return Item(offer.key, row, Fill(form), note or offer.note, *steps)


def _neighbours(field: Input) -> list[int | str]:
    """The values that Left and Right step to. A list with More in it is opened instead."""
    values, now = [choice.value for choice in field.choices], field.value
    if field.kind is InputKind.NUMBER and isinstance(now, int):
        near = range(max(now - 1, field.least or 0), min(now + 1, field.most or now) + 1)
        numbers = sorted({now, *(map(int, values) if values else near)})
        at = numbers.index(now)
        return [numbers[max(at - 1, 0)], numbers[min(at + 1, len(numbers) - 1)]]
    if field.kind is InputKind.CHOICE and now in values and not split_more(field.choices)[1]:
        at = values.index(now)
        return [values[at - 1], values[(at + 1) % len(values)]]
    return []
