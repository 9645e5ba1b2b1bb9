"""The controller in a pipe: one move a line in; plain lines or JSON Lines out."""

import json
import sys
import threading
from collections.abc import Iterable, Iterator
from typing import TextIO

from controller.session import Json, Session, is_reply, is_state
from controller.terminal import wording
from controller.terminal.cards import card_line, on_stage
from controller.terminal.relay import InputLine, Interpreter, Output
from controller.terminal.snapshot import Snapshot, harmless
from engine.protocol.view import Phase, Player


def play_piped(relay: Interpreter, output: Output) -> None:
    # Unbuffered, because Python aborts at exit if a thread is still inside a buffered read.
    lines = open(sys.stdin.fileno(), "rb", buffering=0, closefd=False)  # noqa: SIM115
    threading.Thread(target=feed, args=[relay, lines], daemon=True).start()
    relay.run(output)


def feed(relay: Interpreter, lines: Iterable[bytes]) -> None:
    try:
        for raw in lines:
            line = raw.decode("utf-8-sig", errors="replace").strip()
            if line and not line.startswith("#"):
                relay.submit(InputLine(line))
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
            elif message.get("type") == "claim":
                self.say([message["text"]])

    def say(self, lines: list[str]) -> None:
        for line in lines:
            print(harmless(line), file=sys.stderr, flush=True)

    menu = say


class PlainLines:
    """Describes each state in a few lines, and prints those that have changed."""

    def __init__(self, session: Session, out: TextIO) -> None:
        self._session = session
        self._out = out
        self._now = Snapshot.of(session.state, session.you)
        self._state: Json = {}
        self._show: Json = {}
        self._told: list[str] = []
        self._online = True
        session.follow_show()

    def show(self, news: list[Json]) -> None:
        for message in news:
            say = self._now.words.say
            if is_reply(message) and message["ok"]:
                self.say([say("terminal.ok")])
            elif is_reply(message):
                self.say([say("terminal.refused", reason=str(message.get("message")))])
            elif message.get("type") == "claim":
                self.say([message["text"], say("terminal.withdraw")])
            else:
                self._describe(message if is_state(message) else self._state)
        if self._show is not self._session.show:
            self._describe(self._state)
        if self._online != self._session.online:
            self._online = self._session.online
            self.say([self._now.words.say("terminal.back" if self._online else "terminal.lost")])

    def say(self, lines: list[str]) -> None:
        for line in lines:
            print(harmless(line), file=self._out, flush=True)

    menu = say

    def _describe(self, state: Json) -> None:
        if not state:
            return
        self._show = self._session.show
        now = Snapshot.of(state, self._session.you, self._show)
        advice, news = wording.advice(now), now.you.news
        private = [*wording.private_lines(now), *wording.question_lines(now)]
        lines = [
            *_public_lines(now),
            *(card_line(card, now) for card in on_stage(now)),
            news.text if news else "",
            *private,
            *wording.choice_lines(now),
            advice,
        ]
        asked_again = now.moves and now.view.prompt != self._now.view.prompt
        told = set(self._told) - ({advice} if asked_again else set())
        if now.view.question != self._now.view.question:
            told -= set(wording.choice_lines(now))
        self.say([line for line in lines if line and line not in told])
        self._state, self._now, self._told = state, now, lines


def _public_lines(now: Snapshot) -> Iterator[str]:
    view, say = now.view, now.words.say
    if view.phase is Phase.LOBBY:
        settings = (f"{key} {_as_typed(value)}" for key, value in vars(view.settings).items())
        yield say("terminal.plain.settings", settings="; ".join(map(str.strip, settings)))
    else:
        yield ": ".join(filter(None, (view.title, view.category)))
        yield view.clue or ""
        yield wording.lesson(now)
        yield view.board and say("terminal.plain.board", board=view.board)
        if letters := view.called + view.picks:
            yield say("terminal.plain.called", letters=" ".join(letters))
        yield view.story or ""
    if wording.shows_podiums(now):
        seats = (_seat(player, now) for player in view.players)
        yield say("terminal.plain.players", players=" | ".join(seats))
    elif view.phase is Phase.PLAYING:
        yield wording.leaders(now)
    if view.notice:
        yield view.notice.text
    yield view.line
    if view.phase is Phase.OVER:
        yield from wording.result_lines(now)


def _seat(player: Player, now: Snapshot) -> str:
    points, total = now.money(player.round_points), now.money(player.total)
    score = {
        Phase.PLAYING: f" {points} ({now.words.say('terminal.total', amount=total)})",
        Phase.OVER: f" {total}",
    }.get(now.view.phase, "")
    badges = "".join(f" [{badge}]" for badge in wording.badges(now, player))
    return f"{player.name}{score}{badges}"


def _as_typed(setting: object) -> str:
    match setting:
        case bool():
            return "on" if setting else "off"
        case tuple():
            return ", ".join(setting)
    return str(setting)
