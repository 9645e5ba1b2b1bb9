"""Games saved in each released format open whole. `write.py` beside them made them."""

import json
import shutil
from pathlib import Path
from unittest.mock import ANY

import pytest

from display.server.saving.reopening import open_room
from display.server.saving.storage import Storage
from engine import house_rules
from engine.protocol.codec import encode
from tests.display.server.saving.support import NOON
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

FIXTURES = Path(__file__).parent / "fixtures"
NOT_COMPARED = {"boot", "rev", "line", "notice", "highlights"}
DROPPED = {("queued",), ("menu", "rules"), ("menu", "packs"), ("audience", "best")}

SAVES = sorted(f"{path.parent.name}/{path.stem}" for path in FIXTURES.glob("format-?/*.json"))
each_save = pytest.mark.parametrize("name", SAVES)


class Reopened:
    """A released save in today's room, with its guests back."""

    def __init__(self, name, folder, **changes):
        self.released = json.loads((FIXTURES / f"{name}.json").read_bytes())
        self.format = int(name.split("/")[0][-1])
        self.clients = self.released["clients"]
        for piece in FIXTURES.glob(f"{name}.sqlite3*"):
            shutil.copy(piece, folder / piece.name.replace(Path(name).name, "game"))
        self.said = []
        self.storage = Storage(folder, None, self.said.append, lambda: NOON)
        launch = {**self.released["launched_with"], "packs": ("rehearsal",), **changes}
        if launch["rules"] == "house":
            launch["rules"] = house_rules("order = ['standard', 'bonus']")
        self.party = party = Rehearsal(PUZZLES, pace=self.released["pace"], **launch)
        party.room = open_room(party.setup, self.storage, party.now)
        party.saved = dict(self.storage.parts)
        self.storage.close()
        self.sent = 0
        for client in self.clients.values():
            party.connection(client, True)
        for player in self.clients:
            self.send(player, "join")
        party.room.refresh()
        party.drain()

    def send(self, player, type, **fields):
        self.sent += 1
        return self.resend(player, f"today-{self.sent}", type, **fields)

    def resend(self, player, id, type, **fields):
        party, before = self.party, len(self.party.messages)
        command = encode({"id": id, "type": type, **fields})
        party.room.receive(self.clients[player], command, party.now)
        party.drain()
        return next(reply for _, r in party.messages[before:] if (reply := plain(r))["id"] == id)

    def play_to_the_end(self):
        party = self.party
        for _ in range(200):
            party.settle()
            view = party.view
            if view.phase == "over":
                return
            if view.paused:
                assert self.send(view.host, "resume")["ok"]
            elif "solve" in view.actions:
                assert self.send(view.turn, "solve", text=party.phrase)["ok"]
            elif view.style == "all_play":
                for player in self.clients:
                    self.send(player, "guess", text=party.phrase)
                    if party.view.puzzle != view.puzzle:
                        break
            elif "buzz" in view.actions:
                player = next(p.id for p in view.players if not p.locked_out)
                assert self.send(player, "buzz")["ok"]
                party.advance(0.5)
            else:
                letters = (
                    view.vowels if view.actions[0] == "buy" else consonants(view, party.phrase)
                )
                letter = next(c for c in letters if c not in (*view.called, *view.picks))
                assert self.send(view.turn, view.actions[0], letter=letter)["ok"]
        pytest.fail("The game did not end.")


def consonants(view, phrase):
    """Those in the phrase first."""
    return [c for c in phrase + view.alphabet if c in view.alphabet and c not in view.vowels]


def plain(value):
    return json.loads(encode(value))


def as_released(today, released, path=()):
    """Today's value, without regard to the fields that have been added or dropped since."""
    if path in DROPPED:
        return released
    if isinstance(today, dict) and isinstance(released, dict):
        return {key: as_released(today.get(key), released[key], (*path, key)) for key in released}
    if isinstance(today, list) and isinstance(released, list) and len(today) == len(released):
        return [as_released(*pair, path) for pair in zip(today, released, strict=True)]
    return today


@pytest.fixture
def game(name, tmp_path):
    return Reopened(name, tmp_path)


@each_save
def test_it_opens_with_the_state_that_the_release_published(game):
    released = {k: v for k, v in game.released["state"].items() if k not in NOT_COMPARED}
    assert (game.said, game.storage.label.room, game.storage.label.port) == ([], "KWRT", 8484)
    assert as_released(plain(game.party.view), released) == released
    # A seat now has one highlight at most, and a solution from a phone can earn one.
    for first in game.released["state"]["highlights"][:1]:
        assert plain(game.party.view.highlights)[0] == first
    if game.released["answer"]:
        assert game.party.phrase == game.released["answer"]


@each_save
def test_each_guest_is_told_what_the_release_told_them(game):
    today = {player: plain(game.party.you(client)) for player, client in game.clients.items()}
    for player, released in game.released["you"].items():
        is_playing = released["role"] == "contestant" and game.party.view.phase == "playing"
        if game.format == 1 and is_playing:
            released["tries"] = 3  # Contestants play along too.
        assert as_released(today[player], released) == released


@each_save
def test_a_command_that_the_release_answered_has_no_second_effect(game):
    first = {"id": "c2", "ok": True, "rev": ANY, "player": "p1"}
    reply = game.released.get("first_reply", first)
    assert game.resend("p1", reply["id"], "leave") == reply
    assert game.party.you(game.clients["p1"]).role == "contestant"


@pytest.mark.parametrize("name", [name for name in SAVES if name.startswith("format-1")])
def test_the_puzzles_that_format_1_kept_in_the_save_are_remembered(game):
    played = {name for name in game.storage.parts if name.startswith("played/")}
    assert played == {f"played/{phrase}" for phrase in game.released["played"]}


@each_save
def test_it_plays_on_to_the_end_through_another_restart(game):
    party = game.party
    if party.view.phase != "playing":
        assert game.send(party.view.host, "start")["ok"]
    party.restart()
    for client in game.clients.values():
        party.connection(client, True)
    game.play_to_the_end()
    assert party.view.phase == "over"
    assert party.view.board == party.phrase


@pytest.mark.parametrize("name", ["format-2/mid-vote"])
def test_a_vote_goes_on_with_the_picks_that_were_made(game):
    for player in ("p4", "p5"):
        assert game.send(player, "pick", letter="X")["ok"]
    assert [(vote.letter, vote.count) for vote in game.party.picture.votes] == [("Z", 3), ("X", 2)]


def test_the_evening_s_tally_carries_over(tmp_path):
    game = Reopened("format-2/finale", tmp_path)
    earlier = {"Eve": 6000, "Ann": 4580, "Bo": 4580, "Chidi": 4580, "Dee": 4580}
    assert game.send(game.party.view.host, "start")["ok"]
    game.play_to_the_end()
    for you in map(game.party.you, game.clients.values()):
        wins, points = you.won + (you.name == "Eve"), you.points + earlier[you.name]
        assert (you.evening.of, you.evening.wins, you.evening.points) == (5, wins, points)


@pytest.mark.parametrize(("given", "rematch"), [(None, "knockout"), ("party", "party")])
def test_a_rematch_of_the_releases_party_is_knockout_unless_party_is_asked_for(
    tmp_path, given, rematch
):
    game = Reopened("format-2/last-spin", tmp_path, rules=given)
    game.play_to_the_end()
    assert game.send(game.party.view.host, "start")["ok"]
    assert (game.party.game.rules.name, game.party.view.rounds) == (rematch, 2)
