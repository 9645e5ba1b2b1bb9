"""Arguments: BIND PORT...

Its settings follow as a line of JSON on standard input, and again whenever the admission changes.
Any other line holds the photo on show, or answers one of the owner's requests.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from display.server.network import parent_pipe
from display.server.network.gateway import photo_copies
from display.server.network.gateway.listener import listen, listen_on_ipv6_too
from engine.errors import SetupError


@contextmanager
def _without_certificates() -> Iterator[None]:
    """Importing aiohttp spends a tenth of a second loading them, for a client that is not used."""
    before = os.environ.get("SSL_CERT_FILE")
    os.environ["SSL_CERT_FILE"] = os.devnull
    yield
    if before is None:
        del os.environ["SSL_CERT_FILE"]
    else:
        os.environ["SSL_CERT_FILE"] = before


def main(bind: str, *ports: str) -> None:
    lines = parent_pipe.hold()
    try:
        listener = listen(bind, [int(port) for port in ports])
    except SetupError as error:
        parent_pipe.fail(str(error))
    ipv6 = None if bind else listen_on_ipv6_too(listener.getsockname()[1])

    # The slow imports come after the port is open: returning phones queue, and are not refused.
    import asyncio
    import json
    import threading

    from controller.endpoint import Endpoint
    from display.server.network.gateway.admission import Admission

    with _without_certificates():
        from display.server.network.gateway.server import Server

    settings = json.loads(first_line := lines.get())
    broker = Endpoint(**settings["broker"])
    server = Server(settings["room"], broker, settings["name"], parent_pipe.report)

    def hear(line: bytes) -> None:
        if line.startswith(b"{"):
            admission = json.loads(line)["admission"]
            server.admit(admission and Admission.from_json(admission))
        elif line.startswith(photo_copies.LINE_START):
            server.photo.show(photo_copies.from_line(line))
        else:
            server.owner.hear(line)

    def pass_lines(loop: asyncio.AbstractEventLoop) -> None:
        while True:
            loop.call_soon_threadsafe(hear, lines.get())

    hear(first_line)
    with asyncio.Runner() as runner:
        threading.Thread(target=pass_lines, args=[runner.get_loop()], daemon=True).start()
        runner.run(server.run(listener, ipv6))


main(*sys.argv[1:])
