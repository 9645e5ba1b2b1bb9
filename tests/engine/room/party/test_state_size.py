"""The state keeps the size that `docs/protocol.md` gives, in the rounds that guests write in."""

from msgspec.structs import replace

from engine import make_puzzle
from engine.protocol.codec import encode
from engine.rules.sets import PARTY
from tests.engine.room.party.playing import TRUTH, wait_for, wait_for_the_end, wait_to_be_asked
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES


def test_a_full_room_in_teams_with_no_two_scores_alike():
    rules = replace(PARTY, order=("bluff", "wager", "about_us"), varied=())
    puzzles = [make_puzzle(TRUTH, "Essen und Trinken"), *PUZZLES]
    room = Rehearsal(puzzles, rules, phones=False, in_order=True, teams=4, language="de")
    clients = [room.join(f"Maximiliane {number}") for number in range(300)]
    assert room.operate("start") is None
    for number, guest in enumerate(room.room._state.guests):
        room.room._state.ledger.add(guest.id, 50 * number)

    def all_send(type, **fields):
        for number, client in enumerate(clients):
            own = {name: text.format(number % 26 * "A") for name, text in fields.items()}
            command = {"id": f"{type}{room.view.prompt}", "type": type, **own}
            room.room.receive(client, encode(command), room.now)
        room.drain()

    wait_to_be_asked(room, "bluff_write")
    all_send("write", text="SEHR{} CHARMANTE PINGUINE")
    wait_to_be_asked(room, "bluff_vote")
    all_send("vote", choice="1")
    wait_for(room, lambda view: view.guessing)
    all_send("guess", text="EINE LANGE UND FALSCHE ANTWORT{}")
    wait_to_be_asked(room, "about_write")
    all_send("write", text="ENTE{}")
    wait_for_the_end(room)
    assert {"bluff_reveal", "wrong_answers", "author"} <= {view.question for view in room.states}
    on_top = {"story": None, "wrong_answers": (), "order": ()}
    assert max(len(encode(replace(view, **on_top))) for view in room.states) < 4608
