"""Guests do anything at all, with restarts: no secret gets out, and there is always a way on."""

import os
import random

import pytest

from engine.protocol.codec import encode
from engine.room.command_table import COMMANDS as TABLE
from engine.room.rehearsal import Rehearsal
from tests.support.table import PUZZLES

PARTIES = int(os.environ.get("RANDOM_PARTIES", 8))
RARE = {"end", "lobby", "pause", "leave", "remove", "stand"}
COMMANDS = [c for c in (*TABLE, "away") for _ in range(1 if c in RARE else 2)]


def fields(chance, room):
    setting = chance.choice(
        [
            {"teams": chance.choice([0, 2, 3, 4])},
            {"rounds": 2},
            {"turn_seconds": 5},
            {"speed": True},
        ]
    )
    return {
        "name": f"Guest {chance.randrange(12)}",
        "letter": chance.choice("AEIOURSTLNGPM"),
        "text": "A GUESS",
        "seat": chance.randrange(4),
        "amount": chance.randint(-999, 999),
        "player": chance.choice([guest.id for guest in room.picture.menu.guests] or ["p1"]),
        "reaction": "wow",
        **setting,
    }


def meddle(chance, room, clients):
    client, roll = chance.choice(clients), chance.random()
    if roll < 0.15:
        room.send(client, "join", **fields(chance, room))
    elif roll < 0.25:
        room.connection(client, chance.random() < 0.6)
    elif roll < 0.27:
        room.restart()
    elif roll < 0.45:
        room.advance(chance.choice([0.1, 2, 10]))
    elif roll < 0.6:
        room.operate(chance.choice(COMMANDS), **fields(chance, room))
    else:
        command = chance.choice(room.view.actions if roll > 0.8 and room.view.actions else COMMANDS)
        before = room.saved.get("game"), room.picture.menu.guests
        reply = room.send(client, command, **fields(chance, room))
        # Even a refused command shows that its sender is back, which may put a seat in play.
        if not reply.get("ok", True) and before[1] == room.picture.menu.guests:
            assert room.saved.get("game") == before[0], (command, reply)


def check(room):
    view = room.view
    assert len(view.players) <= 4
    assert all(player.total >= 0 and player.round_points >= 0 for player in view.players)
    assert len({player.id for player in view.players}) == len(view.players)
    if view.phase == "playing" and not room.picture.beat:
        assert view.actions or view.paused
        secrets = [room.phrase, *(puzzle.phrase for puzzle in room.game.deck)]
        assert not any(secret.encode() in encode(view) for secret in secrets)
        assert view.board == room.game.round.board


def winning_move(room):
    view = room.view
    if "solve" in view.actions:
        return {"type": "solve", "text": room.phrase}
    letters = view.vowels if view.step == "vowel" else room.phrase.replace(" ", "") + "BCDFGHJKM"
    allowed = [c for c in letters if view.step != "consonant" or c not in view.vowels]
    unused = [c for c in allowed if c not in view.called + view.picks]
    return {"type": view.actions[0], "letter": (unused or allowed)[0]}


def finish(room, clients):
    """Whatever state the party is in, its guests can come back and play to the end."""
    room.operate("resume")
    room.operate("add_seat", name="Keyboard")
    for number, client in enumerate(clients):
        room.connection(client, True)
        room.send(client, "join", name=f"Back {number}")
    for _ in range(200):
        if room.view.phase != "playing":
            return
        for client in [*clients, None]:
            if room.view.actions:
                move = winning_move(room)
                room.send(client, **move) if client else room.operate(**move)
        room.advance(3)
        room.settle()
    pytest.fail(f"stalled at {room.view}")


@pytest.mark.parametrize("rules", ["classic", "cutthroat", "show"])
@pytest.mark.parametrize("seed", range(PARTIES))
def test_a_party_survives_anything(rules, seed):
    chance = random.Random(f"{rules}{seed}")
    pace, think = chance.choice([0, 1]), lambda _: winning_move(room)
    room = Rehearsal(PUZZLES, rules, seed=seed, pace=pace, bots=seed % 2, think=think)
    clients = [room.new_client() for _ in range(8)]
    for _ in range(400):
        meddle(chance, room, clients)
        check(room)
    finish(room, clients)
    assert [state.rev for state in room.states] == sorted({state.rev for state in room.states})
