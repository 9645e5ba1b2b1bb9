"""`whirling-disk doctor`: tries what a party needs, and says what to do about what fails."""

import secrets
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import typer

from controller.endpoint import Endpoint
from controller.link import Connected, Disconnected, Message, MqttLink
from display.processes import is_frozen
from display.server.network.addresses import Address, is_everywhere, machine_addresses
from display.server.network.gateway.listener import DEFAULT_PORT, listen, ports_to_try
from display.server.network.internet_options import how_to_get_cloudflared
from display.server.network.public_check import check_public_address
from display.server.network.services import Network
from display.server.network.tunnel import cloudflared
from engine.errors import SetupError
from engine.protocol.topics import Topics

ECHO_SECONDS = 10
FIREWALL_ADVICE = {
    "darwin": "allow {program} under System Settings > Network > Firewall > Options",
    "win32": "set the network to Private, and allow {program} in Windows Defender Firewall",
    "linux": "allow TCP port {port}, for example with `sudo ufw allow {port}/tcp`",
}


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "note", "problem"]
    subject: str
    text: str


def doctor(
    broker: Annotated[str, typer.Option(help="The broker to try, as for the board.")] = "auto",
    bind: Annotated[str | None, typer.Option(help="The address to listen on.")] = None,
    port: Annotated[int | None, typer.Option(help="The port to try.")] = None,
    public_url: Annotated[
        str | None, typer.Option(help="A public address or link to try.", metavar="URL")
    ] = None,
) -> None:
    """Check the broker, port, addresses, display and sound, and say what to do."""
    problems = 0
    for finding in examine(broker, bind, port, public_url):
        typer.echo(f"{finding.verdict:<8} {finding.subject:<8} {finding.text}")
        problems += finding.verdict == "problem"
    if problems:
        raise typer.Exit(1)


def examine(
    broker: str, bind: str | None, port: int | None, public_url: str | None
) -> Iterator[Finding]:
    yield check_broker(broker)
    yield check_internet(public_url, bind, port)
    if public_url is not None:
        return  # The board may be running, or this may be a server with no screen.
    yield from check_port(bind, port)
    if is_everywhere(bind):
        yield check_addresses(machine_addresses())
    else:
        yield Finding("ok", "Address", f"The QR code will name {bind}, as --bind says.")

    from display.tv import probe  # Loads pygame, which other commands do without.

    yield check_screens(probe.screens())
    yield check_sound(probe.sound_device())


def check_broker(choice: str) -> Finding:
    """Start the real thing on loopback, and send a guest's command through it."""
    try:
        with Network(choice, "127.0.0.1", 0, None) as network:
            network.wait_ready()
            _send_a_command(network)
    except SetupError as error:
        return Finding("problem", "Broker", str(error))
    return Finding("ok", "Broker", f"Commands get through. Using {network.broker_name}.")


def check_internet(public_url: str | None, bind: str | None, port: int | None) -> Finding:
    if public_url is not None:
        try:
            return Finding("ok", "Internet", check_public_address(public_url, bind, port))
        except SetupError as error:
            return Finding("problem", "Internet", str(error))
    if cloudflared.find():
        return Finding("ok", "Internet", "cloudflared is installed, for guests on other networks.")
    advice = how_to_get_cloudflared()
    return Finding("note", "Internet", f"Guests on other networks need cloudflared. {advice}")


def check_port(bind: str | None, port: int | None) -> Iterator[Finding]:
    try:
        with listen(bind, ports_to_try(port)) as listener:
            free = listener.getsockname()[1]
    except SetupError as error:
        yield Finding("problem", "Port", str(error))
        return
    if port is None and free != DEFAULT_PORT:
        yield Finding("note", "Port", f"{DEFAULT_PORT} is in use, so the board will take {free}.")
    else:
        yield Finding("ok", "Port", f"{free} is free.")
    advice = FIREWALL_ADVICE.get(sys.platform, "allow TCP port {port}")
    advice = advice.format(port=free, program="whirling-disk" if is_frozen() else "Python")
    yield Finding("note", "Firewall", f"Only a phone can test it. If none gets in, {advice}.")


def check_addresses(addresses: list[Address]) -> Finding:
    names = [f"{address.host} ({address.interface})" for address in addresses]
    if not addresses or not addresses[0].is_lan:
        only = f" There is only {', '.join(names)}, which looks virtual." if names else ""
        advice = "Join the guests' Wi-Fi, or a phone's hotspot. If it is on one, try another."
        return Finding("problem", "Address", f"This machine is not on a network.{only} {advice}")
    others = f" For {' or '.join(names[1:])}, use --address." if names[1:] else ""
    return Finding("ok", "Address", f"The QR code will name {names[0]}.{others}")


def check_screens(screens: list[tuple[int, int]]) -> Finding:
    if not screens:
        return Finding("problem", "Display", "No screen. Run from a desktop, or use --headless.")
    sizes = ", ".join(f"{width}x{height}" for width, height in screens)
    choose = " The game takes the last; --screen chooses another." if len(screens) > 1 else ""
    return Finding("ok", "Display", f"{sizes}.{choose}")


def check_sound(device: str | None) -> Finding:
    if device is None:
        advice = "Choose the TV as the output in the system's sound settings."
        return Finding("note", "Sound", f"No audio device, so the game will be silent. {advice}")
    return Finding("ok", "Sound", f"{device}.")


def _send_a_command(network: Network) -> None:
    client = secrets.token_hex(16)
    topic = Topics(network.room).commands(client)
    board = MqttLink(network.endpoint, secrets.token_hex(10))
    guest = MqttLink(Endpoint("ws", "127.0.0.1", network.port, "/mqtt"), client)
    board.subscribe(topic)
    try:
        _await(board, Connected)
        _await(guest, Connected)
        guest.publish(topic, b"{}")
        _await(board, Message)
    finally:
        guest.close()
        board.close()


def _await(link: MqttLink, kind: type[Connected | Message]) -> None:
    deadline = time.monotonic() + ECHO_SECONDS
    while (left := deadline - time.monotonic()) > 0:
        for event in link.poll(left):
            if isinstance(event, kind):
                return
            if isinstance(event, Disconnected):
                raise SetupError(f"A trial guest failed: {event.reason}.")
    raise SetupError("A trial command was lost. Let this login use whirling-disk/v1/#.")
