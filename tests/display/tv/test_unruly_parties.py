import random
from contextlib import suppress

import pytest

from assets.theme import LARGE_PRINT, STANDARD
from display.tv.paint.store import STORE
from engine.protocol.private import REACTIONS
from tests.display.tv.viewing import Viewing

NAMES = ["W" * 16, "李小龍", "محمد علي", "🎉🎉🎉", "प्रिया", "é" * 16, "7", "Bo", "Zoë", "ሰላም"]


def misbehave(tv, chance):
    room, view = tv.room, tv.room.view
    guest = chance.choice([guest.id for guest in room.picture.menu.guests] or ["nobody"])
    host_commands = [
        *({"type": kind} for kind in ("pause", "resume", "resume", "skip_turn", "skip_puzzle")),
        *({"type": kind} for kind in ("start", "start", "lobby", "call_time", "accept", "end")),
        *({"type": kind} for kind in ("undo", "next", "invite_owner", "cancel_invite")),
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
            room.send(client, move, letter=letter, text=guess, prompt=view.prompt)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_a_party_does_the_tv_draws_it_in_bounded_memory(seed):
    chance = random.Random(seed)
    tv = Viewing(
        "Ann",
        size=(480, 270),
        reduced_motion=seed % 5 == 4,
        rules=("classic", "show", "party", "everyone", "knockout", "show")[seed],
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
