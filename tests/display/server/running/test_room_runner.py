"""The room behind a fake broker, on a fake clock."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from controller.link import Will
from controller.session import Session, new_client_id
from display.server.running.clock import WakingClock
from display.server.running.room_runner import CROWD_SLICE, LONGEST_BURST, LULL, RoomRunner
from display.server.saving.reopening import open_room
from display.server.saving.storage import Storage
from engine.protocol.topics import Topics
from tests.support.fake_broker import FakeBroker
from tests.support.playing import choose_move
from tests.support.rehearsal import Rehearsal
from tests.support.table import PUZZLES

TOPICS = Topics("KWRT")


class Rig:
    def __init__(self, folder, turn_seconds=0):
        self.now, self.broker, self.guests = 0.0, FakeBroker(seed=1), []
        self.clock = WakingClock(lambda: self.now)
        self.storage = Storage(folder, None, print)
        setup = Rehearsal(PUZZLES, seed=1, pace=0, turn_seconds=turn_seconds).setup
        self.runner = RoomRunner(
            lambda: open_room(setup, self.storage, self.clock()),
            self.storage,
            self.clock,
            ThreadPoolExecutor(1),
        )
        self.runner.attach(self.broker.link("board", Will(TOPICS.online, b"false", True)), TOPICS)
        self.run(0.1)

    def run(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.runner.step(0)
            for guest in self.guests:
                guest.poll(0)

    def join(self, name):
        client = new_client_id()
        will = Will(TOPICS.commands(client), b'{"type": "away"}')
        guest = Session(self.broker.link(client, will), TOPICS.room, client, lambda: self.now)
        self.guests.append(guest)
        self.do(guest, "join", name=name)
        return guest

    def do(self, guest, type, **fields):
        guest.send(type, **fields)
        while guest.waiting:
            self.run(0.1)

    @property
    def state(self):
        return json.loads(self.broker.retained[TOPICS.state])


def final_scores(folder, loss, duplication):
    rig, chance = Rig(folder), random.Random(2)
    guests = {guest.player: guest for guest in (rig.join("Ann"), rig.join("Bo"))}
    rig.do(guests["p1"], "start")
    rig.broker.loss, rig.broker.duplication = loss, duplication
    while (state := rig.state)["phase"] == "playing":
        kind, fields = choose_move(state, chance)
        rig.do(guests[state["turn"]], kind, prompt=state["prompt"], **fields)
    return [player["total"] for player in state["players"]]


def test_loss_and_duplication_do_not_change_a_game(tmp_path):
    clean = final_scores(tmp_path / "clean", 0, 0)
    assert final_scores(tmp_path / "lossy", 0.3, 0.3) == clean != [0, 0]


def test_the_state_is_published_again_when_the_broker_restarts(tmp_path):
    rig = Rig(tmp_path)
    rig.join("Ann")
    rig.broker.restart()
    rig.run(0.2)
    assert rig.state["players"][0]["name"] == "Ann"
    assert rig.broker.retained[TOPICS.online] == b"true"


def test_a_late_will_from_an_earlier_connection_is_corrected(tmp_path):
    rig = Rig(tmp_path)
    rig.broker.publish(TOPICS.online, b"false", retain=True)
    rig.run(0.1)
    assert rig.broker.retained[TOPICS.online] == b"true"


def test_a_retained_command_is_ignored(tmp_path):
    rig = Rig(tmp_path)
    rig.broker.restart()
    join = b'{"id": "1", "type": "join", "name": "Ghost"}'
    rig.broker.publish(TOPICS.commands("a" * 32), join, retain=True)
    rig.run(1)
    assert rig.state["players"] == []


def test_a_guests_will_marks_them_absent(tmp_path):
    rig = Rig(tmp_path)
    rig.broker.drop(rig.join("Ann").client_id)
    rig.runner.step(0)
    assert not rig.state["players"][0]["connected"]


def test_a_move_is_saved_before_anything_about_it_is_published(tmp_path, monkeypatch):
    rig = Rig(tmp_path)
    ann = rig.join("Ann")
    rig.do(ann, "start")
    before = rig.state
    monkeypatch.setattr(rig.storage, "write", lambda changes: changes and pytest.exit("crash"))
    with pytest.raises(pytest.exit.Exception):
        rig.do(ann, "spin")
    ann.poll(0)
    assert (rig.state, ann.waiting) == (before, True)


def test_a_laptop_that_slept_times_nobody_out(tmp_path):
    rig = Rig(tmp_path, turn_seconds=45)
    ann, _ = rig.join("Ann"), rig.join("Bo")
    rig.do(ann, "start")
    rig.now += 3600
    rig.run(40)
    assert rig.state["turn"] == ann.player
    rig.run(6)
    assert rig.state["turn"] != ann.player


def test_a_fault_in_the_room_goes_back_to_the_last_saved_move(tmp_path, monkeypatch, caplog):
    rig = Rig(tmp_path)
    rig.do(rig.join("Ann"), "start")
    before = rig.state
    rig.runner.post(lambda room, now: (room.operate({"type": "end"}, now), 1 / 0))
    monkeypatch.setattr("time.sleep", lambda _: rig.runner.post(lambda *_: rig.runner.stop()))
    rig.runner.run()
    assert (rig.state["board"], rig.state["boot"] != before["boot"]) == (before["board"], True)
    assert "ZeroDivisionError" in caplog.text
    assert rig.broker.retained[TOPICS.online] == b"false"


def test_a_contestants_move_goes_ahead_of_a_crowd_that_is_joining(tmp_path):
    rig = Rig(tmp_path)
    ann, bo = rig.join("Ann"), rig.join("Bo")
    rig.do(ann, "start")
    for number in range(200):
        join = {"id": "1", "type": "join", "name": f"Guest {number}"}
        rig.broker.publish(TOPICS.commands(f"{number:032x}"), json.dumps(join).encode())
    ann.send("pass")
    rig.runner.step(0)
    assert (rig.state["turn"], rig.state["audience"]["count"] <= CROWD_SLICE) == (bo.player, True)
    rig.run(3)
    assert rig.state["audience"]["count"] == 198


@pytest.mark.parametrize(("pause", "seconds"), [(LULL, LULL), (LULL / 2, LONGEST_BURST)])
def test_replies_go_at_once_and_private_messages_at_a_lull_or_soon_without_one(
    tmp_path, pause, seconds
):
    rig = Rig(tmp_path)
    ann, bo = rig.join("Ann"), rig.join("Bo")
    rig.do(ann, "start")
    rig.run(1)
    began = rig.now
    bo.send("guess", text="A WILD GUESS")
    rig.runner.step(0)
    bo.poll(0)
    assert (bo.waiting, bo.you["guess"]) == (False, None)
    while bo.you["guess"] is None:
        rig.now += pause * 1.01
        if pause < LULL:
            ann.send("join")
        rig.runner.step(0)
        for guest in (ann, bo):
            guest.poll(0)
    assert rig.now - began == pytest.approx(seconds, abs=pause)
