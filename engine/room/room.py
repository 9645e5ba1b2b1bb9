"""The room, as its host drives it: tell it what happened and when, then `drain` what to do.

The caller must save `Outbox.changes` before it publishes anything from the same outbox. That is
what makes an acknowledged move survive a crash, and a spin impossible to re-roll.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter

from engine.errors import RefusedError
from engine.protocol.command import Command
from engine.protocol.picture import Picture
from engine.protocol.private import You
from engine.protocol.question import Question
from engine.protocol.view import View
from engine.room import audience, gate
from engine.room.pacing import opponents
from engine.room.pacing.alarms import alarms, is_running
from engine.room.pacing.floor import new_decision, open_decision
from engine.room.pacing.show import Show
from engine.room.party import Core, Party, Urgency
from engine.room.presence import mark_present, note_heard, note_link
from engine.room.replies import Replies, Reply, fingerprint
from engine.room.seating.arranging import arrange
from engine.room.seating.lobby import end_demo, seat_asked_bots
from engine.room.setup import Setup
from engine.room.snapshot import Changes, Snapshot
from engine.room.telling.views import Views
from engine.words.puzzle import Puzzle

CROWD_INTERVAL = 0.25
"""Changes that concern only the crowd share one state this often."""
_INSTANT = 1e-6


@dataclass
class Outbox:
    changes: Changes = field(default_factory=dict)
    states: list[View] = field(default_factory=list)
    letters: list[tuple[str, object]] = field(default_factory=list)
    """Replies and private messages, each with its client."""
    questions: list[Question] = field(default_factory=list)
    """For the bots. Give each answer to `Room.advise`."""


class Room:
    def __init__(self, setup: Setup, now: float, saved: Mapping[str, bytes] | None = None) -> None:
        """Damage in `saved` shows as an exception here."""
        core = Core(launched_with=setup.settings, settings=setup.settings)
        self._party = party = Party(setup, core, now, dict(setup.packs), Show(setup.pace))
        self._views = Views(party)
        self._replies = Replies(party.guests.with_client)
        self._snapshot = Snapshot(party, self._replies)
        self._states: list[View] = []
        self._told: dict[str, You] = {}
        self._crowd_published = -math.inf
        self._alarm_at = math.inf
        self._followed: tuple[int, bool] | None = None
        self._bots_asked: tuple[int, int] | None = None
        self._snapshot.restore(saved or {})
        if party.core is core:
            core.history_before = max(party.played.values(), default=0)
            arrange(party)
        elif party.core.demo and not setup.demo:
            end_demo(party)
        elif party.game and party.in_game and party.core.asking:
            party.decision = new_decision(party, party.game)
            if party.core.buzzed:
                party.buzzer.press(party.core.buzzed, now, 0.0)
        if party.game is None and not party.core.demo:
            seat_asked_bots(party)
        party.phase_since = now
        self._run()
        self.view = self._views.public()
        """The latest public state."""

    def receive(self, client: str, payload: bytes, now: float) -> None:
        """A message from the client's `in` topic."""
        self.tick(now)
        party, command = self._party, Command({})
        try:
            command = Command.parse(payload)
            if command.fields.get("type") in ("pong", "away"):
                self._signal(client, command)
                return
            command_id = command.text("id")
        except RefusedError as refusal:
            reply = Reply(0, error=refusal.code, message=refusal.message)
            party.letters.append((client, reply.to(command.echoed_id)))
            return
        if note_heard(party, client):
            self._run()
        key = fingerprint(command_id)
        reply = self._replies.recall(client, key) or self._obey(client, command)
        self._replies.remember(client, key, reply)
        party.letters.append((client, reply.to(command_id)))
        if command.fields.get("type") == "join" and (guest := party.guests.with_client(client)):
            note_heard(party, client)
            party.guests.untold.add(guest.id)
            self._told.pop(client, None)
        self._run()

    def operate(self, command: Mapping[str, object], now: float) -> str | None:
        """A command from the TV's keyboard. Gives the reason if it is refused."""
        self.tick(now)
        try:
            gate.from_keyboard(self._party, Command(command))
        except RefusedError as refusal:
            return refusal.message
        finally:
            self._run()
        return None

    def connection(self, client: str, connected: bool, now: float) -> None:
        """The gateway's word that a client has come or gone."""
        self.tick(now)
        note_link(self._party, client, connected)
        self._run()

    def advise(self, question: Question, answer: Mapping[str, object] | None, now: float) -> None:
        self.tick(now)
        opponents.hear(self._party, question, answer)
        self._run()

    def add_pack(self, name: str, puzzles: Sequence[Puzzle]) -> None:
        """Offers a pack, and chooses it for the next game."""
        self._party.packs[name] = puzzles
        self._party.new_packs.append(name)
        self._party.core.settings = replace(self._party.settings, packs=(name,))
        self._party.changed()

    @property
    def puzzle_count(self) -> int:
        """In the packs chosen for the next game."""
        return sum(len(self._party.packs[name]) for name in self._party.settings.packs)

    def announce(self, text: str) -> None:
        self._party.announce(text)

    def refresh(self) -> None:
        """Has the state published again, for a broker that has lost it."""
        self._party.changed()

    def tick(self, now: float) -> None:
        party = self._party
        if party.decision and is_running(party):
            party.decision.elapsed += now - party.now
        party.now = now
        if now + _INSTANT >= self._alarm_at:
            self._run()

    def holds_the_floor(self, client: str) -> bool:
        """Whether play may be waiting for this client, so that it should jump any queue."""
        party, guest = self._party, self._party.guests.with_client(client)
        if guest is None or party.game is None:
            return False
        may_buzz = guest.seat is not None and party.game.round.turn is None
        return may_buzz or guest.id in party.core.up or guest.id == party.core.host

    @property
    def is_urgent(self) -> bool:
        """Whether a `drain` should come before any more messages."""
        return self._party.urgency == Urgency.NOW

    def due(self) -> float:
        """When the room next needs a `tick` and a `drain`; infinity if never."""
        if self.is_urgent:
            return self._party.now
        if self._party.urgency:
            return min(self._alarm_at, self._crowd_published + CROWD_INTERVAL)
        return self._alarm_at

    def drain(self) -> Outbox:
        party = self._party
        crowd_is_due = party.now + _INSTANT >= self._crowd_published + CROWD_INTERVAL
        if party.urgency == Urgency.SOON and crowd_is_due:
            self._crowd_published = party.now
        if party.urgency == Urgency.NOW or (party.urgency and crowd_is_due):
            self._publish()
        self._ask_bots()
        self._tell_guests()
        outbox = Outbox(self._snapshot.changes(), self._states, party.letters, party.questions)
        self._states, party.letters, party.questions = [], [], []
        return outbox

    def picture(self) -> Picture:
        """For the TV, after a `drain`."""
        return self._views.picture(self.view)

    def _signal(self, client: str, command: Command) -> None:
        party = self._party
        if guest := party.guests.with_client(client):
            if command.type == "pong":
                party.buzzer.pong(guest.id, command.fields.get("nonce"), party.now)
            else:
                mark_present(party, guest, False)
                self._run()

    def _obey(self, client: str, command: Command) -> Reply:
        party, number = self._party, self._replies.count
        before = party.guests.with_client(client)
        try:
            gate.from_client(party, client, command)
        except RefusedError as refusal:
            return Reply(number, error=refusal.code, message=refusal.message)
        sender = party.guests.with_client(client) or before
        return Reply(number, party.core.rev + bool(party.urgency), sender.id if sender else None)

    def _run(self) -> None:
        """Does everything that is due."""
        party = self._party
        while True:
            self._follow_the_show()
            if party.game and not party.show.current and not party.core.asking:
                open_decision(party, party.game)
            seconds, ring = min(alarms(party), key=itemgetter(0), default=(math.inf, None))
            if ring is None or seconds > _INSTANT:
                self._alarm_at = party.now + seconds
                return
            ring()

    def _follow_the_show(self) -> None:
        """Does what goes with a puzzle appearing on the TV, or being revealed there."""
        party, shown = self._party, self._party.shown
        followed = (party.puzzle, shown is None or shown.round.finished)
        if party.phase == "playing":
            party.phase_since = party.now
        if followed == self._followed:
            return
        self._followed = followed
        audience.settle(party)
        party.suggestions.clear()
        if shown is None:
            return
        if not shown.round.finished:
            party.played[shown.round.puzzle.phrase] = max(party.played.values(), default=0) + 1
            party.newly_played.append(shown.round.puzzle.phrase)
        elif party.show.current:
            # However fast the show runs, controllers get to see the solved puzzle.
            self._publish()

    def _publish(self) -> None:
        party = self._party
        party.core.rev += 1
        party.urgency = Urgency.NONE
        self.view = self._views.public()
        self._states.append(self.view)
        if party.core.host:
            party.guests.untold.add(party.core.host)

    def _ask_bots(self) -> None:
        party = self._party
        if party.game and party.decision and is_running(party):
            asking = (party.core.prompt, len(party.game.round.hidden))
            if asking != self._bots_asked:
                self._bots_asked = asking
                opponents.ask(party, party.game, party.decision, self.view)
                self._run()

    def _tell_guests(self) -> None:
        party = self._party
        for client, letter in party.letters:
            if isinstance(letter, You):
                self._told.pop(client, None)
        for guest in filter(None, map(party.guests.get, party.guests.untold)):
            if guest.client and (you := self._views.private(guest)) != self._told.get(guest.client):
                self._told[guest.client] = you
                party.letters.append((guest.client, you))
        party.guests.untold.clear()
