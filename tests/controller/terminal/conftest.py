import pytest

from controller.link import Connected, Disconnected, Message
from controller.session import Session
from controller.terminal.joining import enter
from engine.protocol.codec import encode
from engine.protocol.topics import Topics
from engine.words.puzzle import make_puzzle
from tests.controller.menu.recipe_round import nicknames  # noqa: F401
from tests.support.rehearsal import Rehearsal

TOPICS = Topics("ROOM")


class RehearsedLink:
    """Leads straight to a rehearsed room, whose clock runs while the guest polls."""

    def __init__(self, rehearsal, client):
        self.sent = []
        self._rehearsal, self._client = rehearsal, client
        self._events = [
            Connected(),
            Message(TOPICS.online, b"true"),
            Message(TOPICS.state, encode(rehearsal.view)),
        ]
        self._states, self._letters = len(rehearsal.states), len(rehearsal.messages)

    def subscribe(self, topic):
        pass

    def wake(self):
        pass

    def deliver(self, *events):
        self._events += events

    def cut(self):
        self.deliver(Disconnected("the wire is cut"))

    def publish(self, topic, payload):
        self.sent.append(self._rehearsal.now)
        self._rehearsal.room.receive(self._client, payload, self._rehearsal.now)
        self._rehearsal.drain()

    def poll(self, timeout):
        events = self._news()
        if not events:
            self._rehearsal.advance(min(timeout, 0.25))
        return events or self._news()

    def _news(self):
        states, letters = self._rehearsal.states, self._rehearsal.messages
        events, self._events = self._events, []
        events += [Message(TOPICS.state, encode(state)) for state in states[self._states :]]
        events += [
            Message(TOPICS.replies(to), encode(letter))
            for to, letter in letters[self._letters :]
            if to == self._client
        ]
        self._states, self._letters = len(states), len(letters)
        return events


class Party:
    def __init__(self, rules="classic", phrases=("GOOD MORNING",), **options):
        puzzles = [make_puzzle(phrase, "Phrase") for phrase in phrases]
        self.rehearsal = Rehearsal(puzzles, rules, **{"rounds": 1, "seed": 1, **options})
        self.links = {}

    def clock(self):
        return self.rehearsal.now

    def guest(self, name, **options):
        client = self.rehearsal.new_client()
        self.links[name] = RehearsedLink(self.rehearsal, client)
        session = Session(self.links[name], "ROOM", client, self.clock)
        enter(session, name, **options)
        return session


@pytest.fixture
def party():
    return Party
