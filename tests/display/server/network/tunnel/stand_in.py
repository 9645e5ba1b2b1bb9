"""Stands in for cloudflared: it prints the same kinds of line, and serves on loopback alone.

As with the real one, its address is new at each start. It listens on STAND_IN_PORT.
"""

import asyncio
import os
import sys
from contextlib import suppress
from urllib.parse import urlsplit

OPENING = """\
INF Thank you for trying Cloudflare Tunnel. [...] (https://www.cloudflare.com/website-terms/), \
[...] https://developers.cloudflare.com/cloudflare-one/connections/connect-apps
INF Requesting new quick Tunnel on trycloudflare.com...
INF +-------------------------------------------------------------------------------------------+
INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable): |
INF |  https://{name}.trycloudflare.com                                                         |
INF +-------------------------------------------------------------------------------------------+
INF Starting metrics server on 127.0.0.1:20241/metrics"""
CONNECTED = "INF Registered tunnel connection connIndex=0 event=0 location=lhr01 protocol=quic"
LOST = "INF Retrying connection in up to 2s connIndex=0 event=0"


async def carry(source, target):
    with suppress(OSError):
        while data := await source.read(65536):
            target.write(data)
    target.close()


async def serve(gateway):
    async def relay(guest, to_guest):
        with suppress(OSError):
            board, to_board = await asyncio.open_connection("127.0.0.1", gateway.port)
            await asyncio.gather(carry(guest, to_board), carry(board, to_guest))
        to_guest.close()

    server = await asyncio.start_server(relay, "127.0.0.1", int(os.environ["STAND_IN_PORT"]))
    for line in [*OPENING.format(name=f"stand-in-{os.getpid()}").splitlines(), CONNECTED]:
        print("2025-01-31T20:00:00Z", line, file=sys.stderr, flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(urlsplit(sys.argv[sys.argv.index("--url") + 1])))
