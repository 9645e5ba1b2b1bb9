"""Carries typed lines to the board, in order and each at its moment, and the board's news back."""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

from controller.session import Json, Session, is_reply
from controller.terminal.grammar import parse
from controller.terminal.wording import guest_lines, help_lines
from engine.errors import SetupError

# These make sense in the middle of a spin. Anything else waits for the show.
_AT_ONCE = {"approve", "deny", "end", "guess", "leave", "pause", "react", "suggest", "typing"}
_POLL_SECONDS = 0.25
_STATE_SECONDS = 2.0
# A long script stays within the gateway's limit on a guest's rate.
_COMMANDS_A_SECOND = 40
_BURST_SECONDS = 1.5


class Face(Protocol):
    """How the guest sees the game."""

    def show(self, news: list[Json]) -> None:
        """Called after every poll, with whatever it brought."""

    def say(self, lines: list[str]) -> None:
        """Answer a question that never went to the board."""


class Relay:
    """`run` owns the session. Any thread may call the other methods."""

    def __init__(
        self,
        session: Session,
        taken_over: Callable[[], bool] = lambda: False,
        longest_outage: float = math.inf,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.session = session
        self.last_sent = ""
        """The type of the command that the next reply answers."""
        self._taken_over = taken_over
        self._longest_outage = longest_outage
        self._clock = clock
        self._lines: deque[str] = deque()
        self._no_more_lines = False
        self._stopped = False
        self._due_rev = 0
        self._due_by = self._last_online = clock()
        self._next_send = -math.inf

    def submit(self, line: str) -> None:
        self._lines.append(line)
        self.session.wake()

    def finish(self) -> None:
        """Stop once every line has been answered and played out."""
        self._no_more_lines = True
        self.session.wake()

    def stop(self) -> None:
        self._stopped = True
        self.session.wake()

    def run(self, face: Face) -> None:
        while self.step(face, _POLL_SECONDS):
            pass

    def step(self, face: Face, timeout: float) -> bool:
        """Poll once, and send the next line if its moment has come. False when all is done."""
        if self._lines and self._next_send > self._clock():
            timeout = min(timeout, 1 / _COMMANDS_A_SECOND)
        news = self.session.poll(timeout)
        for reply in filter(is_reply, news):
            self._due_rev, self._due_by = reply.get("rev", 0), self._clock() + _STATE_SECONDS
        face.show(news)
        while self._lines and self._caught_up() and self._take(self._lines[0], face):
            self._lines.popleft()
        if self._stopped or self._finished():
            return False
        self._check_connection()
        return True

    def _check_connection(self) -> None:
        if self.session.online:
            self._last_online = self._clock()
        elif self._taken_over():
            raise SetupError("This seat is now being played from another terminal.")
        elif self._clock() - self._last_online > self._longest_outage:
            raise SetupError(f"The board has gone: {self.session.trouble}.")

    def _take(self, line: str, face: Face) -> bool:
        """False if the line has to wait."""
        state, you = self.session.state, self.session.you
        match line.strip().lower():
            case "help" | "?":
                face.say(help_lines())
            case "guests":
                face.say(guest_lines(state, you))
            case "quit" | "exit":
                self._stopped = True
                return False
            case _:
                try:
                    return self._send(parse(line, state, you))
                except SetupError as error:
                    refusal = {"ok": False, "error": "bad_command", "message": str(error)}
                    face.show([{"id": None, **refusal}])
        return True

    def _send(self, command: Json) -> bool:
        kind, now = command["type"], self._clock()
        at_once = kind in _AT_ONCE or (kind == "accept" and self.session.state["disputed"])
        if now < self._next_send or (self._playing_out() and not at_once):
            return False
        self.session.send(**command)
        self._next_send = max(self._next_send, now - _BURST_SECONDS) + 1 / _COMMANDS_A_SECOND
        self.last_sent = kind
        return True

    def _caught_up(self) -> bool:
        """Whether the last command has its reply, and the state that reflects it has come."""
        reflected = self.session.state["rev"] >= self._due_rev or self._clock() >= self._due_by
        return reflected and not self.session.waiting

    def _playing_out(self) -> bool:
        state = self.session.state
        return bool(state["event"] and not state["actions"] and not state["paused"])

    def _finished(self) -> bool:
        if not self._no_more_lines or self._lines:
            return False
        watching = self.last_sent and self._playing_out() and self.session.online
        return self._caught_up() and not watching
