"""Whole games while messages are lost and doubled, and the board, gateway and broker are killed.

Each game must end with the scores that a replay of its acknowledged moves gives. For the full soak:

    SOAK_GAMES=100 scripts/test tests/party/test_soak.py -n 0 -s
"""

import os
import random
import time
from collections import Counter
from contextlib import suppress

import psutil
import pytest

from controller.link import Disconnected, Endpoint, Message, MqttLink
from controller.session import Session, is_reply, new_client_id
from engine import CLASSIC, CUTTHROAT, Move, apply, house_rules
from engine.game.referee import begin, deal_for
from engine.game.state import Contestant
from tests.support import needs
from tests.support.boards import RunningBoard
from tests.support.playing import LISTED, choose_move
from tests.support.table import PUZZLES

GAMES = int(os.environ.get("SOAK_GAMES", 4))  # Enough to use up the puzzles and go round again.
SEED = int(os.environ.get("SOAK_SEED", 1))
# Time turns a toss-up's tiles, and time is not a move that a replay could repeat.
SHOW_RULES = "base = 'show'\nextras.toss_ups = false"
RULES = [CLASSIC, CUTTHROAT, house_rules(SHOW_RULES, "soak")]


class FlakyLink:
    """Loses and doubles commands and replies, and can lose the connection itself."""

    def __init__(self, endpoint, client, chance, faults):
        self._open = lambda: MqttLink(endpoint, client)
        self._link, self._topics, self._news = self._open(), [], []
        self._chance, self._faults = chance, faults

    def subscribe(self, topic):
        self._topics.append(topic)
        self._link.subscribe(topic)

    def publish(self, topic, payload):
        for _ in range(self._copies()):
            self._link.publish(topic, payload)

    def poll(self, timeout):
        events, self._news = self._news, []
        for event in self._link.poll(timeout):
            is_letter = isinstance(event, Message) and "/out/" in event.topic
            events += [event] * (self._copies() if is_letter else 1)
        return events

    def drop(self):
        self._link.close()
        self._link, self._news = self._open(), [Disconnected("dropped")]
        for topic in self._topics:
            self._link.subscribe(topic)

    def close(self):
        self._link.close()

    def _copies(self):
        [copies] = self._chance.choices([0, 1, 2], [1, 18, 1])
        self._faults["messages lost"] += copies == 0
        self._faults["messages doubled"] += copies == 2
        return copies


class Soak:
    def __init__(self, board):
        self.board, self.faults = board, Counter()
        self.moves, self.mishaps = random.Random(SEED), random.Random(-SEED - 1)
        self.links, self.guests, self.played = [], [], {}
        self.victims = []
        endpoint = Endpoint.parse(f"ws://127.0.0.1:{board.port}/mqtt")
        for name in ("Ann", "Bo", "Chidi"):
            client = new_client_id()
            self.links.append(FlakyLink(endpoint, client, random.Random(name), self.faults))
            # A fast clock, so that what is lost is sent again sooner.
            session = Session(self.links[-1], board.room, client, lambda: time.monotonic() * 5)
            self.guests.append(session)
            self.command(session, "join", name=name)

    def command(self, guest, type, **fields):
        """Sends it, perhaps with a disaster close behind, and waits until all have seen it."""
        command_id, replies = guest.send(type, **fields), []
        if type != "join":
            self.mishap()
        deadline = time.monotonic() + 60
        while not replies or any(g.state.get("rev", 0) < replies[0]["rev"] for g in self.guests):
            assert time.monotonic() < deadline, (type, replies, self.board.stderr)
            for session in self.guests:
                news = session.poll(0.001)
                replies += [m for m in news if is_reply(m) and m["id"] == command_id]
            assert not replies or replies[0]["ok"], (type, fields, replies)

    def mishap(self):
        roll = self.mishaps.random()
        if roll < 0.03:
            self.faults["connections dropped"] += 1
            self.mishaps.choice(self.links).drop()
        elif roll < 0.06:
            # Kills go round in turn, so that even a short run meets each.
            self.victims = self.victims or ["broker", "gateway", "board"]
            time.sleep(self.mishaps.uniform(0, 0.003))
            self.kill(self.victims.pop())

    def kill(self, victim):
        self.faults[f"{victim} kills"] += 1
        if victim == "board":
            self.board.kill()
            self.board.start()
            return
        marks = {"gateway": ("network.gateway",), "broker": ("broker.embedded", "mosquitto -c")}
        for child in self.board.running(*marks[victim]):
            with suppress(psutil.NoSuchProcess):
                child.kill()
                self.faults["children found"] += 1

    def play_game(self, number):
        host, rules = self.guests[0], RULES[number % len(RULES)]
        self.command(host, "settings", rules=rules.name)
        self.command(host, "start")
        deck = deal_for(rules, PUZZLES, SEED + number, self.played)
        replay = self.note(begin(rules, deck, (Contestant(),) * 3, SEED + number, number % 3))
        while not replay.over:
            guest, state = self.guests[replay.round.turn], self.settled_state(replay)
            assert state["turn"] == guest.player
            kind, fields = choose_move(state, self.moves)
            self.command(guest, kind, prompt=state["prompt"], **fields)
            self.faults["moves"] += 1
            text = fields.get("letter") or fields.get("text", "")
            replay = self.note(apply(replay, Move(kind, replay.round.turn, text)))
        final = self.settled_state(replay)
        assert final["phase"] == "over"
        assert [p["total"] for p in final["players"]] == [c.total for c in replay.contestants]

    def settled_state(self, replay):
        """A solved puzzle has a state of its own, and the next decision's is just behind it."""
        host = self.guests[0]
        host.wait_until(lambda: host.state["event"] is None, 60)
        for guest in self.guests:
            guest.wait_until(lambda guest=guest: guest.state["rev"] >= host.state["rev"], 60)
        assert host.state["board"] == replay.round.board
        return host.state

    def note(self, outcome):
        latest = max(self.played.values(), default=0)
        self.played[outcome.game.round.puzzle.phrase] = latest + 1
        return outcome.game


@pytest.mark.timeout(120 + 60 * GAMES)
@pytest.mark.parametrize("broker", ["mosquitto", "embedded"])
def test_every_game_ends_with_the_scores_of_its_acknowledged_moves(broker, tmp_path):
    needs.broker(broker)
    (tmp_path / "soak.toml").write_text(SHOW_RULES)
    arguments = "--broker", broker, "--seed", SEED, "--rules", tmp_path / "soak.toml"
    with RunningBoard(*arguments, puzzles=LISTED) as board:
        soak = Soak(board)
        for number in range(GAMES):
            soak.play_game(number)
        for link in soak.links:
            link.close()
        assert "Traceback" not in board.stderr
    print(f"\n{broker}: {GAMES} games, {dict(soak.faults)}")
    assert all(soak.faults[f"{victim} kills"] for victim in ("board", "gateway", "broker"))
    assert soak.faults["children found"]
