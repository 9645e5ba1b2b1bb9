"""On a notify socket of the test's own."""

import socket
import subprocess
import sys
import tempfile
from concurrent.futures import Future

import pytest

from display.server.kiosk.watchdog import Watchdog
from tests.support import needs
from tests.support.boards import RunningBoard
from tests.support.paths import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")
UNITS = ROOT / "scripts/systemd"


@pytest.fixture
def systemd():
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        yield listener


def environment(systemd, seconds):
    return {"NOTIFY_SOCKET": systemd.getsockname(), "WATCHDOG_USEC": str(int(seconds * 1e6))}


def test_it_is_fed_only_when_the_loop_has_asked_and_the_room_has_answered(systemd):
    systemd.setblocking(False)
    times, asked, given = iter([0, 7, 8, 9]), [], environment(systemd, 30)
    watchdog = Watchdog(given, lambda: next(times))
    for _ in range(3):
        watchdog.pulse(lambda: asked.append(Future()) or asked[-1])
    with pytest.raises(BlockingIOError):
        systemd.recv(64)
    [question] = asked
    question.set_result(None)
    assert systemd.recv(64) == b"WATCHDOG=1"
    assert given == {}, "children must not inherit the socket"


@pytest.mark.parametrize(
    "more", [{"WATCHDOG_PID": "0"}, {"WATCHDOG_USEC": ""}, {"NOTIFY_SOCKET": ""}]
)
def test_it_asks_nothing_unless_this_process_is_watched(systemd, more):
    times = iter([0, 1000])
    watchdog = Watchdog(environment(systemd, 30) | more, lambda: next(times))
    watchdog.pulse(lambda: pytest.fail("the room was asked"))


@pytest.mark.parametrize("headless", [True, False])
def test_a_real_board_says_that_it_is_ready_and_goes_on_feeding(systemd, headless):
    systemd.settimeout(30)
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with RunningBoard(
        "--kiosk",
        "--pace",
        1,
        "--windowed",
        headless=headless,
        env=environment(systemd, 0.4) | unseen,
    ):
        assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]


@pytest.mark.parametrize("unit", sorted(UNITS.iterdir()), ids=lambda path: path.name)
def test_systemd_finds_no_fault_in_a_unit(unit, tmp_path):
    copy = tmp_path / unit.name
    copy.write_text(unit.read_text().replace("/usr/local/bin/whirling-disk", sys.executable))
    command = [needs.program("systemd-analyze"), "verify", copy]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, unit.name in done.stdout + done.stderr) == (0, False), done.stderr
