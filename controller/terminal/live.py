"""The controller at a terminal: a screen that follows the game, above a line to type on."""

import json
import math
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.widgets import TextArea

from controller.session import Json, is_reply, is_state
from controller.terminal.grammar import MOVES, VERBS, parse
from controller.terminal.relay import Relay
from controller.terminal.screen.page import Moment, draw
from controller.terminal.screen.palette import ENTRY_STYLE
from controller.terminal.wording import open_moves
from engine.errors import SetupError

_WORDS_OF_THEIR_OWN = {"help", "guests", "quit"}
_NOTICE_SECONDS = 6


def play_live(relay: Relay) -> None:
    LiveScreen(relay).run()


class LiveScreen:
    """The terminal has the main thread and the relay another, which calls `show` and `say`."""

    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._session = relay.session
        self._state_came = time.monotonic()
        self._announcement = self._session.state["notice"]
        self._notice = ("", -math.inf)
        """The latest announcement or receipt, and when it came."""
        self._refusal = ""
        self._answer: tuple[str, ...] = ()
        self._typing_prompt: int | None = None
        self._my_turn = False
        self._moment = self._this_moment()
        self._drawn: tuple[object, ANSI] = (None, ANSI(""))

        entry = TextArea(prompt=" > ", multiline=False, wrap_lines=False, style=ENTRY_STYLE)
        entry.accept_handler = self._entered
        entry.buffer.on_text_changed += self._typed
        keys = KeyBindings()
        keys.add("c-c")(self._quit)
        keys.add("c-d")(self._quit)
        layout = Layout(HSplit([Window(FormattedTextControl(self._picture)), entry]), entry)
        self._app: Application[None] = Application(
            layout, key_bindings=keys, full_screen=True, color_depth=_colour_depth()
        )

    def run(self) -> None:
        with ThreadPoolExecutor(1) as pool:
            running = []
            try:
                self._app.run(pre_run=lambda: running.append(pool.submit(self._follow)))
            except EOFError:  # The terminal was closed.
                pass
            finally:
                self._relay.stop()
        for future in running:
            future.result()

    def show(self, news: list[Json]) -> None:
        for message in news:
            if is_state(message):
                self._state_came = time.monotonic()
                if message["notice"] and message["notice"] != self._announcement:
                    self._notice = (message["notice"]["text"], self._state_came)
                self._announcement = message["notice"]
            elif is_reply(message) and not message["ok"]:
                self._refusal = message["message"]
            elif is_reply(message) and self._relay.last_sent == "suggest":
                self._notice = ("Suggestion sent.", time.monotonic())
        self._ring_for_a_turn()
        self._refresh()

    def say(self, lines: list[str]) -> None:
        self._answer = tuple(lines)
        self._refresh()

    def _follow(self) -> None:
        try:
            self._relay.run(self)
        finally:
            if loop := self._app.loop:
                with suppress(RuntimeError):  # The screen went first.
                    loop.call_soon_threadsafe(self._close)

    def _close(self) -> None:
        if self._app.is_running and not self._app.is_done:
            self._app.exit()

    def _quit(self, _: KeyPressEvent) -> None:
        self._close()

    def _entered(self, buffer: Buffer) -> bool:
        line, state = buffer.text.strip(), self._session.state
        moves = open_moves(state, self._session.you)
        self._refusal, self._answer = "", ()
        if "buzz" in moves and not line:
            line = "buzz"
        elif moves and state["step"] == "solve" and _is_bare_solution(line):
            line = f"solve {line}"
        if self._is_too_early(line):
            self._refusal = "It is not your turn."
        elif line:
            self._relay.submit(line)
        self._refresh()
        return False

    def _is_too_early(self, line: str) -> bool:
        """Held back during another's turn, a move could land on a board that nobody has seen."""
        state, you = self._session.state, self._session.you
        if state["event"] and state["turn"] != you.get("player"):
            with suppress(SetupError):
                return VERBS.get(parse(line, state, you)["type"]) in MOVES
        return False

    def _typed(self, buffer: Buffer) -> None:
        """Starting on a solution earns more time."""
        state = self._session.state
        solving = buffer.text.lower().startswith("solve") or (
            buffer.text and state["step"] == "solve"
        )
        untold = self._typing_prompt != state["prompt"]
        if solving and untold and "solve" in open_moves(state, self._session.you):
            self._typing_prompt = state["prompt"]
            self._relay.submit(json.dumps({"type": "typing"}))

    def _ring_for_a_turn(self) -> None:
        state = self._session.state
        if state["actions"]:
            mine = bool(open_moves(state, self._session.you))
            if mine and not self._my_turn and self._app.loop:
                self._refusal, self._answer = "", ()
                self._app.loop.call_soon_threadsafe(self._app.output.bell)
            self._my_turn = mine

    def _refresh(self) -> None:
        if (moment := self._this_moment()) != self._moment:
            self._moment = moment
            self._app.invalidate()

    def _this_moment(self) -> Moment:
        session, now, left = self._session, time.monotonic(), None
        if session.online and (timer := session.state["timer"]):
            gone = 0 if session.state["paused"] else now - self._state_came
            left = max(0, math.ceil(timer["left"] - gone))
        notice, announced = self._notice
        return Moment(
            session.room,
            session.state,
            session.you,
            online=session.online,
            seconds_left=left,
            refusal=self._refusal,
            notice=notice if now - announced < _NOTICE_SECONDS else "",
            answer=self._answer,
        )

    def _picture(self) -> ANSI:
        """Drawn again only when it has changed, so that typing stays quick."""
        size, moment = self._app.output.get_size(), self._moment
        if self._drawn[0] != (size, moment):
            self._drawn = (size, moment), ANSI(draw(moment, size.columns, size.rows - 1))
        return self._drawn[1]


def _colour_depth() -> ColorDepth | None:
    """prompt-toolkit heeds NO_COLOR, but does not ask whether a terminal has every colour."""
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    return ColorDepth.from_env() or (ColorDepth.TRUE_COLOR if true_colour else None)


def _is_bare_solution(line: str) -> bool:
    """Against the clock, PASS THE SALT needs no `solve` in front of it."""
    words = line.lower().split()
    command = "_".join(words) in VERBS.keys() | _WORDS_OF_THEIR_OWN
    return bool(words) and not command and words[0] != "solve"
