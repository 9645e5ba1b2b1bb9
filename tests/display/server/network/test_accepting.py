"""Windows' ways of failing, on a stand-in: the event loop's accept raises what Windows would."""

import asyncio
import errno
import socket

import pytest

from display.server.network import accepting


def windows_error(number):
    error = OSError(errno.EINVAL, "The connection has gone")
    error.winerror = number
    return error


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


async def visit_after(failures=(), in_a_callback=None):
    loop, failures = asyncio.get_running_loop(), list(failures)
    accept = loop.sock_accept

    async def failing_accept(listener):
        if failures:
            raise failures.pop()
        return await accept(listener)

    def fail():
        raise in_a_callback

    loop.sock_accept = failing_accept
    listener = socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(accepting.accept_forever(listener, Greeter))
    if in_a_callback:
        loop.call_soon(fail)
    reader, writer = await asyncio.open_connection(*listener.getsockname())
    assert await reader.read() == b"hello"
    writer.close()
    serving.cancel()


@pytest.mark.parametrize("reset", [windows_error(64), windows_error(59), ConnectionResetError()])
def test_a_reset_neither_holds_up_the_listener_nor_prints(reset, caplog, monkeypatch):
    monkeypatch.setattr(accepting, "PAUSE_SECONDS", 600)
    asyncio.run(visit_after([reset] * 3, in_a_callback=reset))
    assert caplog.messages == []


def test_running_out_of_files_is_said_once_and_outlasted(caplog, monkeypatch):
    monkeypatch.setattr(accepting, "PAUSE_SECONDS", 0)
    asyncio.run(visit_after([OSError(errno.EMFILE, "Too many open files")] * 3))
    [message] = caplog.messages
    assert "Too many open files" in message


def test_a_fault_of_our_own_is_still_printed(caplog):
    asyncio.run(visit_after(in_a_callback=KeyError("ours")))
    assert "KeyError" in caplog.text
