"""Drives the room: messages in from the link; then save, publish, and draw, in that order.

A move's state and every reply go out at once. Private messages, the crowd's counts and the TV's
picture follow at the next lull, so that a burst of commands pays for them once.
"""

import logging
import math
import queue
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor, Future
from typing import Any

from controller.link import Connected, Event, Link, Message
from display.server.running.backlog import Backlog
from display.server.running.show_feed import ShowFeed
from display.server.running.word_lists import lexicon_for
from display.server.saving.storage import Storage
from engine.bots import decide
from engine.protocol.codec import encode
from engine.protocol.question import Question
from engine.protocol.topics import Topics
from engine.room.room import Room

Job = Callable[[Room, float], object]

LONGEST_POLL = 0.5
CROWD_SLICE = 16
"""How many of the crowd's commands are handled before looking for a contestant's again."""
PAUSE_AFTER_STATE = 0.0002
"""The system wakes the broker on this thread's core, where it would wait for all that follows."""
LULL = 0.004
"""A burst is over when no command has come for this long."""
LONGEST_BURST = 0.15
"""Commands that never stop hold nothing up for longer than this."""
_LONGEST_CLIENT_ID = 64

log = logging.getLogger(__name__)


class RoomRunner:
    """One thread calls `step` or `run`, and owns the room. Others reach it through `post`."""

    def __init__(
        self,
        open_room: Callable[[], Room],
        storage: Storage,
        clock: Callable[[], float],
        thinker: Executor,
    ) -> None:
        self.room = open_room()
        self.trouble: str | None = "the broker has not answered"
        """Why the link is down, if it is."""
        self.on_change: Callable[[Room], None] = lambda room: None
        self.follow: Callable[[Room], None] = lambda room: None
        """Called before anything is saved or sent. It may change the room, and must be quick."""
        self._open_room, self._storage, self._clock = open_room, storage, clock
        self._thinker = thinker
        self._jobs: queue.SimpleQueue[tuple[Job, Future[Any]]] = queue.SimpleQueue()
        self._wake: Callable[[], None] = lambda: None
        self._lull_at = self._follow_up_by = math.inf
        self._has_changed = False
        self._backlog = Backlog()
        self._show = ShowFeed()
        self._stopping = False

    def attach(self, link: Link, topics: Topics) -> None:
        """Comes before the first `step`. Jobs may be posted sooner."""
        self._link, self._topics, self._wake = link, topics, link.wake
        link.subscribe(topics.commands("+"))
        link.subscribe(topics.online)

    def post(self, job: Job) -> Future[Any]:
        """The job's result, which is ready once what it did has been saved and published."""
        done: Future[Any] = Future()
        self._jobs.put((job, done))
        self._wake()
        return done

    def wake(self) -> None:
        """Has the next step taken now."""
        self._wake()

    def connection(self, client: str, connected: bool) -> None:
        self.post(lambda room, now: room.connection(client, connected, now))

    def stop(self) -> None:
        self._stopping = True
        self._wake()

    def run(self) -> None:
        while not self._stopping:
            try:
                self.step(min(self._due() - self._clock(), LONGEST_POLL))
            except Exception:
                log.exception("The room failed, and goes back to its last saved move.")
                time.sleep(LONGEST_POLL)
                self._reopen()
        self._link.publish(self._topics.online, b"false", retain=True)
        self._link.close()

    def step(self, timeout: float) -> None:
        events = self._link.poll(0.0 if self._backlog else max(0.0, timeout))
        jobs = (self._jobs.get() for _ in range(self._jobs.qsize()))
        results = [(done, job(self.room, self._clock())) for job, done in jobs]
        for event in events:
            self._handle(event)
        for client, payload in self._backlog.take(CROWD_SLICE):
            self._receive(client, payload)
        self.room.tick(self._clock())
        self._has_changed |= bool(results)
        if not results and self._clock() < self._follow_up_at < math.inf:
            self._answer(hurried=True)
        else:
            self._follow_up()
        for done, result in results:
            done.set_result(result)

    @property
    def _follow_up_at(self) -> float:
        return min(self._lull_at, self._follow_up_by)

    def _due(self) -> float:
        if self._follow_up_at < math.inf:
            return self._follow_up_at
        return min(self.room.due(), self._show.due)

    def _handle(self, event: Event) -> None:
        if isinstance(event, Message) and event.topic == self._topics.online:
            if event.payload != b"true":  # The will of an earlier connection, noticed late.
                self._link.publish(self._topics.online, b"true", retain=True)
        elif isinstance(event, Message):
            client = event.topic.rpartition("/")[2]
            # A retained command is an old one, which the broker would replay at every start.
            if event.retained or not 0 < len(client) <= _LONGEST_CLIENT_ID:
                return
            if self.room.is_awaited(client) and client not in self._backlog:
                self._receive(client, event.payload)
            else:
                self._backlog.add(client, event.payload)
        elif isinstance(event, Connected):
            self.trouble = None
            self.room.refresh()  # A broker that has restarted has lost what it retained.
            self._show = ShowFeed()
            self._follow_up()
            self._link.publish(self._topics.online, b"true", retain=True)
        else:
            self.trouble = event.reason

    def _receive(self, client: str, payload: bytes) -> None:
        now = self._clock()
        self.room.receive(client, payload, now)
        self._lull_at, self._follow_up_by = now + LULL, min(self._follow_up_by, now + LONGEST_BURST)
        if self.room.is_urgent:
            self._answer(hurried=True)

    def _answer(self, hurried: bool) -> None:
        self.follow(self.room)
        outbox = self.room.drain(hurried)
        self._storage.write(outbox.changes)
        for state in outbox.states:
            self._link.publish(self._topics.state, encode(state), retain=True)
        if outbox.states:
            time.sleep(PAUSE_AFTER_STATE)
            self._follow_up_by = min(self._follow_up_by, self._clock() + LULL / 2)
        self._send(outbox.replies)
        for question in outbox.questions:
            self._thinker.submit(self._think, question)
        self._has_changed |= bool(outbox.states or outbox.changes)

    def _follow_up(self) -> None:
        self._answer(hurried=False)
        self._lull_at = self._follow_up_by = math.inf
        self._send(self.room.private_messages())
        if self._has_changed:
            self._has_changed = False
            self.on_change(self.room)
            self._show.note_change(self.room)
        if show := self._show.take(self.room, self._clock()):
            self._link.publish(self._topics.show, encode(show), retain=True)

    def _send(self, messages: Iterable[tuple[str, object]]) -> None:
        for client, message in messages:
            self._link.publish(self._topics.replies(client), encode(message))

    def _think(self, question: Question) -> None:
        answer: Mapping[str, object] | None = None
        try:
            answer = decide(question, lexicon_for(question.view))
        except Exception:
            log.exception("A bot could not decide, and loses its turn.")
        self.post(lambda room, now: room.advise(question, answer, now))

    def _reopen(self) -> None:
        failed, self.room = self.room, self._open_room()
        for client in failed.connected:
            self.room.connection(client, True, self._clock())
