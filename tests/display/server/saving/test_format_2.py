"""A game saved in format 2 opens whole. Running this module wrote the fixture."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from display.server.saving.reopening import open_room
from display.server.saving.storage import Storage
from engine import make_puzzle
from tests.display.server.saving.support import NOON
from tests.support.parties import gathered, owned
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

SAVE = Path(__file__).parent / "fixtures" / "format-2.sqlite3"
ANN, BO, CHIDI, DEE, EVE, FEMI = (f"{number:032x}" for number in range(1, 12, 2))


def reopened(folder):
    storage = Storage(folder, None, print, lambda: NOON)
    party = Rehearsal(PUZZLES, "party", pace=0, rounds=2)
    party.room, party.saved = open_room(party.setup, storage, 0), dict(storage.parts)
    storage.close()
    for client in (ANN, BO, CHIDI, DEE, EVE):
        party.connection(client, True)
    party.advance(1)
    return party


def test_a_party_at_the_podiums_comes_back_with_everything(tmp_path):
    shutil.copy(SAVE, tmp_path / "game.sqlite3")
    party = reopened(tmp_path)
    view, ann = party.view, party.you(ANN)
    assert (view.settings.title, view.round_kind, view.step) == (
        "Zoë's do",
        "standard",
        "consonant",
    )
    assert [player.name for player in view.players] == ["Eve", "Dee", "Chidi", "Bo"]
    assert (ann.owner, ann.seat, ann.guess, ann.picks[0].letter) == (True, None, "A TRY", "T")
    assert [claim.name for claim in ann.menu.claims] == ["Bo"]
    assert party.you(EVE).points == 4000
    assert party.send(FEMI, "join", name="Femi")["error"] == "kept_out"
    assert party.send(ANN, "undo")["ok"]
    assert party.send(ANN, "allow_puzzle", number=1)["ok"]
    assert party.send(ANN, "end")["ok"]
    assert party.send(ANN, "lobby")["ok"]
    assert party.send(ANN, "settings", packs=["dropped"])["ok"]
    assert [player.name for player in party.view.players] == ["Ann", "Bo", "Chidi", "Dee"]


def test_a_guest_who_had_more_time_has_a_helping_hand(tmp_path):
    file = shutil.copy(SAVE, tmp_path / "game.sqlite3")
    with closing(sqlite3.connect(file)) as saved, saved:
        (row,) = saved.execute("SELECT json FROM parts WHERE name = 'guest/p2'").fetchone()
        changed = json.dumps(json.loads(row) | {"extra_time": True}).encode()
        saved.execute("UPDATE parts SET json = ? WHERE name = 'guest/p2'", [changed])
    party = reopened(tmp_path)
    assert [bool(party.you(client).hint) for client in (BO, CHIDI)] == [True, False]


def write():
    party, ann, bo, chidi, dee, eve, _ = gathered(6, "party", rounds=2)
    party.room.add_pack("dropped", [make_puzzle("CRÈME BRÛLÉE", "Food", clue="Burnt on top")])
    owned(party, ann)
    party.send(ann, "settings", title="Zoë's do", submissions=True, packs=["rehearsal"], rounds=2)
    party.send(ann, "ban", player="p6")
    party.send(ann, "start")
    for client in (eve, dee, chidi, bo, ann):
        party.send(client, "guess", text=party.phrase)
        while party.view.round_kind == "all_play" and party.view.step != "pick":
            party.advance(1)
        for picker in (eve, dee, chidi, bo, ann):
            party.send(picker, "pick", letter=party.view.pickable[-1:])
    party.send(eve, "buzz")
    party.advance(0.2)
    party.send(eve, "solve", text=party.phrase)
    while party.view.step != "consonant":
        party.send(party.client_up, "spin")
    party.send(ann, "pick", letter="T")
    party.send(ann, "guess", text="a try")
    party.send(chidi, "submit", phrase="Chidi was here")
    party.send(party.new_client(), "claim", name="Bo")
    with tempfile.TemporaryDirectory() as folder:
        storage = Storage(Path(folder), None, print, lambda: NOON)
        storage.relabel("KWRT", 8484)
        storage.write(party.saved)
        storage.close()
        shutil.copy(Path(folder, "game.sqlite3"), SAVE)


if __name__ == "__main__":
    write()
