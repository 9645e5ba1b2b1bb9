"""Runs amqtt on loopback, for machines without Mosquitto. Argument: PORT."""

import asyncio
import logging
import sys

from display.host.network import parent_pipe


async def serve(port: str) -> None:
    # Imported late, so that the board is already being watched during a slow import.
    from amqtt.broker import Broker  # type: ignore[import-untyped]
    from amqtt.errors import BrokerError  # type: ignore[import-untyped]

    broker = Broker(
        {
            "listeners": {"default": {"type": "tcp", "bind": f"127.0.0.1:{port}"}},
            "plugins": {
                "amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}
            },
        }
    )
    try:
        await broker.start()
    except BrokerError as error:
        parent_pipe.fail(f"The embedded broker failed to start ({error.__cause__ or error}).")
    parent_pipe.report("ready")
    await asyncio.Event().wait()


if __name__ == "__main__":
    parent_pipe.hold()
    # amqtt logs every dropped connection as an error, with topics that hold keys to seats.
    logging.disable()
    asyncio.run(serve(sys.argv[1]))
