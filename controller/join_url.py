"""From the URL that a guest is given to a broker and a room."""

from contextlib import closing
from dataclasses import dataclass, replace
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from controller.endpoint import Endpoint, authority
from engine.errors import SetupError
from engine.protocol.topics import ROOM_CODE

_USUAL_PORT = 8484
_ANSWER_SECONDS = 4
_FORMS = "A join URL looks like http://HOST:PORT/ROOM or mqtt://HOST:PORT/ROOM."


@dataclass(frozen=True)
class Venue:
    endpoint: Endpoint
    room: str


def locate(url: str) -> Venue:
    """Asks a board for its room, so that a wrong address or code fails at once, with the cause."""
    url = url.strip()
    if url.lower().startswith(("mqtt://", "mqtts://")):
        endpoint = Endpoint.parse(url)
        if not (room := _room_in(endpoint.path)):
            raise SetupError(f"The URL does not end in a room's four letters. {_FORMS}")
        return Venue(replace(endpoint, path=""), room)

    host, port, path = _split(url)
    room = _room_at(host, port)
    if path.strip("/") and _room_in(path) != room:
        where = authority(host, port)
        raise SetupError(f"There is no room {path.strip('/')} at {where}; its room is {room}.")
    return Venue(Endpoint("ws", host, port, "/mqtt"), room)


def _split(url: str) -> tuple[str, int, str]:
    spelt_out = "://" in url
    try:
        parts = urlsplit(url if spelt_out else f"http://{url}")
        port = parts.port or (80 if spelt_out else _USUAL_PORT)
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise SetupError(f"The URL has a bad host or port. {_FORMS}") from None
    if parts.scheme != "http" or not parts.hostname or " " in parts.hostname:
        raise SetupError(_FORMS)
    return parts.hostname, port, parts.path


def _room_at(host: str, port: int) -> str:
    """A board redirects its bare address to its room."""
    where = authority(host, port)
    try:
        with closing(HTTPConnection(host, port, timeout=_ANSWER_SECONDS)) as connection:
            connection.request("GET", "/")
            location = connection.getresponse().getheader("Location", "")
    except OSError as error:
        raise SetupError(
            f"Cannot reach a board at {where} ({error.strerror or error}). "
            "Check the address on the TV, and that this machine is on the same network."
        ) from None
    except HTTPException:
        location = ""
    if not ROOM_CODE.fullmatch(room := location.rpartition("/")[2]):
        raise SetupError(f"What answers at {where} is not a Whirling Disk board.")
    return room


def _room_in(path: str) -> str | None:
    room = path.strip("/").upper()
    return room if ROOM_CODE.fullmatch(room) else None
