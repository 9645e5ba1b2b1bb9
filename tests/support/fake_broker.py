"""An MQTT broker in memory, whose links keep the same contract as real ones."""

import random
import threading

from controller.link import Connected, Disconnected, Message


def matches(pattern, topic):
    wanted, levels = pattern.split("/"), topic.split("/")
    if wanted[-1] == "#":
        wanted.pop()
        levels = levels[: len(wanted)]
    return len(wanted) == len(levels) and all(
        want in ("+", level) for want, level in zip(wanted, levels, strict=True)
    )


class FakeBroker:
    """Delivers at once. `loss` and `duplication` are the chances for each live delivery."""

    def __init__(self, seed=0):
        self.loss = 0.0
        self.duplication = 0.0
        self.retained = {}
        self.changed = threading.Condition()
        self.online = {}
        self._random = random.Random(seed)

    def link(self, client_id, will=None):
        """A link that, like a real one, connects when it is first polled."""
        return FakeLink(self, client_id, will)

    def drop(self, client_id):
        """Cut a client off, which sets off its will. It returns when it next polls."""
        with self.changed:
            if link := self.online.pop(client_id, None):
                link.receive(Disconnected("the broker closed the connection"))
                if link.will:
                    self.publish(link.will.topic, link.will.payload, retain=link.will.retain)

    def restart(self):
        """Crash and come back: no wills are sent, and retained messages are lost."""
        with self.changed:
            for link in self.online.values():
                link.receive(Disconnected("the broker closed the connection"))
            self.online.clear()
            self.retained.clear()

    def publish(self, topic, payload, *, retain=False):
        with self.changed:
            if retain and payload:
                self.retained[topic] = payload
            elif retain:
                self.retained.pop(topic, None)
            for link in self.online.values():
                if any(matches(pattern, topic) for pattern in link.topics):
                    for _ in range(self._copies()):
                        link.receive(Message(topic, payload, retained=False))

    def _copies(self):
        if self._random.random() < self.loss:
            return 0
        return 2 if self._random.random() < self.duplication else 1


class FakeLink:
    def __init__(self, broker, client_id, will):
        self.client_id = client_id
        self.will = will
        self.topics = []
        self._broker = broker
        self._events = []
        self._woken = False
        self._closed = False

    @property
    def connected(self):
        return self._broker.online.get(self.client_id) is self

    def subscribe(self, topic):
        with self._broker.changed:
            if topic not in self.topics:
                self.topics.append(topic)
                if self.connected:
                    self._receive_retained(topic)

    def publish(self, topic, payload, *, retain=False):
        if self.connected:
            self._broker.publish(topic, payload, retain=retain)

    def poll(self, timeout):
        with self._broker.changed:
            if not (self.connected or self._events or self._closed):
                self._connect()
            self._broker.changed.wait_for(
                lambda: self._events or self._woken or self._closed, timeout
            )
            events, self._events, self._woken = self._events, [], False
            return events

    def wake(self):
        with self._broker.changed:
            self._woken = True
            self._broker.changed.notify_all()

    def close(self):
        with self._broker.changed:
            self._closed = True
            if self.connected:
                del self._broker.online[self.client_id]

    def receive(self, event):
        self._events.append(event)
        self._broker.changed.notify_all()

    def _connect(self):
        self._broker.drop(self.client_id)
        self._broker.online[self.client_id] = self
        self.receive(Connected())
        for topic in self.topics:
            self._receive_retained(topic)

    def _receive_retained(self, pattern):
        for topic, payload in self._broker.retained.items():
            if matches(pattern, topic):
                self.receive(Message(topic, payload, retained=True))
