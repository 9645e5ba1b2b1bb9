import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.paint.store import STORE
from engine.protocol.private import REACTIONS
from engine.rules.sets import RULE_SETS
from engine.words.puzzle import make_puzzle
from tests.display.tv.viewing import PUZZLES, Viewing

NAMES = ["W" * 16, "李小龍", "محمد علي", "🎉🎉🎉", "प्रिया", "é" * 16, "7", "Bo", "Zoë", "ሰላም"]
WRITTEN = (replace(RULE_SETS["party"], order=("bluff", "wager"), varied=()), "about_us")
RULES = ("classic", "show", "party", "everyone", "knockout", "show", *WRITTEN)


def misbehave(tv, chance):
    room, view = tv.room, tv.room.view
    guest = chance.choice([guest.id for guest in room.picture.menu.guests] or ["nobody"])
    host_commands = [
        *({"type": kind} for kind in ("pause", "resume", "resume", "skip_turn", "skip_puzzle")),
        *({"type": kind} for kind in ("start", "start", "lobby", "call_time", "accept", "end")),
        *({"type": kind} for kind in ("undo", "next", "invite_owner", "cancel_invite")),
        *({"type": "strike", "card": card.id} for card in room.picture.cards),
        {"type": "remove", "player": guest},
        {"type": "rename", "player": guest, "name": chance.choice(NAMES)},
        {"type": "adjust", "seat": chance.randrange(4), "amount": chance.choice([-900, 99_999])},
        {"type": "settings", "teams": chance.choice([0, 2, 4]), "speed": chance.random() < 0.3},
        {"type": "settings", "hold": chance.random() < 0.5, "title": chance.choice(NAMES)},
    ]
    roll = chance.random()
    if roll < 0.12:
        room.operate(**chance.choice(host_commands))
    elif roll < 0.2:
        with suppress(ValueError):
            tv.clients.append(room.join(chance.choice(NAMES)))
    elif roll < 0.3:
        kind = chance.choice(["leave", "sit", "stand", "join", "react", "react"])
        room.send(chance.choice(tv.clients), kind, reaction=chance.choice(REACTIONS))
    elif view.actions:
        move, letter = chance.choice(view.actions), chance.choice("TISNAEZ")
        guess = chance.choice([room.phrase, "W" * 120])
        for client in tv.clients:
            room.send(client, "guess", text=chance.choice([guess, "NO"]))
            if move == "write":
                guess = " ".join(each + chance.choice(NAMES)[:7] for each in view.initials or "AN")
            choice = chance.choice(["1000", *(card.id for card in room.picture.cards)])
            room.send(client, move, letter=letter, text=guess, choice=choice, prompt=view.prompt)


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_whatever_a_party_does_the_tv_draws_it_in_bounded_memory(seed):
    chance = random.Random(seed)
    tv = Viewing(
        *("Ann", "Cy", "Di")[: 3 if RULES[seed] in WRITTEN else 1],
        size=(480, 270),
        reduced_motion=seed % 5 == 4,
        rules=RULES[seed],
        puzzles=[*PUZZLES, *(make_puzzle(f"SOGGY CHIPS{'!' * n}", "Food") for n in range(6))],
        pace=(1, 0, 0.3)[seed % 3],
        rounds=2,
        turn_seconds=10,
        seed=seed,
    )
    tv.director.theme = (STANDARD, LARGE_PRINT)[seed % 2]
    drawn = {tv.room.view.phase} if tv.frame() else set()
    for _ in range(300):
        misbehave(tv, chance)
        if tv.frame():
            drawn.add(tv.room.view.phase)
        tv.room.advance(chance.choice([0.02, 0.3, 1.5]))
        assert STORE.pixels <= STORE.limit
    assert drawn >= {"lobby", "playing"}
