"""Choosing a room code, and holding it against other boards on a shared broker.

A board publishes a retained claim, and the broker puts all claims in one order. Once a board has
seen its own come back, it refuses every later one. If none came before its own, it holds the code
with no wait at all. Otherwise it listens for a refusal, and silence means that the earlier claim
was left by a board that is gone. A board's will clears its claim.
"""

import json
import random
import secrets
import threading
import time
from collections.abc import Callable, Iterator

from controller.link import Connected, Disconnected, Event, Link, Will
from engine.errors import SetupError
from engine.protocol.topics import ROOM_CODE, Topics

# No vowels, and none of the consonants that rude words keep when they lose theirs.
LETTERS = "BDHJLMPQRVWXZ"
MOST_TRIES = 20
BROKER_SECONDS = 10.0
REFUSAL_SECONDS = 3.0

Dial = Callable[[str, Will], Link]


def parse_code(text: str) -> str:
    if not (text.isascii() and ROOM_CODE.fullmatch(text.upper())):
        raise SetupError(f"A room code is four letters from A to Z, not {text!r}.")
    return text.upper()


def candidates(required: str | None, preferred: str | None) -> Iterator[str]:
    if required:
        yield required
        return
    if preferred:
        yield preferred
    for _ in range(MOST_TRIES):
        # Not the game's seed: two boards with one seed still need two rooms.
        yield "".join(random.SystemRandom().sample(LETTERS, 4))


def claim_room(
    dial: Dial, required: str | None, preferred: str | None, on_warning: Callable[[str], None]
) -> "CodeReservation":
    for room in candidates(required, preferred):
        claim = CodeReservation(dial, room, on_warning)
        if claim.acquire(was_ours=room == preferred):
            return claim
    raise SetupError(f"Another board on this broker has room {room}. Choose another with --room.")


class CodeReservation:
    def __init__(self, dial: Dial, room: str, on_warning: Callable[[str], None]) -> None:
        self.room = room
        self._on_warning = on_warning
        self._token = secrets.token_hex(10)
        self._topic = Topics(room).named("claim")
        self._echoed = self._contested = self._refused = self._online = False
        self._released = False
        self._defender = threading.Thread(target=self._defend, name="room claim", daemon=True)
        self._link = dial(f"wd{secrets.token_hex(10)}", Will(self._topic, b"", retain=True))
        self._link.subscribe(Topics(room).online)
        self._link.subscribe(self._topic)

    def acquire(self, *, was_ours: bool) -> bool:
        """Try for the code, and if it is won, defend it until `release`."""
        won = False
        try:
            self._listen(BROKER_SECONDS, until=lambda: self._echoed)
            if not self._echoed:
                raise SetupError("The broker does not let this login use whirling-disk/v1/#.")
            if self._contested:
                self._listen(REFUSAL_SECONDS, until=lambda: self._refused)
            # A board that is online but silent may only be busy. If the room was ours, it is
            # this board before a power cut, which the broker has yet to notice.
            won = not self._refused and (was_ours or not self._online)
        finally:
            if won:
                self._defender.start()
            else:
                self._link.close()
        return won

    def release(self) -> None:
        self._released = True
        self._link.wake()
        self._defender.join()

    def _listen(self, seconds: float, until: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while not until() and (left := deadline - time.monotonic()) > 0:
            for event in self._link.poll(left):
                if isinstance(event, Disconnected):
                    raise SetupError(f"No broker: {event.reason}.")
                self._handle(event)

    def _defend(self) -> None:
        while not self._released:
            for event in self._link.poll(60):
                was_refused = self._refused
                self._handle(event)
                if self._refused and not was_refused:
                    self._on_warning(
                        f"Another board took room {self.room} while this one was off the broker. "
                        "Restart one of them."
                    )
        self._link.publish(self._topic, b"", retain=True)
        self._link.close()

    def _handle(self, event: Event) -> None:
        if isinstance(event, Disconnected):
            return
        if isinstance(event, Connected):
            self._publish()
        elif event.topic != self._topic:
            self._online = event.payload == b"true"
        elif not (event.retained and self._echoed):
            self._weigh(event.payload)

    def _weigh(self, payload: bytes) -> None:
        board, refuses = _read_claim(payload)
        if board == self._token:
            self._echoed = True
        elif not self._echoed:
            self._contested |= board is not None
        elif board is None:
            self._publish()  # A rival's will cleared it.
        elif refuses is None:
            self._publish(refuses=board)
        elif refuses == self._token:
            self._refused = True

    def _publish(self, refuses: object = None) -> None:
        claim = json.dumps({"board": self._token, "refuses": refuses})
        self._link.publish(self._topic, claim.encode(), retain=True)


def _read_claim(payload: bytes) -> tuple[object, object]:
    try:
        claim = json.loads(payload)
        return claim["board"], claim["refuses"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None, None
