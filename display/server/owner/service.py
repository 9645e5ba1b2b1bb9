"""Answers the owner's page, on a thread of its own so that no file holds up the room.

This is the one way in to the owner's data. It asks the room who sent each request before it reads
it. `network/gateway/owner_requests.py` describes the lines.
"""

import base64
import logging
import operator
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, reduce
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from msgspec.json import Decoder

from display.server.owner.belongings import Belongings
from display.server.saving.files import cause_of
from engine.errors import RefusedError, SetupError
from engine.protocol.codec import encode
from engine.room.room import Room
from engine.words.problem import ProblemError

if TYPE_CHECKING:
    from display.server.owner.requests.request import OwnerRequest

_ROOM_TIMEOUT_SECONDS = 5.0

log = logging.getLogger(__name__)


class OwnerService:
    def __init__(
        self, own: Belongings, post: Callable[[Callable[[Room, float], object]], Future[Any]]
    ) -> None:
        """`post` runs a job on the room's thread."""
        self._own, self._post = own, post

    def answer_line(self, line: str) -> bytes:
        ticket, client, body = f"{line} ".split(" ", 2)
        try:
            status, answer = self.answer(client, base64.b64decode(body))
        except Exception:
            log.exception("A request from the owner's page failed.")
            status, answer = HTTPStatus.INTERNAL_SERVER_ERROR, {}
        return b"%s %d %s" % (ticket.encode(), status, encode(answer))

    def answer(self, client: str, body: bytes) -> tuple[HTTPStatus, dict[str, object]]:
        words = self._in_room(lambda room: room.picture().words if room.is_owner(client) else None)
        if words is None:
            return HTTPStatus.FORBIDDEN, {}
        from display.server.owner.requests.request import Context

        try:
            request = _decoder().decode(body)
        except (ValueError, RecursionError) as error:
            return HTTPStatus.BAD_REQUEST, {"detail": str(error)}
        try:
            return HTTPStatus.OK, request.answer(Context(self._own, client, words, self._in_room))
        except RefusedError as error:
            message = words.render(error.text)
            return HTTPStatus.UNPROCESSABLE_ENTITY, {"message": message, "error": error.code}
        except ProblemError as error:
            message = words.render(error.text)
        except SetupError as error:
            message = str(error)
        except TimeoutError:
            message = words.say("owner.not_answering")
        except OSError as error:
            message = words.say("owner.disk_trouble", cause=cause_of(error))
        return HTTPStatus.UNPROCESSABLE_ENTITY, {"message": message}

    def _in_room(self, job: Callable[[Room], Any]) -> Any:
        return self._post(lambda room, now: job(room)).result(_ROOM_TIMEOUT_SECONDS)


@cache
def _decoder() -> "Decoder[OwnerRequest]":
    """The requests bring in the reader of files, which most parties never need."""
    from display.server.owner.requests import REQUESTS

    return Decoder(reduce(operator.or_, REQUESTS))
