"""Rooms whose puzzles and spins are known, so that an example can give the exact score."""

from msgspec.structs import replace

from engine import make_puzzle
from engine.protocol.codec import encode
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import points
from tests.support.parties import gathered
from tests.support.table import PUZZLES

LONG = "BETTER LATE THAN NEVER"
"""19 letters, 8 of them different: five E's, four T's, and two each of A, N and R."""


def example(guests, rules="classic", phrase=LONG, disk=None, before=None, changes=None, **options):
    """A game at its first decision, at the usual pace. Unless told, every wedge is 500."""
    rules = replace(RULE_SETS[rules], wedges=disk or (points(500),) * 4, **(changes or {}))
    puzzles = [make_puzzle(phrase, "Phrase"), *PUZZLES]
    room, *clients = gathered(guests, rules, puzzles, **{"pace": 1, "in_order": True, **options})
    if before:
        before(room)
    assert room.operate("start") is None
    room.settle()
    return room, *clients


def do(room, client, type, **fields):
    reply = room.send(client, type, **fields)
    assert reply["ok"], reply


def refusal(room, client, type, **fields):
    return room.send(client, type, **fields).get("error")


def scores(room, *clients):
    return [room.you(client).points for client in clients]


def until(room, event):
    """Plays the beats out as far as this event."""
    while room.picture.beat.event.kind != event:
        room.next_beat()


def everything_sent(room):
    """Each client's letters are in order, but not one client's beside another's."""
    return encode([room.states, sorted(room.messages, key=lambda letter: letter[0])])


def vote(room, picks):
    """A spin of All Play and these picks, played out as far as the next decision."""
    do(room, room.client_up, "spin")
    for client, letter in picks.items():
        do(room, client, "pick", letter=letter)
    room.settle()
