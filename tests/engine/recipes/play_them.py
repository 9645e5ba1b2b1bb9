"""Run inside a copy of the engine that has the recipes' files. Prints what happened, as JSON."""

import json

from benchmarks.bots import think
from engine import house_rules
from puzzles import bundled_packs
from tests.support.rehearsal import Rehearsal

RULES = """
order = ["quick_fire", "no_vowels", "standard"]
wedges = ["windfall", "windfall", 500, "bankrupt"]
"""

room = Rehearsal(bundled_packs()["general"], house_rules(RULES), bots=2, think=think, seed=2)
host = room.join("Ann")
room.send(host, "start")
room.advance(2)
pings = sum(
    isinstance(letter, dict) and letter.get("type") == "ping" for _, letter in room.messages
)
room.send(host, "adjust", seat=1, amount=700)
[offer] = [each for each in room.you(host).offers if each.type == "level_scores"]
room.send(host, offer.type)
room.settle()
levelled = [player.total for player in room.view.players]
room.restart()
room.send(host, "leave")
sounds = set()
while room.view.phase != "over":
    room.advance(1)
    sounds.add(room.picture.beat and room.picture.beat.sound)

print(
    json.dumps(
        {
            "offer": [offer.label, offer.confirm],
            "levelled": levelled,
            "pings": pings,
            "lines": [state.line for state in room.states],
            "moves": [m for s in room.states if s.round_kind == "no_vowels" for m in s.actions],
            "face": vars(room.picture.disk[0]),
            "sounds": sorted(filter(None, sounds)),
        }
    )
)
