"""Who is subscribed to what, and the retained messages. No I/O."""

from collections.abc import Callable, Iterator

from display.server.network import packets

Subscriber = Callable[[bytes], None]
"""Takes a whole PUBLISH packet."""


class Router:
    def __init__(self) -> None:
        self._exact: dict[bytes, set[Subscriber]] = {}
        self._wild: dict[bytes, set[Subscriber]] = {}
        self._retained: dict[bytes, bytes] = {}

    def subscribe(self, pattern: bytes, subscriber: Subscriber) -> None:
        self._table(pattern).setdefault(pattern, set()).add(subscriber)
        for topic, body in self._retained.items():
            if matches(pattern, topic):
                subscriber(packets.encode(packets.PUBLISH | packets.RETAIN, body))

    def unsubscribe(self, pattern: bytes, subscriber: Subscriber) -> None:
        table = self._table(pattern)
        table.get(pattern, set()).discard(subscriber)
        if not table.get(pattern):
            table.pop(pattern, None)

    def publish(self, topic: bytes, payload: bytes, *, retain: bool) -> None:
        body = packets.field(topic) + payload
        if retain and payload:
            self._retained[topic] = body
        elif retain:
            self._retained.pop(topic, None)
        packet = packets.encode(packets.PUBLISH, body)
        for subscriber in set(self._subscribers(topic)):
            subscriber(packet)

    def _subscribers(self, topic: bytes) -> Iterator[Subscriber]:
        yield from self._exact.get(topic, ())
        for pattern, subscribers in self._wild.items():
            if matches(pattern, topic):
                yield from subscribers

    def _table(self, pattern: bytes) -> dict[bytes, set[Subscriber]]:
        return self._wild if has_wildcard(pattern) else self._exact


def has_wildcard(topic: bytes) -> bool:
    return b"+" in topic or b"#" in topic


def matches(pattern: bytes, topic: bytes) -> bool:
    """MQTT 3.1.1, section 4.7."""
    wanted, levels = pattern.split(b"/"), topic.split(b"/")
    if topic.startswith(b"$") and wanted[0] in (b"+", b"#"):
        return False
    if wanted[-1] == b"#":
        wanted.pop()
        del levels[len(wanted) :]
    return len(wanted) == len(levels) and all(
        each in (level, b"+") for each, level in zip(wanted, levels, strict=True)
    )
