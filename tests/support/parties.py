"""Rooms on a fake clock, already under way."""

from msgspec.structs import replace

from engine import house_rules
from engine.rules.sets import RULE_SETS
from engine.rules.wedge import points
from tests.support.rehearsal import OWNER_KEY, Rehearsal
from tests.support.table import PUZZLES

NAMES = ["Ann", "Bo", "Chidi", "Dee", "Eve", "Femi", "Gus", "Hana"]


def gathered(guests=2, rules="classic", puzzles=PUZZLES, **options):
    """A lobby with no delays, then each guest's client."""
    room = Rehearsal(puzzles, rules, **{"pace": 0, **options})
    clients = [room.join(name) for name in NAMES[:guests]]
    room.advance(1)
    return room, *clients


def started(guests=2, rules="classic", **options):
    room, *clients = gathered(guests, rules, **options)
    assert room.send(clients[0], "start")["ok"]
    room.settle()
    return room, *clients


def solve(room):
    assert room.send(room.client_up, "solve", text=room.phrase)["ok"]
    room.settle()


def names(room):
    return [player.name for player in room.view.players]


def totals(room):
    return [player.total for player in room.view.players]


def up(room):
    """The name of the seat whose turn it is."""
    return next(player.name for player in room.view.players if player.id == room.view.turn)


def at_the_bonus_round(guests=2, **options):
    """Ann is the finalist."""
    rules = house_rules("order = ['standard', 'bonus']")
    room, *clients = started(guests, rules, **options)
    solve(room)
    return room, *clients


def owned(room, client=None, **fields):
    """A client that has given the owner's key."""
    client = client or room.new_client()
    assert room.send(client, "own", code=OWNER_KEY, **fields)["ok"]
    return client


def flat(name, *order):
    """A rule set whose every spin is 500, and with these rounds if any are given."""
    rules = RULE_SETS[name]
    return replace(rules, wedges=(points(500),) * 4, order=order or rules.order)
