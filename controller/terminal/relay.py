"""Carries typed lines to the board, in order and each when it is due, and the board's news back."""

import math
import operator
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from controller.session import Json, Session, is_reply
from controller.terminal.aiming import aimed
from controller.terminal.grammar import is_letter, parse, verb_of
from controller.terminal.numbered_menu import NumberedMenu
from controller.terminal.shortcuts import is_out_of_turn, spelt_out
from controller.terminal.snapshot import Snapshot
from controller.terminal.wording import guest_lines, help_lines
from engine.errors import SetupError

# These make sense in the middle of a spin. Anything else waits until the TV has played it out.
_AT_ONCE = {
    "approve", "deny", "end", "guess", "leave", "pause", "react", "strike", "suggest", "typing",
    "withdraw",
}  # fmt: skip
_POLL_SECONDS = 0.25
_STATE_SECONDS = 2.0
_SILENCE_SECONDS = 1.0
# A long script stays within the gateway's limit on a guest's rate.
_COMMANDS_A_SECOND = 40
_BURST_SECONDS = 1.5


@dataclass(frozen=True)
class InputLine:
    text: str
    began: Snapshot | None = None
    entered: Snapshot | None = None
    """The game as a person saw it at the first key, and at Enter. A script's lines have neither."""


class Output(Protocol):
    """How the guest sees the game."""

    def show(self, news: list[Json]) -> None:
        """Called after every poll, with whatever it brought."""

    def say(self, lines: list[str]) -> None:
        """Show what the terminal answers by itself, such as `help`."""

    def menu(self, lines: list[str]) -> None:
        """The menu has moved on to another list or question."""


class Interpreter:
    """`run` owns the session. Any thread may call the other methods."""

    def __init__(
        self,
        session: Session,
        taken_over: Callable[[], bool] = lambda: False,
        longest_outage: float = math.inf,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.session = session
        self.menu = NumberedMenu()
        self.last_sent = ""
        """The type of the command that the next reply answers."""
        self._taken_over = taken_over
        self._longest_outage = longest_outage
        self._clock = clock
        self._lines: deque[InputLine] = deque()
        self._no_more_lines = False
        self._stopped = False
        self._due_rev = 0
        self._due_by = self._last_online = clock()
        self._sent_at = self._next_send = -math.inf
        self._read: tuple[tuple[Json, ...], Snapshot] | None = None

    @property
    def now(self) -> Snapshot:
        heard, read = (self.session.state, self.session.you, self.session.show), self._read
        if read is None or any(map(operator.is_not, heard, read[0])):
            read = self._read = heard, Snapshot.of(*heard)
        return read[1]

    @property
    def is_cut_off(self) -> bool:
        """A link can die without a word, so a command that has had no reply counts too."""
        is_silent = self.session.waiting and self._clock() - self._sent_at > _SILENCE_SECONDS
        return is_silent or not self.session.online

    def submit(self, line: InputLine) -> None:
        self._lines.append(line)
        self.session.wake()

    def finish(self) -> None:
        """Stop once every line has been answered and played out."""
        self._no_more_lines = True
        self.session.wake()

    def stop(self) -> None:
        self._stopped = True
        self.session.wake()

    def run(self, output: Output) -> None:
        while self.step(output, _POLL_SECONDS):
            pass

    def step(self, output: Output, timeout: float) -> bool:
        """Poll once, and send the next line if it is due. False when all is done."""
        if self._lines and self._next_send > self._clock():
            timeout = min(timeout, 1 / _COMMANDS_A_SECOND)
        news = self.session.poll(timeout)
        for reply in filter(is_reply, news):
            self._due_rev, self._due_by = reply.get("rev", 0), self._clock() + _STATE_SECONDS
        output.show(news)
        while self._lines and self._caught_up() and self._take(self._lines[0], output):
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

    def _take(self, line: InputLine, output: Output) -> bool:
        """False if the line has to wait."""
        if self._clock() < self._next_send:
            return False
        seen = line.entered or self.now
        try:
            if not self.menu.takes(line.text, seen):
                self.menu.close()
                return self._interpret(line, output)
            if command := self.menu.answer(line.text, seen):
                self._send(command)
            else:
                output.menu(self.menu.lines(self.now))
        except SetupError as error:
            output.show([{"id": None, "ok": False, "error": "bad_command", "message": str(error)}])
        return True

    def _interpret(self, line: InputLine, output: Output) -> bool:
        now, entered = self.now, line.entered
        text = spelt_out(line.text, line.began or entered, entered) if entered else line.text
        match text.strip().lower():
            case "":
                pass
            case "help" | "?":
                output.say(help_lines(now))
            case "guests":
                output.say(guest_lines(now))
            case "menu":
                self.menu.open(now)
                output.menu(self.menu.lines(now))
            case "quit" | "exit":
                self._stopped = True
                return False
            case word if now.playing_out and not entered and _may_be_a_new_move(word, now):
                return False
            case _:
                return self._dispatch(parse(text, now), entered, output)
        return True

    def _dispatch(self, command: Json, entered: Snapshot | None, output: Output) -> bool:
        kind, now = command["type"], self.now
        if entered and "as" not in command and is_out_of_turn(kind, entered):
            raise SetupError(now.words.say("terminal.not_your_turn"))
        open_now = {"accept": now.view.disputed, "pick": now.view.picking}.get(kind)
        if now.playing_out and kind not in _AT_ONCE and not open_now:
            return False
        if entered and kind == "pass" and now.moves and (give_up := now.menu.of_type(kind)):
            self.menu.choose(give_up, now)
            output.menu(self.menu.lines(now))
        else:
            self._send(aimed(command, now, entered))
        return True

    def _send(self, command: Json) -> None:
        unaimed: Json = {"prompt": None}  # Or the session would aim it at the present prompt.
        self.session.send(**unaimed | command)
        self.last_sent, self._sent_at = command["type"], self._clock()
        earliest = self._clock() - _BURST_SECONDS
        self._next_send = max(self._next_send, earliest) + 1 / _COMMANDS_A_SECOND

    def _caught_up(self) -> bool:
        """Whether the last command has its reply, and the state that reflects it has come."""
        reflected = self.session.state["rev"] >= self._due_rev or self._clock() >= self._due_by
        return reflected and not self.session.waiting

    def _finished(self) -> bool:
        if not self._no_more_lines or self._lines:
            return False
        watching = self.last_sent and self.now.playing_out and self.session.online
        return self._caught_up() and not watching


def _may_be_a_new_move(line: str, now: Snapshot) -> bool:
    """The verb of a move that this terminal has never seen is known only once its step opens."""
    return not (line.startswith("{") or is_letter(line) or verb_of(line, now))
