"""Rounds for everyone, on known puzzles."""

from msgspec.structs import replace

from engine import make_puzzle
from engine.rules.sets import PARTY
from engine.rules.wedge import points
from tests.engine.room.examples import do
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

NAMES = ["Ann", "Bo", "Chidi", "Dee", "Eve", "Femi"]
TRUTH = "SWEET CHERRY PIE"


def playing(guests, *order, phrase=TRUTH, rules=PARTY, puzzles=None, **options):
    """A game of these rounds at its first decision, then each guest's client."""
    rules = replace(rules, wedges=(points(500),) * 4)
    if order:
        rules = replace(rules, order=order, varied=())
    puzzles = puzzles or [make_puzzle(phrase, "Food"), *PUZZLES]
    room = Rehearsal(puzzles, rules, **{"in_order": True, **options})
    names = NAMES if guests <= len(NAMES) else [f"Guest {at}" for at in range(guests)]
    clients = [room.join(name) for name in names[:guests]]
    assert room.operate("start") is None
    room.settle()
    return room, *clients


def wait_for(room, is_there, seconds=1200):
    """Lets time pass, one alarm at a time, and resumes a game that pauses for want of answers."""
    end = room.now + seconds
    while not is_there(room.view):
        if room.view.paused:
            room.operate("resume")
        assert room.room.due() < end, room.view
        room.advance(room.room.due() - room.now)


def wait_to_be_asked(room, question):
    wait_for(room, lambda view: view.question == question and view.actions)


def wait_for_the_end(room):
    wait_for(room, lambda view: view.phase == "over")
    room.settle()


def write(room, texts):
    for client, text in texts.items():
        do(room, client, "write", text=text)
    room.settle()


def choices(room, client):
    return [choice.text for choice in room.you(client).choices]


def choose(room, texts):
    for client, text in texts.items():
        [choice] = (choice for choice in room.you(client).choices if choice.text == text)
        do(room, client, "vote", choice=choice.id)
    room.settle()


def cards(room):
    return {card.text: card for card in room.picture.cards}


def named(people):
    return [person.name for person in people]


def restart(room, clients):
    room.restart()
    for client in clients:
        room.connection(client, True)
        do(room, client, "join")
    room.operate("resume")
    room.settle()
