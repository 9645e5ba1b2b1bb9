"""The board's process from start to exit: signals, the join line, and the TV or its absence."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from display.cli.console import unblocked_console
from display.server.entrance import JoinLink
from display.server.game_server import GameServer
from display.server.kiosk.watchdog import Watchdog
from display.server.live_backend import LiveBackend
from display.server.options import BoardOptions
from display.tv.backend import Reach
from display.tv.options import TvOptions

# Python's usual 5 ms would let a frame being drawn hold up a command at every system call.
_SWITCH_INTERVAL = 0.0002


def run_board(options: BoardOptions, tv: TvOptions | None) -> None:
    stop, interrupted = threading.Event(), threading.Event()
    _set_on_signals(stop, interrupted)
    watchdog = Watchdog()
    with unblocked_console(), GameServer(options, _tell) as server:
        alive = partial(watchdog.pulse, partial(server.runner.post, lambda room, now: None))
        open_server = partial(_open, server, watchdog, with_code=tv is None)
        if tv:
            _run_with_tv(server, tv, stop, open_server, alive)
        else:
            open_server()
            while not stop.wait(0.5):  # Windows delivers Ctrl-C only between waits.
                alive()
        # Closing the window or pressing Ctrl-C is the host's doing; other signals are the system's.
        if interrupted.is_set() or not stop.is_set():
            server.close_party()


def _run_with_tv(
    server: GameServer,
    options: TvOptions,
    stop: threading.Event,
    open_server: Callable[[], None],
    alive: Callable[[], None],
) -> None:
    # Imported here so that it overlaps the children's start, and never happens with --headless.
    from display.tv import window

    def open_backend() -> LiveBackend:
        open_server()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        return LiveBackend(server, stop)

    window.run(open_backend, options, alive)


def _open(server: GameServer, watchdog: Watchdog, with_code: bool) -> None:
    server.open()
    gc.freeze()  # Modules and puzzles last for ever; a collection that walks them drops frames.
    server.watch_link(_link_printer(with_code))
    watchdog.ready()
    if server.options.kiosk and not server.options.pin:
        _tell("This kiosk has no PIN, so its keyboard does nothing. --pin sets one.")
    if not server.network.has_network:
        _tell("No network was found, so phones cannot join yet. Connect to Wi-Fi, or see doctor.")
    internet = server.options.internet
    if internet.tunnel:
        _tell("Opening the tunnel. The link follows.")
    elif internet.public_url:
        _tell(f"The proxy at {internet.public_url} must forward to port {server.network.port}.")


def _link_printer(with_code: bool) -> Callable[[JoinLink], None]:
    """Prints each link once, when it is ready to be used."""
    latest = ""

    def show(link: JoinLink) -> None:
        nonlocal latest
        if link.reach is not Reach.CONNECTING and link.url != latest:
            latest = link.url
            with suppress(OSError):
                print(f"Join at {latest}", flush=True)
                if with_code:
                    _show_code_in_terminal(latest)

    return show


def _show_code_in_terminal(url: str) -> None:
    if sys.stderr.isatty():
        import qrcode

        code = qrcode.QRCode(border=2)
        code.add_data(url)
        with suppress(UnicodeError):
            code.print_ascii(sys.stderr, invert=True)


def _set_on_signals(stop: threading.Event, interrupted: threading.Event) -> None:
    def handle(number: int, _: object) -> None:
        if number == signal.SIGINT:
            interrupted.set()
        # On a thread, since the main one may be inside `stop.wait`, holding its lock.
        threading.Thread(target=stop.set).start()

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, handle)


def _tell(line: str) -> None:
    with suppress(OSError):  # The terminal may have gone; the party has not.
        print(line, file=sys.stderr, flush=True)
