"""The controller in a pipe: one move a line in; plain lines or JSON Lines out."""

import json
import sys
import threading
from collections.abc import Iterable, Iterator
from typing import TextIO

from controller.session import Json, Session, is_reply, is_state
from controller.terminal import wording
from controller.terminal.relay import Face, Relay
from engine.rules.money import money


def play_piped(relay: Relay, face: Face) -> None:
    # Unbuffered, because Python aborts at exit if a thread is still inside a buffered read.
    lines = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
    threading.Thread(target=feed, args=[relay, lines], daemon=True).start()
    relay.run(face)


def feed(relay: Relay, lines: Iterable[bytes]) -> None:
    try:
        for raw in lines:
            line = raw.decode("utf-8-sig", errors="replace").strip()
            if line and not line.startswith("#"):
                relay.submit(line)
    finally:
        relay.finish()


class JsonLines:
    """Standard output holds states and replies, and nothing else."""

    def __init__(self, out: TextIO) -> None:
        self._out = out

    def show(self, news: list[Json]) -> None:
        for message in news:
            if is_state(message) or is_reply(message):
                print(json.dumps(message), file=self._out, flush=True)

    def say(self, lines: list[str]) -> None:
        print(*wording.harmless(lines), sep="\n", file=sys.stderr, flush=True)


class PlainLines:
    """Describes each state in a few lines, and prints those that have changed."""

    def __init__(self, session: Session, out: TextIO) -> None:
        self._session = session
        self._out = out
        self._state: Json = {}
        self._told: list[str] = []
        self._online = True

    def show(self, news: list[Json]) -> None:
        for message in news:
            if is_reply(message):
                self.say(["OK" if message["ok"] else f"Refused: {message.get('message')}"])
            else:
                self._describe(message if is_state(message) else self._state)
        if self._online != self._session.online:
            self._online = self._session.online
            self.say(["Connected again." if self._online else "Lost the board; trying again."])

    def say(self, lines: list[str]) -> None:
        for line in lines:
            print(wording.harmless(line), file=self._out, flush=True)

    def _describe(self, state: Json) -> None:
        if not state:
            return
        you = self._session.you
        advice = wording.advice(state, you)
        private = [*wording.private_lines(state, you), wording.dispute(state, you)]
        lines = [*_public_lines(state), *private, advice]
        asked_again = state["prompt"] != self._state.get("prompt") and wording.open_moves(
            state, you
        )
        told = set(self._told) - ({advice} if asked_again else set())
        self.say([line for line in lines if line and line not in told])
        self._state, self._told = state, lines


def _public_lines(state: Json) -> Iterator[str]:
    if state["phase"] == "lobby":
        yield "Settings: " + "; ".join(map(" ".join, wording.settings(state).items()))
    elif state["board"]:
        yield ": ".join(filter(None, (state["title"], state["category"])))
        yield f"Board: {state['board']}"
        if letters := state["called"] + state["picks"]:
            yield f"Called: {' '.join(letters)}"
    yield "Players: " + " | ".join(_standing(player, state) for player in state["players"])
    if state["notice"]:
        yield state["notice"]["text"]
    yield state["line"]
    if state["phase"] == "over":
        yield from wording.result_lines(state)


def _standing(player: Json, state: Json) -> str:
    points, total = (money(player[key], state["unit"]) for key in ("round_points", "total"))
    score = {"playing": f" {points} (total {total})", "over": f" {total}"}.get(state["phase"], "")
    badges = "".join(f" [{badge}]" for badge in wording.badges(state, player))
    return f"{player['name']}{score}{badges}"
