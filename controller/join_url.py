"""From the URL that a guest is given to a broker and a room."""

import ssl
from contextlib import closing
from dataclasses import dataclass, replace
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import parse_qs, quote, urlencode, urlsplit

from controller.endpoint import Endpoint, authority
from engine.errors import SetupError
from engine.protocol.topics import ROOM_CODE

KEY_WANTED = "Whirling-Disk-Key-Wanted"
"""The header by which a public room's refusal is told from a proxy's."""

_USUAL_PORT = 8484
_ANSWER_SECONDS = 4
_FORMS = (
    "A join URL looks like http://HOST:PORT/ROOM, https://HOST/ROOM?key=KEY "
    "or mqtt://HOST:PORT/ROOM."
)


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

    gateway, asked = split_link(url)
    room = _room_at(gateway, asked)
    if asked and _room_in(asked) != room:
        where = authority(gateway.host, gateway.port)
        raise SetupError(f"There is no room {asked} at {where}; its room is {room}.")
    return Venue(gateway, room)


def split_link(url: str) -> tuple[Endpoint, str]:
    """The gateway's socket, and what stands where the room should."""
    spelt_out = "://" in url
    try:
        parts = urlsplit(url if spelt_out else f"//{url}")
        key = parse_qs(parts.query).get("key", [None])[0]
        # A public address is typed with no port, and a local one with its port.
        scheme = parts.scheme or ("https" if key and not parts.port else "http")
        port = parts.port or (443 if scheme == "https" else 80 if spelt_out else _USUAL_PORT)
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise SetupError(f"The URL has a bad host or port. {_FORMS}") from None
    if scheme not in ("http", "https") or not parts.hostname or " " in parts.hostname:
        raise SetupError(_FORMS)
    folder, _, room = parts.path.rstrip("/").rpartition("/")
    path = quote(f"{folder}/mqtt", safe="/%")
    return Endpoint(scheme.replace("http", "ws"), parts.hostname, port, path, key=key), room


def knock(gateway: Endpoint) -> HTTPResponse:
    """The answer to the board's bare address, which is a redirect to its room."""
    host, port, tls = gateway.host, gateway.port, gateway.tls()
    query = f"?{urlencode({'key': gateway.key})}" if gateway.key else ""
    with closing(
        HTTPSConnection(host, port, timeout=_ANSWER_SECONDS, context=tls)
        if tls
        else HTTPConnection(host, port, timeout=_ANSWER_SECONDS)
    ) as connection:
        connection.request("GET", gateway.path.removesuffix("mqtt") + query)
        with connection.getresponse() as answer:
            return answer


def room_named_by(answer: HTTPResponse) -> str | None:
    room = answer.getheader("Location", "").partition("?")[0].rpartition("/")[2]
    return room if ROOM_CODE.fullmatch(room) else None


def _room_at(gateway: Endpoint, asked: str) -> str:
    where = authority(gateway.host, gateway.port)
    not_a_board = SetupError(f"What answers at {where} is not a Whirling Disk board.")
    try:
        answer = knock(gateway)
    except ssl.SSLCertVerificationError as error:
        raise SetupError(
            f"The certificate of {where} is not trusted ({error.verify_message})."
        ) from None
    except OSError as error:
        nearby = "" if gateway.scheme == "wss" else ", and that this machine is on the same network"
        raise SetupError(
            f"Cannot reach a board at {where} ({error.strerror or error}). "
            f"Check the address on the TV{nearby}."
        ) from None
    except HTTPException:
        raise not_a_board from None
    if room := room_named_by(answer):
        return room
    if answer.status == HTTPStatus.GONE and (room := _room_in(asked)):
        return room  # The link was replaced, but it still serves a guest who is in.
    if answer.getheader(KEY_WANTED) or answer.status == HTTPStatus.TOO_MANY_REQUESTS:
        raise SetupError(
            "This room needs the whole of its latest link, with ?key= at the end. Put it in quotes."
        )
    if answer.status >= HTTPStatus.BAD_GATEWAY:
        raise SetupError(f"{where} answers, but the board behind it does not. Ask the host.")
    raise not_a_board


def _room_in(path: str) -> str | None:
    room = path.strip("/").upper()
    return room if ROOM_CODE.fullmatch(room) else None
