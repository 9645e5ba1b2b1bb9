"""Filling in an offer as a controller that knows no command would."""

import string


def offer(room, client, key):
    """The offer with this key that a client has, or None."""
    return next((each for each in room.you(client).offers if each.key == key), None)


def offered(room, client):
    return [each.key for each in room.you(client).offers]


def filled(offer, view, guests, chance):
    """A command that takes the offer up."""
    command = {"type": offer.type}
    if offer.aim:
        command[offer.aim] = getattr(view, offer.aim)
    return command | {each.name: _value(each, view, guests, chance) for each in offer.inputs}


def _value(asked, view, guests, chance):
    choices = [choice.value for choice in asked.choices]
    match asked.kind:
        case "fixed":
            return asked.value
        case "switch":
            return chance.random() < 0.5
        case "choice":
            return chance.choice(choices)
        case "choices":
            return chance.sample(
                choices, chance.randint(asked.least or 0, min(len(choices), asked.most or 99))
            )
        case "number":
            return chance.choice([*choices, asked.least, asked.most])
        case "guest":
            ids = asked.only or [guest.id for guest in guests]
            return chance.choice([each for each in ids if each not in asked.excluded])
    if asked.name == "letter":
        return chance.choice(view.pickable or view.alphabet)
    return "Z" + "".join(chance.choices(string.digits + "QXZ", k=4)) + " ZQZ"


def is_queued(you):
    """Leaving the queue is on offer only to those who are in it."""
    return you.seat is None and any(each.type == "stand" for each in you.offers)
