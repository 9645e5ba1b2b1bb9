"""Nothing reaches a controller before the TV shows it."""

from dataclasses import replace

from engine import make_puzzle
from engine.protocol.codec import encode
from tests.support.parties import gathered, started


def everything_sent(room):
    return encode([room.states, [letter for _, letter in room.messages]])


def test_games_that_differ_only_in_secrets_publish_the_same():
    sent = []
    for seed, phrase in enumerate(["TALL TREES", "TINY TOWNS"]):
        puzzles = [make_puzzle(phrase, "Things")]
        room, ann, bo, _, _, eve = started(5, puzzles=puzzles, rounds=1, seed=seed, pace=1)
        room.send(eve, "guess", text="TALL TREES")
        room.send(ann, "solve", text="TEXT TYPES")
        room.settle()
        room.send(bo, "spin")
        room.advance(room.picture.beat.seconds - 0.1)
        sent.append(everything_sent(room))
    assert sent[0] == sent[1]


def test_a_spin_looks_the_same_until_it_lands_whatever_it_lands_on():
    while_turning, landings = set(), set()
    for seed in range(60):
        puzzles = [make_puzzle("HELLO")]
        room, ann, *_ = gathered(4, puzzles=puzzles, rounds=1, seed=seed, pace=1)
        room.send(ann, "settings", teams=2)
        room.send(ann, "start")
        room.settle()
        room.send(ann, "spin")
        room.advance(room.picture.beat.seconds - 0.01)
        assert (room.view.spin, room.view.actions) == (None, ())
        room.send(ann, "call", letter="L")
        room.send(ann, "skip_turn")
        while_turning.add(everything_sent(room))
        wedge = room.picture.disk[room.picture.beat.event.wedge]
        room.advance(0.02)
        assert (room.view.spin.kind, room.view.spin.value) == (wedge.kind, wedge.value)
        landings.add(wedge.kind)
    assert landings == {"points", "bankrupt", "lose_turn"}
    assert len(while_turning) == 1


def test_tiles_reach_the_tv_before_the_phones():
    room, ann = started(1, puzzles=[make_puzzle("MM")], rounds=1, pace=1, seed=1)
    room.send(ann, "spin")
    room.settle()
    room.send(ann, "call", letter="M")
    assert (room.view.board, "".join(room.picture.beat.next_tiles).strip()) == ("__", "MM")
    room.next_beat()
    assert room.view.board == "MM"


def test_the_solved_puzzle_stays_up_long_enough_to_read():
    room, ann = started(1, pace=1)
    phrase = room.phrase
    room.send(ann, "solve", text=phrase)
    room.next_beat()
    room.advance(4)
    assert (room.view.board, room.view.round, room.view.actions) == (phrase, 1, ())


def test_a_restart_cannot_re_roll_a_spin():
    room, ann = started(1, pace=1, seed=1)
    room.send(ann, "spin")
    wedge = room.picture.disk[room.picture.beat.event.wedge]
    room.setup = replace(room.setup, seed=99)
    room.restart()
    assert (room.view.spin.value, room.view.actions) == (wedge.value, ("call",))


def test_a_client_id_is_never_published():
    room, *clients = started(6)
    room.send(room.new_client(), "claim", name="Bo")
    room.advance(1)
    assert not any(client.encode() in everything_sent(room) for client in clients)
