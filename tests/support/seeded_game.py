"""Plays a room's game to its end by the protocol alone, the same way for the same seed."""

import random

_MOST_STEPS = 3000


def play_out(room, clients, seed):
    """`clients` maps each guest's public id to their client. Gives the final scores."""
    chance = random.Random(seed)
    for _ in range(_MOST_STEPS):
        if room.view.phase == "over":
            room.advance(1)
            points = [room.you(client).points for client in clients.values()]
            return {"totals": [player.total for player in room.view.players], "points": points}
        _play_along(room, clients, chance)
        _decide(room, clients, chance)
        if room.view.paused:
            room.operate("resume")
        room.advance(chance.choice([0.5, 2, 5]))
    raise AssertionError(f"the game stalled at {room.view}")


def _knows_it(room, chance):
    board = room.view.board
    return chance.random() < (1 - board.count("_") / len(board)) ** 3 / 2


def _play_along(room, clients, chance):
    for client in clients.values():
        view, luck = room.view, chance.random()
        if view.pickable and luck < 0.7:
            room.send(client, "pick", letter=chance.choice(view.pickable))
        if view.guessing and (luck < 0.03 or _knows_it(room, chance)):
            room.send(client, "guess", text="A WILD GUESS" if luck < 0.03 else room.phrase)
        if "buzz" in room.view.actions and luck < 0.1:
            room.send(client, "buzz")


def _decide(room, clients, chance):
    view = room.view
    if not view.actions or view.turn not in clients or chance.random() < 0.1:
        return
    kind = chance.choice([view.actions[0], view.actions[0], *view.actions])
    if "solve" in view.actions and _knows_it(room, chance):
        room.send(clients[view.turn], "solve", text=room.phrase)
        return
    is_vowel = kind == "buy"
    letters = [c for c in room.phrase + view.alphabet if c in view.alphabet]
    letters = [c for c in letters if (c in view.vowels) == is_vowel]
    fresh = [c for c in letters if c not in (*view.called, *view.picks)] or letters
    room.send(clients[view.turn], kind, letter=chance.choice(fresh[:8]), text="A WILD GUESS")
