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
from controller.terminal.grammar import ANSWERS
from controller.terminal.relay import InputLine, Interpreter
from controller.terminal.screen.layout import Contents, draw
from controller.terminal.screen.palette import ENTRY_STYLE
from controller.terminal.shortcuts import is_own_word, solution_in, spelt_out
from controller.terminal.snapshot import Snapshot
from engine.game.state import StepName

_NOTICE_SECONDS = 6


class LiveScreen:
    """The terminal has the main thread and the relay another, which calls `show` and `say`."""

    def __init__(self, relay: Interpreter) -> None:
        self._relay = relay
        self._session = relay.session
        self._session.follow_show()
        self._state_came = time.monotonic()
        self._announced = relay.now.view.notice, relay.now.you.news
        self._notice = ("", -math.inf)
        """The latest announcement or receipt, and when it came."""
        self._refusal = self._claim = self._reading = self._doubted = ""
        self._began: Snapshot | None = None
        """The game as it was at the first key of the line being typed."""
        self._answer: tuple[str, ...] = ()
        self._solving = False
        self._my_turn = False
        self._asked = _subject(relay.now)
        self._contents = self._present_contents()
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
            elif is_reply(message):
                self._replied(message)
            else:
                self._claim = message["text"] if message.get("type") == "claim" else ""
        latest = self._relay.now.view.notice, self._relay.now.you.news
        for notice, before in zip(latest, self._announced, strict=True):
            if notice and notice != before:
                self._notice = (notice.text, time.monotonic())
        self._announced = latest
        self._follow_the_question()
        self._ring_for_a_turn()
        self._refresh()

    def say(self, lines: list[str]) -> None:
        self._answer = tuple(lines)
        self._refresh()

    def menu(self, lines: list[str]) -> None:
        self._refresh()

    def _replied(self, reply: Json) -> None:
        if not reply["ok"]:
            self._refusal = reply["message"]
        elif self._relay.last_sent == "suggest":
            self._notice = (self._relay.now.words.say("terminal.suggested_it"), time.monotonic())
        elif self._relay.last_sent == "withdraw":
            self._claim = ""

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
        """Returns whether the line stays to be edited."""
        text, now = buffer.text.strip(), self._relay.now
        self._refusal, self._answer = "", ()
        if text.lower() == "solve" and "solve" in now.moves and now.you.guess:
            buffer.text = f"solve {now.you.guess}"
            buffer.cursor_position = len(buffer.text)
            return True
        if objection := self._objection(text, now):
            self._refusal = objection
        else:
            self._relay.submit(InputLine(text, self._began, now))
            self._began, self._solving, self._reading = None, False, ""
        self._refresh()
        return bool(objection)

    def _objection(self, text: str, now: Snapshot) -> str:
        """Nothing queues up for a board that is away, to be applied twice when it is back."""
        if self._relay.is_cut_off and not is_own_word(text):
            return now.words.say("terminal.not_sent")
        solution = self._solution(text, now)
        if not solution or solution[2] or now.view.retries or text == self._doubted:
            return ""
        self._doubted = text
        return now.words.say("terminal.does_not_fit")

    def _solution(self, text: str, now: Snapshot) -> tuple[str, str, str | None] | None:
        return None if self._relay.menu.is_open else solution_in(text, self._began or now, now)

    def _typed(self, buffer: Buffer) -> None:
        """Starting on a solution earns more time, and the TV says so until it is erased."""
        now, text = self._relay.now, buffer.text
        self._began = (self._began or now) if text else None
        verb, _, meant = self._solution(text.strip(), now) or ("", "", None)
        self._reading = now.words.say("terminal.reading", phrase=meant) if meant else ""
        self._refusal = "" if text else self._refusal
        self._refresh()
        solving = verb == "solve" or text.lower().startswith("solve")
        if "solve" not in now.moves or self._relay.menu.is_open:
            self._solving = False
        elif solving != self._solving:
            self._solving = solving
            typing = {"type": "typing", "prompt": now.view.prompt, "stopped": not solving}
            self._relay.submit(InputLine(json.dumps(typing)))

    def _follow_the_question(self) -> None:
        """What was being typed for one question must not be sent as the answer to the next."""
        now = self._relay.now
        if not now.view.question or self._asked == (asked := _subject(now)):
            return
        self._asked, self._refusal = asked, ""
        if self._app.loop:
            self._app.loop.call_soon_threadsafe(self._put_answer_away)
        else:
            self._put_answer_away()

    def _put_answer_away(self) -> None:
        """The Up key brings it back."""
        buffer, began = self._app.current_buffer, self._began
        if began is None or _subject(began) == self._asked or self._relay.menu.is_open:
            return
        verb = spelt_out(buffer.text.strip(), began, began).partition(" ")[0].lower()
        if verb in (*ANSWERS, "guess"):
            buffer.reset(append_to_history=True)
            self._typed(buffer)

    def _ring_for_a_turn(self) -> None:
        now = self._relay.now
        if now.view.actions:
            if now.moves and not self._my_turn and self._app.loop:
                self._refusal, self._answer = "", ()
                self._app.loop.call_soon_threadsafe(self._app.output.bell)
            self._my_turn = bool(now.moves)

    def _refresh(self) -> None:
        if (contents := self._present_contents()) != self._contents:
            self._contents = contents
            self._app.invalidate()

    def _present_contents(self) -> Contents:
        now, clock, left = self._relay.now, time.monotonic(), None
        if self._session.online and (timer := now.view.timer):
            gone = 0 if now.view.paused else clock - self._state_came
            left = max(0, math.ceil(timer.left - gone))
        notice, announced = self._notice
        return Contents(
            self._session.room,
            now,
            online=not self._relay.is_cut_off,
            seconds_left=left,
            refusal=self._refusal,
            notice=self._reading or (notice if clock - announced < _NOTICE_SECONDS else ""),
            claim=self._claim,
            answer=self._answer,
            menu=self._relay.menu.lines(now),
        )

    def _picture(self) -> ANSI:
        """Drawn again only when it has changed, so that typing stays quick."""
        size, contents = self._app.output.get_size(), self._contents
        if self._drawn[0] != (size, contents):
            self._drawn = (size, contents), ANSI(draw(contents, size.columns, size.rows - 1))
        return self._drawn[1]


def _subject(now: Snapshot) -> tuple[int, str | None]:
    """A guess stays good while spins and picks come and go."""
    view = now.view
    return view.puzzle, view.question if view.step in (StepName.WRITE, StepName.VOTE) else None


def _colour_depth() -> ColorDepth | None:
    """prompt-toolkit heeds NO_COLOR, but does not ask whether a terminal has every colour."""
    true_colour = os.environ.get("COLORTERM") in ("truecolor", "24bit")
    return ColorDepth.from_env() or (ColorDepth.TRUE_COLOR if true_colour else None)
