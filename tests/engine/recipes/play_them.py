"""Run inside a copy of the engine that has the recipes' files. Prints what happened, as JSON."""

import json

from benchmarks.bots import think
from engine import house_rules
from engine.protocol.codec import encode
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


def nicknames():
    rules = house_rules('order = ["nicknames"]')
    party = Rehearsal(bundled_packs()["general"], rules, bots=1, think=write_and_abstain)
    ann, bo, chidi = (party.join(name) for name in ("Ann", "Bo", "Chidi"))
    party.send(ann, "start")
    party.settle()
    seen = {"move": json.loads(encode(party.view.moves[0]))}
    bad = [("write", {"text": "x" * 25}), ("write", {"text": "shit"}), ("vote", {"choice": "0"})]
    seen["refusals"] = [party.send(bo, type, **fields)["error"] for type, fields in bad]
    party.send(ann, "write", text="Sir Toast")
    party.restart()
    for client in (ann, bo, chidi):
        party.connection(client, True)
    seen["answer_after_restart"] = party.you(ann).answer
    party.send(bo, "write", text="Crumbs")
    party.send(chidi, "write", text="Old Crusty")
    party.advance(3)
    seen["offered_to_ann"] = [option.text for option in party.you(ann).choices]
    hers = next(option.id for option in party.you(bo).choices if option.text == "SIR TOAST")
    seen["refusals"].append(party.send(ann, "vote", choice=hers)["error"])
    for client in (bo, chidi):
        party.send(client, "vote", choice=hers)
    party.send(ann, "vote", choice=party.you(ann).choices[0].id)
    seen["points_before_her_line"] = 0
    while "Ann" not in party.view.line:
        seen["points_before_her_line"] += party.you(ann).points
        party.next_beat()
    seen["points_at_her_line"] = party.you(ann).points
    party.settle()
    return seen | {"lines": [state.line for state in party.states], "phase": party.view.phase}


def write_and_abstain(question):
    """The vote is left to the people, so that its count is known."""
    command = think(question)
    assert command["type"] == "write" or command["choice"] in [c.id for c in question.choices]
    return command if command["type"] == "write" else None


print(
    json.dumps(
        {
            "nicknames": nicknames(),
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
