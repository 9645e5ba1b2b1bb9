"""Trying a public address as a guest would, for `doctor`. Each fault is a SetupError."""

import secrets
import socket
import ssl
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse

from controller.endpoint import Endpoint, authority
from controller.join_url import KEY_WANTED, knock, room_named_by, split_link
from controller.link import DIAL_SECONDS, Connected, MqttLink
from display.server.network.gateway.admission import Admission
from display.server.network.gateway.listener import DEFAULT_PORT, listen
from display.server.network.internet_options import parse_public_url
from display.server.network.services import Network
from engine.errors import SetupError


def check_public_address(text: str, bind: str | None, port: int | None) -> str:
    """`text` is an address, or the whole link of a running board. Says what works."""
    if "?key=" in text:
        parse_public_url(text.partition("?")[0])
        _visit(split_link(text)[0], "the board's port")
        return "The link leads to a board, with a trusted certificate and WebSockets."
    url, port = parse_public_url(text), port or DEFAULT_PORT
    if _is_taken(bind, port):
        answer = _knock(split_link(f"{url}/ROOM")[0])
        if not answer.getheader(KEY_WANTED):
            raise SetupError(_explain(answer, f"port {port}"))
        return f"{url} leads to a running board. Give its whole link to try WebSockets too."
    key = secrets.token_hex(8)
    with Network("embedded", bind, port, None) as network:
        network.wait_ready(Admission(key, url=url))
        _visit(split_link(f"{url}/{network.room}?key={key}")[0], f"port {port}")
    return f"{url} leads to port {port}, with a trusted certificate and WebSockets."


def _is_taken(bind: str | None, port: int) -> bool:
    try:
        listen(bind, [port]).close()
    except SetupError:
        return True
    return False


def _visit(gateway: Endpoint, target: str) -> None:
    if not room_named_by(answer := _knock(gateway)):
        raise SetupError(_explain(answer, target))
    link = MqttLink(gateway, secrets.token_hex(16))
    try:
        if Connected() not in link.poll(3 * DIAL_SECONDS):
            raise SetupError(
                "The page gets through, but WebSockets do not. "
                "The proxy must speak HTTP/1.1 to the board, and pass on Upgrade and Connection."
            )
    finally:
        link.close()


def _knock(gateway: Endpoint) -> HTTPResponse:
    where = authority(gateway.host, gateway.port)
    try:
        return knock(gateway)
    except socket.gaierror:
        problem = f"The name {gateway.host} was not found. Check its spelling and its DNS record."
    except ssl.SSLCertVerificationError as error:
        problem = f"The certificate of {where} is not trusted ({error.verify_message})."
    except (ssl.SSLError, HTTPException):
        problem = f"{where} answers, but not in HTTPS. The proxy needs a certificate for this name."
    except OSError as error:
        problem = (
            f"Nothing answers at {where} ({error.strerror or error}). "
            "Start the proxy, and open its port in the firewall."
        )
    raise SetupError(problem)


def _explain(answer: HTTPResponse, target: str) -> str:
    if answer.getheader(KEY_WANTED):
        return (
            "A board answers, but not to this key. Either the link is an old one, "
            f"or the proxy drops ?key=, or it forwards to another board and not to {target}."
        )
    if room_named_by(answer):
        return "A board answers, and asks for no key. Start it with --public-url."
    if answer.status >= HTTPStatus.BAD_GATEWAY:
        return f"The proxy cannot reach the board ({answer.status}). It must forward to {target}."
    return (
        f"Something other than a board's page answers ({answer.status}). The proxy must forward "
        f"to {target}, and strip any path that the address has."
    )
