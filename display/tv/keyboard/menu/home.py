"""The menu's first page, its sections and its questions, all made of the room's offers."""

from functools import partial

from controller.menu.form import Form
from controller.menu.offers import asked, chosen, labels, setting, subject
from display.tv.keyboard.menu.items import Fill, Item, MenuPage, Open, menu_of
from display.tv.keyboard.overlay import MenuRow
from engine.protocol.offer import Input, InputKind, Offer, Place, Section
from engine.protocol.picture import Picture


def home(own: list[Item], picture: Picture) -> MenuPage:
    """The game's own section is on this page, to be quick to reach. `own` is the TV's items."""
    menu, say = menu_of(picture), picture.words.say
    sections = menu.sections()
    items = [_question_item(answers, picture) for answers in menu.questions().values()]
    items += _items(sections.pop(Section.GAME, []), picture)
    for section, offers in sections.items():
        if _items(offers, picture):
            row = MenuRow(say(f"section.{section}"), opens=True)
            items.append(Item(section, row, Open(partial(_section, section))))
    return MenuPage(say("keyboard.menu"), items + own)


def _section(section: Section, picture: Picture) -> MenuPage | None:
    items = _items(menu_of(picture).sections().get(section, []), picture)
    return MenuPage(picture.words.say(f"section.{section}"), items) if items else None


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


def _items(offers: list[Offer], picture: Picture) -> list[Item]:
    return [_item(offer, picture) for offer in offers if offer.place is not Place.QUESTION]


def _item(offer: Offer, picture: Picture) -> Item:
    form = Form.begin(offer, menu_of(picture))
    if field := setting(offer):
        return _setting(form, field, picture)
    grave = bool(offer.confirm)
    row = MenuRow(offer.label, seat=offer.seat, opens=grave or bool(asked(offer)), grave=grave)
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
    """The values that Left and Right step to."""
    values, now = [choice.value for choice in field.choices], field.value
    if field.kind is InputKind.NUMBER and isinstance(now, int):
        near = range(max(now - 1, field.least or 0), min(now + 1, field.most or now) + 1)
        numbers = sorted({now, *(map(int, values) if values else near)})
        at = numbers.index(now)
        return [numbers[max(at - 1, 0)], numbers[min(at + 1, len(numbers) - 1)]]
    if field.kind is InputKind.CHOICE and now in values:
        at = values.index(now)
        return [values[at - 1], values[(at + 1) % len(values)]]
    return []
