"""What a page with no TV is sent, and that it plays on equal terms."""

import pytest

from engine import house_rules, make_puzzle
from engine.protocol.codec import encode
from engine.room.views.show import show_of
from tests.engine.room.test_buzzer import race
from tests.support.parties import gathered
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES


def begun(guests, rules="classic", **options):
    room, *clients = gathered(guests, rules, pace=1, **options)
    assert room.operate("start") is None
    room.settle()
    return room, *clients


def shown(room):
    return show_of(room.picture)


def test_a_spin_sends_the_same_bytes_until_it_lands_and_then_its_wedge():
    while_turning, landings = set(), set()
    for seed in range(30):
        room, ann, _ = begun(2, puzzles=[make_puzzle("HELLO")], rounds=1, seed=seed)
        room.send(ann, "spin")
        room.advance(room.picture.beat.seconds - 0.01)
        while_turning.add(encode(shown(room)))
        room.advance(0.02)
        show, spin = shown(room), room.view.spin
        assert show.disk[show.beat.wedge].label == (spin.label.upper() or str(spin.value))
        landings.add(spin.kind)
    assert landings == {"points", "bankrupt", "lose_turn"}
    assert len(while_turning) == 1


def test_games_that_differ_in_the_phrase_and_in_a_guess_send_the_same_bytes():
    """One guess is right and the other wrong, and the call turns two tiles or none."""
    sent = []
    for phrase in ["TALL TREES", "TINY TOWNS"]:
        rules = house_rules("wedges = [500, 500, 500, 500]\nrounds = 1")
        room, ann, *_, eve = begun(5, rules, puzzles=[make_puzzle(phrase)])
        sent.append([])
        for client, type, fields in [
            (eve, "guess", {"text": "TALL TREES"}),
            (ann, "spin", {}),
            (eve, "pick", {"letter": "L"}),
            (ann, "call", {"letter": "L"}),
        ]:
            room.settle()
            assert room.send(client, type, **fields)["ok"]
            sent[-1].append(encode(shown(room)))
        assert shown(room).beat.kind == "called"
    assert sent[0] == sent[1]


def test_votes_are_sent_only_once_picking_has_closed():
    sent = []
    for letters in ["TTS", "RNN"]:
        room, *guests = begun(4, "everyone")
        room.send(room.client_up, "spin")
        room.settle()
        for guest, letter in zip(guests, letters, strict=False):
            assert room.send(guest, "pick", letter=letter)["ok"]
        sent.append(encode(shown(room)))
    assert sent[0] == sent[1]
    room.send(guests[3], "pick", letter="N")
    room.advance(1)
    votes = [(vote.letter, vote.count, vote.chosen) for vote in shown(room).votes]
    assert votes == [("N", 3, True), ("R", 1, False)]


def test_the_hidden_prize_is_sent_only_once_the_envelope_is_open():
    sealed, prizes = set(), set()
    for seed in range(6):
        rules = house_rules("order = ['standard', 'bonus']")
        puzzles = [make_puzzle("HUMBUG"), make_puzzle("MUGWUMP")]
        room, ann = begun(1, rules, puzzles=puzzles, seed=seed, in_order=True)
        room.send(ann, "solve", text=room.phrase)
        for type, letter in [("call", "B"), ("call", "C"), ("call", "D"), ("buy", "I")]:
            room.settle()
            assert room.send(ann, type, letter=letter)["ok"]
        room.settle()
        room.send(ann, "solve", text=room.phrase)
        while shown(room).beat.kind != "envelope":
            room.next_beat()
        sealed.add(encode(shown(room)))
        room.next_beat()
        prizes.add(shown(room).beat.amount)
    assert len(sealed) == 1 < len(prizes)


def test_the_show_stays_small_with_a_full_room():
    room = Rehearsal(PUZZLES, "everyone", phones=False)
    for number in range(300):
        room.join(f"Wolfgang-Amad{number:03}")
    show = shown(room)
    assert (show.guest_count, show.guests[-1].name) == (300, "Wolfgang-Amad299")
    assert len(encode(show)) < 4096


@pytest.mark.parametrize("near_trip", [0.01, 0.3])
@pytest.mark.parametrize("earlier", ["Ann", "Bo"])
def test_the_quicker_thumb_wins_at_a_300_ms_round_trip(earlier, near_trip):
    """Ann sees each tile on the TV. Bo sees it on the page, half a round trip later."""
    room, ann, bo = begun(2, "show", public=True)
    for _ in range(5):
        seen = len(room.messages)
        while not (pings := [m for _, m in room.messages[seen:] if isinstance(m, dict)]):
            room.advance(max(0, room.room.due() - room.now))
        room.advance(near_trip)
        room.send(ann, "pong", nonce=pings[0]["nonce"], far=False)
        room.advance(0.3 - near_trip)
        room.send(bo, "pong", nonce=pings[0]["nonce"], far=True)
    thumbs = {"Ann": 0.02, "Bo": 0.02, earlier: 0}
    race(room, {ann: thumbs["Ann"] + near_trip / 2, bo: 0.15 + thumbs["Bo"] + 0.15})
    room.advance(0.2)
    assert room.client_up == {"Ann": ann, "Bo": bo}[earlier]
